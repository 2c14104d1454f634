"""More, where a clicker or a finger reaches the rest."""

import pytest
from layout_rules import laid_out

from classroom_dice.lesson.pupils.classes import Pupil
from classroom_dice.lesson.pupils.teams import team_names
from classroom_dice.storage.lessons.store import built_in_lesson


def test_a_clicker_that_opens_more_by_mistake_plays_on(start):
    teacher = start("threes")
    teacher.press("f5", "page down")
    assert teacher.prompt == "Foxes, which dice will you keep?"


def test_a_finger_reaches_everything_on_a_small_screen(start):
    teacher = start("skunk", "own_scores=true", ask="never", methods="request")
    teacher.roll(4, 5)
    teacher.click("bar-more")
    assert {"Real dice", "Rules", "Odds", "Show how", "Blank the screen"} <= set(teacher.texts())


@pytest.mark.parametrize("lesson", ["make-ten", "stand-or-sit", "spots"])
def test_it_never_has_more_than_twelve_tiles(start, lesson):
    teacher = start(lesson=built_in_lesson(lesson), players=team_names(8), pupils=[Pupil("Ana")])
    for press in range(16):
        if press == 6:
            teacher.choose_by_clicker("On to step 2")
        teacher.press("page down", "f5")
        assert len([each for each in teacher.ids if each != "bar-close"]) <= 12
        teacher.press("escape")


def test_a_folded_button_keeps_its_key(start):
    teacher = start("boston")
    teacher.press("f5")
    assert "List of keys" not in teacher.texts()
    teacher.press("?")
    assert "A clicker sends Page Down and Page Up." in teacher.texts()


def test_other_games_are_in_sight_before_and_after_a_match(start):
    def middle_of_the_next_step():
        return laid_out(teacher, (1024, 768)).item("bar-next").rect.centerx

    teacher = start("boston", "rounds_to_win=1")
    assert "Games and lessons" in teacher.texts() and abs(middle_of_the_next_step() - 512) < 10
    teacher.press("space")
    assert "Games and lessons" not in teacher.texts()
    teacher.finish_match()
    teacher.click("Games and lessons")
    assert "Lessons" in teacher.texts()
