"""The titles, notes and team names that come with the app fit wherever they are shown, in every language."""

import pytest
from mixes import PRESETS

from classroom_dice.lesson.pupils.teams import team_names
from classroom_dice.storage.lessons.store import built_in_ids, built_in_lesson


def starting(teacher, prefix):
    return [id for id in teacher.ids if id.startswith(prefix)]


def test_every_shelf_of_the_chooser(misfits, start):
    teacher = start("boston", size=(1280, 720))
    teacher.click("bar-more", "another-game")
    for family in starting(teacher, "family-"):
        teacher.click(family, "bar-back")
    teacher.click(*starting(teacher, "age="))
    teacher.click("shelf=lessons")
    teacher.click(*starting(teacher, "age="))
    assert not misfits


@pytest.mark.parametrize("part", range(2))
def test_every_game_in_the_panel(misfits, start, part):
    for game in [*PRESETS][part::2]:
        teacher = start(game, size=(1280, 720))
        teacher.press("t")
        teacher.wait()
        teacher.click("rules")
        teacher.click(*filter(teacher.find, ["rules-more"]), "tab-language")
    assert not misfits


@pytest.mark.parametrize("part", range(2))
def test_every_lesson(misfits, start, part):
    for id in built_in_ids()[part::2]:
        teacher = start(lesson=built_in_lesson(id))
        teacher.send()
        teacher.click("bar-notes")
        teacher.press("escape")
        for step in starting(teacher, "step-"):
            teacher.click(step, "bar-next")
            teacher.press("space", "space")
            teacher = start(lesson=built_in_lesson(id))
    assert not misfits


@pytest.mark.parametrize("big_view", [False, True])
@pytest.mark.parametrize(
    "game", ["boston together=true", "threes", "skunk", "shut-the-box", "closest-to-100", "target"]
)
def test_four_teams(misfits, start, game, big_view):
    teacher = start(*game.split(), players=team_names(4), big_view=big_view, minutes=5)
    teacher.press(*["page down"] * 40)
    assert not misfits
