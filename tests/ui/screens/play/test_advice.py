"""Hints, live chances and the computer's turn."""

import re

import pytest
from layout_rules import check

from classroom_dice.engine.core.events import Rolled
from classroom_dice.storage.matches.store import Matches


def test_hints_rank_the_keeps_for_each_aim(start):
    teacher = start("threes")
    teacher.roll(3, 3, 3, 1, 2)
    teacher.press("1", "2", *["space"] * 3)
    teacher.roll(1, 2, 6, 6, 5)
    assert "average" not in teacher.words
    teacher.press("h")
    teacher.wait()
    assert teacher.prompt == "The best keeps for the lowest average"
    assert teacher.texts()[teacher.texts().index("Keep 1") + 1] == "average 6.83"
    check(teacher)
    teacher.press("h")
    teacher.wait()
    assert teacher.prompt == "The best keeps for beating 3"
    assert teacher.texts()[teacher.texts().index("Keep 1") + 1] == "9.2%"
    teacher.click("hints-later")
    assert any(re.fullmatch(r"=\d+\w\w", words) for words in teacher.texts())
    while teacher.find("hints-earlier"):
        teacher.click("hints-earlier")
    teacher.click("hint-0")
    assert teacher.picked == (0,)


def test_live_chances_keep_quiet_during_a_question(start):
    teacher = start("boston", "starter=first", "dice=2", "keep=all", chances=True)
    teacher.roll(6, 4)
    teacher.wait()
    assert "comes up" not in teacher.words
    teacher.press("space")
    teacher.wait()
    assert "10 comes up 1 in 12" in teacher.words
    teacher.press("space")
    teacher.wait()
    assert "chance to beat 10: 8%" in teacher.words
    check(teacher)
    teacher.press("t")
    teacher.click("Questions", "ask_needed=True", "Close")
    assert "chance" not in teacher.words


@pytest.mark.parametrize("level", ["easy", "best"])
def test_the_computer_plays_step_by_step_and_is_saved(start, level):
    teacher = start("threes", "rounds=1", pace="steps")
    teacher.press("t")
    teacher.click("Players", f"computer={level}", "start")
    teacher.press("space")
    teacher.play_until(lambda: teacher.prompt == "Computer, roll 5 dice")
    progress, file = Matches(teacher.folder, pytest.fail).open(teacher.match_files[0])
    progress.log.play(Rolled((6, 1, 6, 5, 6)))  # Nobody can enter real dice for the computer.
    file.save(progress)
    teacher = start()
    teacher.press("space")
    teacher.wait()
    assert teacher.prompt == "The computer has chosen"
    assert level == "easy" or teacher.picked == (1,)
    teacher.click("pick-0")
    assert teacher.prompt == "The computer chooses for itself."
    teacher.play_until(lambda: teacher.wait() or teacher.over)
