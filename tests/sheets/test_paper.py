"""Text and dice on paper, and the rules that the other tests hold sheets to."""

import pytest
from sheet_rules import faults, words_on

from classroom_dice.drawing import system_fonts
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.sheets.paper import Area, Paper, dice, lettering

ROOM = Area(20, 20, 60, 10)


@pytest.mark.parametrize(
    ("draw", "fault"),
    [
        (lambda paper: paper.box(Area(190, 20, 15, 10)), "off the page"),
        (lambda paper: paper.text(ROOM, "too long " * 20, 12), "no room"),
        (lambda paper: paper.paragraph(ROOM, "too long " * 90, 12), "no room"),
        (lambda paper: [paper.text(ROOM, "twice", 12) for _ in range(2)], "runs into"),
        (lambda paper: [paper.box(ROOM._replace(x=x)) for x in (20, 70)], "runs into"),
    ],
)
def test_clipping_is_found(draw, fault):
    draw(paper := Paper())
    assert any(fault in each for each in faults(paper))


def test_text_shrinks_before_a_name_is_cut():
    paper = Paper()
    paper.text(ROOM, own("Maximiliane-Wilhelmina"), 30)
    paper.text(ROOM._replace(y=40), own("Maximiliane-Wilhelmina " * 4), 30)
    whole, cut = words_on(paper.pages[0])
    assert whole == "Maximiliane-Wilhelmina" and cut.endswith("…") and not faults(paper)


@pytest.mark.parametrize(
    "title", ["W" * 60, "骰子游戏" * 15, "لعبة النرد " * 5, "पासा " * 12, "a\tb\0c\ud800"]
)
def test_the_longest_title_is_printed_whole(title):
    paper = Paper()
    paper.heading(paper.area, own(title))
    letters = [each for each in title if each.isprintable() and each != " "]
    assert list("".join("".join(words_on(paper.pages[0])).split())) == letters and not faults(paper)


def test_each_script_gets_a_font_and_a_direction():
    runs = lettering.runs(f"Ana {own('שלום')} पासा", False)
    found = [(run.font.rpartition("Sans")[2][:3], run.backwards) for run in runs if run.text.strip()][1:]
    assert found == [("Heb", True), ("Dev", False)]


def test_chinese_is_set_in_one_of_the_computers_fonts():
    if not any("cjk" in path.name.lower() for path in system_fonts.candidates("Cjk")):
        pytest.skip("no Chinese font is installed")
    [run] = lettering.runs("龜鶴", True)  # not in our own Chinese font
    assert (run.text, run.thickened) == ("龜鶴", True) and "cjk" in run.font.lower()


def test_a_damaged_or_missing_font_is_passed_over(tmp_path, monkeypatch):
    (tmp_path / "bad.ttf").write_bytes(b"not a font")
    monkeypatch.setattr(system_fonts, "candidates", lambda script: [tmp_path / "bad.ttf", tmp_path / "gone"])
    assert [run.text for run in lettering.runs("龘", False)] == ["\ufffd"]


@pytest.mark.parametrize("face", range(1, 7))
def test_a_cube_has_pips_and_other_dice_have_numerals(face):
    dice.die(cube := Paper(), ROOM, face)
    dice.die(other := Paper(), ROOM, face, tuple(range(10)))
    assert sum(mark.fill == 0 for mark in cube.pages[0]) == face
    assert (words_on(cube.pages[0]), words_on(other.pages[0])) == ([], [str(face)])
