"""Asking, checking and showing how, through real input."""

import csv
import io
import re

import pygame
import pytest
from layout_rules import check
from mixes import PRESETS
from teacher import EVERY_QUESTION

from classroom_dice.engine.core.events import Posed, Rolled
from classroom_dice.lesson.questions.facts import unsolved
from classroom_dice.storage.matches.export import match_csv
from classroom_dice.ui.toolkit.dice import Look, at_rest


def one_roll(start, *faces, game="boston", changes=(), **settings):
    teacher = start(game, "starter=first", "keep=all", *changes, **settings)
    teacher.roll(*faces)
    return teacher


def numbers(words):
    return set(re.findall(r"\d+", words.replace(",", "")))


@pytest.mark.parametrize("missing", [False, True])
@pytest.mark.parametrize("game", PRESETS)
def test_a_hidden_answer_shows_nowhere(start, game, missing):
    """It may be on the screen only as a number that was there already, or that the question itself gives."""
    teacher = start(game, **EVERY_QUESTION | {"ask_missing": missing})
    sounds, earlier, checked = [], "", 0
    teacher.app.speaker.play = sounds.append
    for _ in range(70):
        beat = teacher.flow.beat
        if beat.asking:
            answer, question = str(beat.question.answers[0]), beat.question
            given = numbers(
                f"{earlier} {unsolved(question.fact)} {question.asks} {beat.position.outcome + 1}"
            )
            for tried in ([], [*"999", "enter"]) if question.kind != "keep" else ([],):
                teacher.press(*tried)
                hint = teacher.prompt if question.kind in ("missing", "needed") else ""
                assert answer not in numbers(teacher.words.replace(hint, "")) - given
            assert "right" not in sounds and teacher.find("bar-how") is None
            checked += answer not in given
        earlier = teacher.words
        teacher.press("space")
    assert checked


def test_the_panel_keeps_the_answer_too(start):
    teacher = one_roll(start, 17, 19, 20, changes=["sides=20"])
    teacher.press("5", "enter", "t")
    for _ in teacher.screen.tabs:
        assert "56" not in numbers(re.sub(r"\d\d:\d\d", "", teacher.words))
        teacher.press("page down")
    teacher.click("Results", "Questions")
    assert "56" not in teacher.words


def test_a_covered_die_looks_the_same_whatever_it_hides(start):
    teacher = one_roll(start, 6, 4, 5, ask_missing=True)
    assert teacher.sum == "6 + 4 + ? = 15"
    covered = [pygame.image.tobytes(at_rest(Look(6, face, covered=True), 40), "RGBA") for face in (1, 5)]
    assert covered[0] == covered[1] and 5 not in teacher.faces
    teacher.press("5", "enter")
    assert (teacher.sum, teacher.faces) == ("6 + 4 + 5 = 15 ✓", [6, 4, 5])


def test_the_default_takes_two_presses_beyond_rolls_and_keeps(start):
    teacher = start("boston", "starter=first")
    teacher.press(*["space"] * (5 + 1))
    assert teacher.flow.way == 0
    teacher.press("space")
    assert teacher.prompt == "Owls, roll 3 dice"


def test_a_wrong_answer_gets_a_hint_and_never_makes_a_false_equation(start):
    teacher = one_roll(start, 6, 5, 4)
    teacher.press("1", "4")
    assert (teacher.prompt, teacher.sum) == ("Is it 14?", "6 + 5 + 4 = ?")
    teacher.press("enter")
    assert teacher.prompt.startswith("Not yet.") and "6 + 4" in teacher.prompt
    teacher.click("Number pad", "pad-1", "pad-6", "Delete", "pad-5", "Check")
    assert teacher.sum == "6 + 5 + 4 = 15 ✓" and "Make ten" in teacher.texts()
    assert teacher.flow.log.state.scores == {0: 15}
    [row] = csv.DictReader(io.StringIO(match_csv(teacher.flow.progress)))
    assert (row["method"], row["answers"]) == ("6 + 4 = 10; 10 + 5 = 15", "6 + 5 + 4 = ? → 14, 15")


@pytest.mark.parametrize(
    ("setting", "at_first", "after_m"), [("always", 0, 1), ("request", None, 0), ("never", None, None)]
)
def test_methods_show_as_the_teacher_chose(start, setting, at_first, after_m):
    teacher = one_roll(start, 6, 5, 4, methods=setting)
    teacher.press("m", "space")
    assert teacher.flow.way == at_first
    teacher.press("m")
    assert teacher.flow.way == after_m
    assert ("Way " in teacher.words) == (after_m is not None)


def test_every_kept_die_and_which_to_keep(start):
    teacher = start("boston", "starter=first", ask="die", ask_keep=True)
    teacher.roll(2, 6, 3)
    assert teacher.prompt == "Which die is the highest?" and "Keep" not in teacher.words.replace(
        "Keep the highest", ""
    )
    teacher.click("pick-2")
    assert teacher.prompt.startswith("Not yet")
    teacher.press("6", "space")
    teacher.roll(4, 4)
    teacher.press("space")
    assert teacher.sum == "6 + 4 = ?"


