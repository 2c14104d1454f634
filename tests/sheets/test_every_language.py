"""Every sheet fits its paper in every language, alone and with a second beside it."""

import pytest
from mixes import PRESETS

from classroom_dice.engine.core.expressions import TIMES, OpenOperation
from classroom_dice.languages import LANGUAGES
from classroom_dice.lesson.questions.facts import Fact, Form
from classroom_dice.lesson.worksheets.tricky import tricky_worksheet
from classroom_dice.sheets import lesson_note, worksheet
from classroom_dice.sheets.modes import draw_sheet
from classroom_dice.sheets.paper import SIZES, Paper
from classroom_dice.storage.games.store import preset
from classroom_dice.storage.lessons.store import built_in_ids, built_in_lesson


def papers(code, place):
    """Each size alone, and the shorter one with two of the other languages, which take turns."""
    others = [each for each in LANGUAGES if each != code]
    seconds = [others[(place + step) % len(others)] for step in (0, 4)]
    return [*map(Paper, SIZES), *(Paper("letter", second) for second in seconds)]


@pytest.mark.parametrize("part", range(4))
def test_the_games(misfits, code, part):
    for place, id in [*enumerate(PRESETS)][part::4]:
        for paper in papers(code, place):
            draw_sheet(paper, preset(id).reworded(), place)
            misfits.read(paper)
            assert len(paper.pages) == 1 or PRESETS[id].play == "quick-fire"
    assert not misfits


@pytest.mark.parametrize("part", range(4))
def test_the_lessons_notes(misfits, code, part):
    for place, id in [*enumerate(built_in_ids())][part::4]:
        for paper in papers(code, place):
            lesson_note.draw(paper, built_in_lesson(id).reworded())
            misfits.read(paper)
    assert not misfits


def test_the_tricky_facts(misfits, code):
    facts = [Fact(Form.SUM, 56, OpenOperation(TIMES, (7, 8)))]
    for paper in papers(code, 0):
        worksheet.draw(paper, paper.both(lambda: tricky_worksheet(facts, "2b", 1)))
        misfits.read(paper)
    assert not misfits
