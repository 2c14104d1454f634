"""Play at your tables."""

from random import Random

import pytest
from layout_rules import SIZES, check, laid_out
from mixes import PRESETS, random_boxes, random_rules

from classroom_dice.lesson.plans.plan import LessonPlan, LessonStep, StepKind
from classroom_dice.storage.games.store import preset


def after(teacher, seconds):
    """The time on show once frames have been drawn this far apart."""
    for passing in (0, seconds):
        teacher.now += passing
        teacher.let_work_finish()
    return "".join(teacher.texts("countdown"))


def click(teacher, *keys):
    for key in keys:
        teacher.press(key, wait=0)
        after(teacher, 0)


def test_a_clicker_starts_lengthens_pauses_and_carries_on(start):
    teacher = start("boston")
    teacher.choose_by_clicker("Play at your tables")
    assert "5 + 3 + 4 =" in teacher.words and after(teacher, 100) == "5:00"
    click(teacher, "page down")
    assert after(teacher, 70) == "3:50"
    click(teacher, "page up")
    assert after(teacher, 10) == "4:40"
    click(teacher, "page down")
    assert after(teacher, 500) == "4:40" and "Paused" in teacher.words
    click(teacher, "page up")
    assert after(teacher, 40) == "4:00"
    assert after(teacher, 900) == "0:00" and "Finish your turn" in teacher.words
    click(teacher, "page up")
    assert after(teacher, 15) == "0:45"


def test_the_time_runs_on_behind_a_blank_screen_but_not_while_paused_behind_more(start):
    teacher = start("boston")
    click(teacher, "p", "-", "space", "b")
    after(teacher, 30)
    click(teacher, "b")
    assert after(teacher, 0) == "3:30"
    click(teacher, "space", "f5")
    after(teacher, 30)
    teacher.click("Carry on", wait=0)
    assert after(teacher, 1) == "3:29"


def test_nothing_is_laid_out_between_seconds(start):
    teacher = start("boston")
    click(teacher, "p", "space")
    layouts = [teacher.items]
    for _ in range(50):
        after(teacher, 1 / 16)
        layouts.append(teacher.items)
    assert len(set(map(id, layouts))) == 1 + 3


def test_the_scores_of_pairs_go_into_the_odds_and_on_to_the_game(start):
    teacher = start("boston")
    teacher.press("r", "p", "space", "space", "space", *"12", "enter", *"15", "space")
    teacher.wait()
    teacher.press("page up")  # A clicker's back key must not cost a score.
    assert "Paused" in teacher.words
    teacher.press("page down", "page down", "page down")
    teacher.wait()
    assert "Our class, 2 turns: average 13.5" in teacher.texts()
    teacher.press("page down")
    assert teacher.on_class_view


@pytest.mark.parametrize("game", [["bonds"], ["quick-fire", "focus=doubles"], ["target", "target=random"]])
def test_scores_are_not_asked_for_where_the_odds_are_of_something_else(start, game):
    teacher = start(*game)
    teacher.press("p", "space", "space")
    assert teacher.next_label == "Back to the game"


def test_as_a_step_of_a_lesson(start):
    steps = LessonStep(preset("boston"), 4, kind=StepKind.TABLES), LessonStep(preset("bonds"))
    teacher = start(lesson=LessonPlan("pairs", "Pairs", steps))
    click(teacher, "page down", "escape", "page down")
    assert after(teacher, 60) == "3:00"
    click(teacher, "page down")
    check(teacher, SIZES[::2])
    teacher.choose_by_clicker("Enter our results")
    teacher.press("9", "enter", "page down", "page down", "page down")
    assert "Step 2 of 2" in teacher.words and teacher.next_label == "Begin"


@pytest.mark.parametrize("game", PRESETS)
def test_every_preset_fits_without_scrolling(start, game):
    teacher = start(game)
    teacher.press("p")
    check(teacher, sizes := [(1280, 720), (800, 600)])
    assert not any(laid_out(teacher, size).item("rules-down") for size in sizes)


@pytest.mark.parametrize("mix", [random_rules, random_boxes])
@pytest.mark.parametrize("seed", range(4))
def test_any_mix_is_laid_out_well(start, mix, seed):
    teacher = start(mix(Random(seed)))
    teacher.press("p", *["space"] * (seed % 3))
    check(teacher, [(1280, 720), (800, 600)])