def test_the_running_total_waits_for_its_question(start):
    teacher = one_roll(start, 6, 6, 5, game="boston-race", players=["Ana"], ask_total=True)
    teacher.play_until(lambda: teacher.flow.roll)
    teacher.roll(6, 4, 5)
    teacher.press("space")
    assert "32" not in teacher.words
    teacher.press("space")
    assert teacher.sum == "17 + 15 = ?" and "32" not in teacher.words
    teacher.press("space")
    assert "32" in teacher.texts("score")


def test_cant_is_an_honest_answer(start):
    teacher = start("boston", "starter=first", "dice=2", ask_needed=True)
    for faces in ((6, 6), (6,), (2, 1)):
        teacher.roll(*faces)
        teacher.play_until(lambda: teacher.flow.roll or "must you roll" in teacher.prompt)
    assert teacher.prompt == "Owls, you have 2. What must you roll to beat 12?"
    teacher.click("Number pad", "Already have")
    check(teacher)
    teacher.click("Can't")
    assert teacher.prompt == "Yes! No roll can beat 12 this time"


def test_the_timer_ends_in_show_me_and_reveals_nothing(start):
    teacher = one_roll(start, 6, 5, 4, think_seconds=5)
    for seconds, prompt in ((0, "What did Foxes score?"), (5, "What did Foxes score?"), (2, "Show me!")):
        teacher.now += seconds
        teacher.picture()
        assert (teacher.prompt, teacher.sum) == (prompt, "6 + 5 + 4 = ?")


def test_settings_change_in_the_middle_of_a_question_and_are_remembered(start):
    teacher = one_roll(start, 6, 5, 4)
    teacher.press("t")
    teacher.click("Lesson", "ask=never", "ask_total=True", "Close")
    assert teacher.sum == "6 + 5 + 4 = 15"
    assert start().session.settings.ask_total


def test_real_dice_are_checked_and_can_be_undone(start):
    teacher = start("boston", "starter=first")
    teacher.press("6", "7")
    assert teacher.prompt == "These dice show 1 to 6, so 7 can't come up."
    teacher.click("Real dice", "pad-2", "pad-5")
    teacher.press("backspace", "space", "3")
    assert teacher.faces == [6, 2, 3] and not teacher.flow.log.events
    teacher.press("enter")
    assert teacher.flow.log.events == [Rolled((6, 2, 3), by_hand=True)]
    teacher.press("ctrl+z")
    assert teacher.faces == [None] * 3


def test_real_dice_with_two_digits(start):
    teacher = start("boston", "sides=12", players="ABCD")
    teacher.press("1", "2", "1", "space", "1", "9", "space")
    assert teacher.faces == [12, 1, 1, 9]
    assert teacher.prompt == "First to play: A"


def test_a_quick_fire_asks_explains_and_recaps(start):
    teacher = start("quick-fire", ask="never", methods="never")
    sums = []
    for number in range(1, 11):
        teacher.press("space")
        assert teacher.sum.endswith("?") and f"{number} of 10" in teacher.texts()
        teacher.press("space")
        assert teacher.flow.way == 0
        sums.append(teacher.sum)
    teacher.press("space")
    assert teacher.flow.over and set(sums) <= set(teacher.texts())


@pytest.mark.parametrize(
    ("focus", "title"),
    [("make-ten", "Make ten"), ("doubles", "Use a double"), ("near-doubles", "Use a near double")],
)
def test_a_focus_picks_the_dice_and_says_so(start, focus, title):
    teacher = start("quick-fire", f"focus={focus}")
    for _ in range(10):
        teacher.press("space", "space")
        assert title in teacher.words and "picked for practice" in teacher.words
    assert len(set(teacher.flow.log.events)) == 10
    assert all(isinstance(event, Posed) for event in teacher.flow.log.events)


def test_a_times_table_is_asked_once_through(start):
    teacher = start("quick-fire", "focus=times-table", "times_table=7", "questions=12")
    teacher.finish_match()
    assert sorted(reply.fact.answer for reply in teacher.flow.progress.replies) == list(range(7, 85, 7))
    check(teacher)


def test_missed_sums_are_kept_and_practised(start):
    teacher = one_roll(start, 6, 5, 4, game="boston-multiply")
    teacher.press("9", "enter", "space", "space")
    teacher.roll(2, 2, 2)
    teacher.press("8", "enter")
    teacher = start("threes")
    teacher.press("t")
    teacher.click("Results", "Questions")
    assert "1 of 2 typed answers right first time" in teacher.words and "6 × 5 × 4 = 120" in teacher.texts()
    check(teacher)
    teacher.click("Practise these")
    teacher.press("space")
    assert (teacher.sum, teacher.faces) == ("6 × 5 × 4 = ?", [6, 5, 4])
    again = start()
    again.press("space")
    assert again.sum == "6 × 5 × 4 = ?" and again.session.settings.game.id == "threes"
