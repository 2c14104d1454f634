"""A second language beside the first, for a newly arrived pupil."""

import pytest
from mixes import PRESETS
from sheet_rules import words_on

from classroom_dice.app.second_language import both
from classroom_dice.cli import main
from classroom_dice.drawing.letters import drawable
from classroom_dice.languages import LANGUAGES
from classroom_dice.lesson.how_to_play import steps_for_pairs
from classroom_dice.messages import language, number
from classroom_dice.sheets.modes import draw_sheet
from classroom_dice.sheets.paper import Paper, saving
from classroom_dice.storage.catalogues import speaking
from classroom_dice.storage.games.store import preset
from classroom_dice.ui.screens.common.steps import SECOND


def letters(texts):
    return "".join(drawable("".join(texts)).split())


def steps_in(code, game="boston"):
    with speaking(code):
        return [letters(step) for step in steps_for_pairs(PRESETS[game])]


def test_it_is_chosen_in_the_panel_kept_and_switched_off(start):
    teacher = start("boston")
    teacher.press("t")
    teacher.click("tab-language", "second=uk")
    assert "second=en" not in teacher.ids
    teacher = start("boston", size=(1920, 1080))
    teacher.press("r")
    assert "Roll the last die." in teacher.texts() and steps_in("uk")[3] in letters(teacher.texts(SECOND))
    teacher.press("escape", "t")
    teacher.click("tab-language", "second=")
    teacher.press("escape", "r")
    assert "Roll the last die." in teacher.texts() and not teacher.texts(SECOND)


@pytest.mark.parametrize("game", ["boston", "threes"])
def test_the_tables_have_every_step_in_both_languages_with_no_page_to_turn(start, game):
    teacher = start(game, size=(1024, 768), language="de", second_language="uk")
    teacher.press("p")
    assert "".join(steps_in("uk", game)) in letters(teacher.texts(SECOND))
    assert "".join(steps_in("de", game)) in letters(text for text in teacher.texts("") if not text.isdigit())
    teacher.press("space", "space")
    assert len(teacher.texts("clock-state")) == 2


def test_steps_that_need_two_pages_take_turns_while_pairs_play(start):
    teacher = start("ship-captain-crew", language="de", second_language="uk")
    teacher.press("p", "space")
    pages = []
    for _ in range(4):
        teacher.picture()
        pages.append(letters(teacher.texts(SECOND)))
        teacher.now += 31
    assert pages[0] != pages[1] and pages[0] in pages[2:]
    assert all(step in "".join(pages) for step in steps_in("uk", "ship-captain-crew"))


@pytest.mark.parametrize(("first", "second", "edge"), [("en", "ar", "right"), ("ar", "en", "left")])
def test_each_starts_from_its_own_side(start, first, second, edge):
    teacher = start("boston", language=first, second_language=second)
    teacher.press("r")
    steps = [item.rect for item in teacher.items if item.id == SECOND and item.rect.y > 100]
    edges = [getattr(rect, edge) for rect in steps]
    assert len(steps) > 4 and max(edges) - min(edges) <= 1


@pytest.mark.parametrize("second", ["en", "tlh"])
def test_the_first_again_or_one_from_a_later_release_is_no_second_language(start, second):
    teacher = start("boston", second_language=second)
    teacher.press("r")
    assert "Roll the last die." in teacher.texts() and not teacher.texts(SECOND)


def test_it_keeps_the_schools_signs_and_numbers():
    assert (
        both("de", lambda: f"{language().code} {language().times} {number(12_000)}").second == "de × 12,000"
    )


def test_a_sheet_has_every_step_in_both_on_one_page():
    draw_sheet(paper := Paper("letter", "uk"), preset("boston"))
    [page] = paper.pages
    assert all(a + b in letters(words_on(page)) for a, b in zip(steps_in("en"), steps_in("uk"), strict=True))


def test_a_worksheet_has_the_same_questions_and_answers_with_it():
    papers = Paper(), Paper(second_language="de")
    for paper in papers:
        draw_sheet(paper, preset("bonds"), 7)
    alone, beside = ([words_on(page) for page in paper.pages] for paper in papers)
    assert alone[0][alone[0].index("1)") :] == beside[0][beside[0].index("1)") :] and alone[1] == beside[1]
    assert "Date | Datum:" in beside[0]


def test_the_panel_and_the_flag_both_print_it(start, monkeypatch, tmp_path, capsys):
    printed, order = [], saving._order
    monkeypatch.setattr(saving, "_order", lambda paper: printed.append(paper) or order(paper))
    command = ["sheet", "boston", "-o", str(tmp_path / "sheet.pdf"), "--second-language"]
    assert main([*command, "uk"]) == 0
    assert main([*command, "xx"]) == 2 and "uk" in capsys.readouterr().err
    teacher = start("boston", second_language="uk")
    teacher.press("r")
    teacher.click("Print a sheet")
    teacher.wait()
    assert [steps_in("uk")[0] in letters(words_on(paper.pages[0])) for paper in printed] == [True, True]
    assert [path.name for path in tmp_path.rglob("*-sheet.pdf")] == ["Going-to-Boston-sheet.pdf"]


@pytest.mark.parametrize("part", range(4))
def test_the_rules_and_the_tables_fit_in_two_languages(misfits, code, start, part):
    others = [each for each in LANGUAGES if each != code]
    for place, game in [*enumerate(PRESETS)][part::4]:
        teacher = start(game, second_language=others[place % len(others)])
        teacher.press("r")
        while "rules-down" in teacher.ids:
            teacher.click("rules-down")
        teacher.press("escape", "p", "space", "space", "page up", wait=1)
        teacher.picture()
        teacher.now += 400
        teacher.picture()
        teacher.send()
    assert not misfits
