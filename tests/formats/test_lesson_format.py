"""The folder `1-lesson` has a saved lesson, and another that was left in its first step. Never change it."""

import shutil
from pathlib import Path

from teacher import complain

from classroom_dice.engine.core.dice import HatDice
from classroom_dice.storage.lessons.store import MyLessons

SAMPLE = Path(__file__).parent / "1-lesson"


def test_the_saved_lesson_opens():
    [plan] = MyLessons(SAMPLE, complain).all()
    assert (plan.title, plan.age, plan.note) == ("Friday's tens", 7, "Each pair needs three dice.")
    assert [(step.kind, step.game.title, step.minutes) for step in plan.steps] == [
        ("practice", "Quick-fire", 0),
        ("led", "Going to Boston", 4),
        ("tables", "Going to Boston", 4),
        ("led", "Red sixes", 0),
    ]
    assert (plan.steps[1].game.rules.sides, plan.steps[1].questions) == (8, {"ask_missing": True})
    assert plan.steps[3].game.rules.hat == (HatDice("red", 3, "plus", 6),)


def test_the_unfinished_lesson_carries_on(home, start):
    shutil.copytree(SAMPLE, home)
    teacher = start()
    assert "Make ten first Step 1 of 3" in teacher.words
    teacher.click("Carry on")
    assert teacher.next_label == "Next sum" and teacher.flow.settings.think_seconds == 10
    assert teacher.flow.progress.replies[0].typed == 99
