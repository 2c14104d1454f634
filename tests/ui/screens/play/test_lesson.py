"""Asking, checking and showing how, through real input."""

import re
from collections import Counter

import pygame
import pytest
from layout_rules import check
from mixes import PRESETS
from teacher import EVERY_QUESTION

from classroom_dice.engine.core.events import Rolled
from classroom_dice.engine.core.parsing import parsed
from classroom_dice.lesson.flow.lesson_flow import LessonFlow
from classroom_dice.lesson.methods import methods_for
from classroom_dice.lesson.questions import replies
from classroom_dice.lesson.questions.facts import unsolved
from classroom_dice.ui.shell.app import App
from classroom_dice.ui.toolkit.dice import Look, at_rest


def one_roll(start, *faces, game="boston", changes=(), **settings):
    teacher = start(game, "starter=first", "keep=all", *changes, **settings)
    teacher.roll(*faces)
    return teacher


def numbers(words):
    return set(re.findall(r"\d+", words.replace(",", "")))


def kinds_asked_with_no_leak(teacher, monkeypatch):
    """An answer may show only as a number that was there already, or that the question itself gives."""
    sounds, earlier, checked, kinds = [], "", 0, Counter()
    monkeypatch.setattr(App, "sound", lambda app, name: sounds.append(name))
    for _ in range(70):
        if checked and max(kinds.values()) >= 7:
            break
        if teacher.asking:
            beat = LessonFlow(teacher.saved(), teacher.settings).beat  # The saved match knows the answer.
            answer, question = str(beat.question.answers[0]), beat.question
            given = numbers(f"{earlier} {unsolved(question.fact)} {question.asks} {beat.state.round}")
            kinds[question.kind] += 1
            answers_wrongly = question.kind != "keep" and kinds[question.kind] <= 4
            for tried in ([], [*"999", "enter"]) if answers_wrongly else ([],):
                teacher.press(*tried)
                hint = teacher.prompt if question.kind in ("missing", "needed") else ""
                assert answer not in numbers(teacher.words.replace(hint, "")) - given
            assert "right" not in sounds and teacher.find("bar-how") is None
            checked += answer not in given
        earlier = teacher.words
        teacher.press("space")
    assert checked
    return kinds


@pytest.mark.parametrize(
    "game", [game for game in PRESETS if game not in ("biggest-number", "dice", "target")]
)  # They ask no sum.
def test_a_hidden_answer_shows_nowhere(start, monkeypatch, game):
    if "missing" in kinds_asked_with_no_leak(start(game, **EVERY_QUESTION), monkeypatch):
        # Those took the place of plain sums.
        kinds_asked_with_no_leak(start(game, **EVERY_QUESTION | {"ask_missing": False}), monkeypatch)


def test_the_panel_keeps_the_answer_too(start):
    teacher = one_roll(start, 17, 19, 20, changes=["sides=20"])
    teacher.press("5", "enter", "t")
    for tab in [id for id in teacher.ids if id.startswith("tab-")]:
        teacher.click(tab)
        assert "56" not in numbers(re.sub(r"\d\d:\d\d", "", teacher.words))
    teacher.click("Results", "Recap")
    assert "56" not in teacher.words


def test_a_covered_die_looks_the_same_whatever_it_hides(start):
    teacher = one_roll(start, 6, 4, 5, ask_missing=True)
    assert teacher.sum == "6 + 4 + ? = 15"
    covered = [pygame.image.tobytes(at_rest(Look(6, face, covered=True), 40), "RGBA") for face in (1, 5)]
    assert covered[0] == covered[1] and 5 not in teacher.faces
    teacher.press("5", "enter")
    assert (teacher.sum, teacher.faces) == ("6 + 4 + 5 = 15 ✓", [6, 4, 5])


def test_a_wrong_answer_gets_a_hint_and_never_makes_a_false_equation(start):
    teacher = one_roll(start, 6, 5, 4)
    teacher.press("1", "4")
    assert (teacher.prompt, teacher.sum) == ("Is it 14?", "6 + 5 + 4 = ?")
    teacher.press("enter")
    assert teacher.prompt.startswith("Not 14.") and "6 + 4" in teacher.prompt
    teacher.click("Number pad", "pad-1", "pad-6", "Delete", "pad-5", "Check")
    assert teacher.sum == "6 + 5 + 4 = 15 ✓" and "Make ten" in teacher.texts()
    assert teacher.saved().log.state.scores == {0: 15}
    [row] = teacher.exported()
    assert (row["method"], row["answers"]) == ("6 + 4 = 10; 10 + 5 = 15", "6 + 5 + 4 = ? → 14, 15")


@pytest.mark.parametrize(
    ("setting", "at_first", "after_m"), [("always", 0, 1), ("request", None, 0), ("never", None, None)]
)
def test_methods_show_as_the_teacher_chose(start, setting, at_first, after_m):
    teacher = one_roll(start, 6, 5, 4, methods=setting)
    teacher.press("m", "space")
    assert teacher.way == at_first
    teacher.press("m")
    assert teacher.way == after_m
    assert ("Way " in teacher.words) == (after_m is not None)


def test_every_kept_die_and_which_to_keep(start):
    teacher = start("boston", "starter=first", ask="die", ask_keep=True)
    teacher.roll(2, 6, 3)
    assert teacher.prompt == "Which die is the highest?" and "Keep" not in teacher.words.replace(
        "Keep the highest", ""
    )
    teacher.click("pick-2")
    assert teacher.prompt.startswith("Not 3.")
    teacher.press("6", "space")
    teacher.roll(4, 4)
    teacher.press("space")
    assert teacher.sum == "6 + 4 = ?"


def test_the_running_total_waits_for_its_question(start):
    teacher = one_roll(start, 6, 6, 5, game="boston-race", players=["Ana"], ask_total=True)
    teacher.play_to_roll()
    teacher.roll(6, 4, 5)
    teacher.press("space")
    assert "32" not in teacher.words
    teacher.press("space")
    assert teacher.sum == "17 + 15 = ?" and "32" not in teacher.words
    teacher.press("space")
    assert "32" in teacher.scores


def test_cant_is_an_honest_answer(start):
    teacher = start("boston", "starter=first", "dice=2", ask_needed=True)
    for faces in ((6, 6), (6,), (2, 1)):
        teacher.roll(*faces)
        teacher.play_until(lambda: teacher.can_roll or "must you roll" in teacher.prompt)
    assert teacher.prompt == "Owls, you have 2. What must you roll to beat 12?"
    teacher.click("Number pad", "Already have")
    check(teacher)
    teacher.click("Can't")
    assert teacher.prompt == "Yes! No roll can beat 12 this time"


def test_the_timer_ends_in_show_me_and_reveals_nothing(start):
    teacher = one_roll(start, 6, 5, 4, think_seconds=5)
    for seconds, call in ((0, []), (5, []), (2, ["Show me!"])):
        teacher.now += seconds
        teacher.picture()
        assert (teacher.prompt, teacher.sum) == ("What did Foxes score?", "6 + 5 + 4 = ?")
        assert teacher.texts("show-me") == call


def test_settings_change_in_the_middle_of_a_question_and_are_remembered(start):
    teacher = one_roll(start, 6, 5, 4)
    teacher.press("t")
    teacher.click("Questions", "more-questions", "ask=never", "ask_total=True", "Close")
    assert teacher.sum == "6 + 5 + 4 = 15"
    assert start().settings.ask_total


def test_real_dice_are_checked_and_can_be_undone(start):
    teacher = start("boston", "starter=first")
    teacher.press("6", "7")
    assert teacher.prompt == "These dice show 1 to 6, so 7 can't come up."
    teacher.click("bar-more", "Real dice", "pad-2", "pad-5")
    teacher.press("backspace", "space", "3")
    assert teacher.faces == [6, 2, 3] and not teacher.moves
    teacher.press("enter")
    assert teacher.saved().log.events == [Rolled((6, 2, 3), by_hand=True)]
    teacher.press("ctrl+z")
    assert teacher.faces == [None] * 3


def test_real_dice_with_two_digits(start):
    teacher = start("boston", "sides=12", players="ABCD")
    teacher.press("1", "2", "1", "space", "1", "9", "space")
    assert teacher.faces == [12, 1, 1, 9]
    assert teacher.prompt == "First to play: A"


def test_missed_sums_are_kept_and_practised(start):
    teacher = one_roll(start, 6, 5, 4, game="boston-multiply")
    teacher.press("9", "enter", "space", "space")
    teacher.roll(2, 2, 2)
    teacher.press("8", "enter")
    teacher = start("threes")
    teacher.press("t")
    teacher.click("Results", "Recap")
    assert "1 of 2 typed answers right first time" in teacher.words and "6 × 5 × 4 = 120" in teacher.texts()
    check(teacher)
    teacher.click("Practise these")
    teacher.press("space")
    assert (teacher.sum, teacher.faces) == ("6 × 5 × 4 = ?", [6, 5, 4])
    again = start()
    again.press("space")
    assert again.sum == "6 × 5 × 4 = ?" and again.settings.game.id == "threes"


def test_there_is_nothing_to_beat_once_an_earlier_turn_has(start):
    teacher = one_roll(start, 1, 1, 1, changes=["turns=2"], chances=True)
    for faces in ((2, 2, 2), (6, 6, 6)):
        teacher.roll(*faces)
    teacher.play_to_roll()
    teacher.wait()
    assert "chance" not in teacher.words and "score to beat: 6" in teacher.words


def test_answers_to_an_undone_turn_are_not_exported_with_its_successor(start):
    teacher = one_roll(start, 6, 4, 5)
    teacher.press("1", "4", "enter", "left", "left", "t")
    teacher.click("Results", "Recap")
    assert "15" not in teacher.words
    teacher.press("escape", "escape")
    teacher.roll(6, 4, 2)
    teacher.press("1", "2", "enter")
    [row] = teacher.exported()
    assert row["answers"] == "6 + 4 + 2 = ? → 12"


def test_an_answer_that_redo_has_shown_is_not_right_first_time(start):
    teacher = one_roll(start, 6, 4, 5)
    teacher.press("ctrl+y", "left", "1", "5", "enter")
    assert replies.right_first_time(replies.asked(teacher.saved().replies)) == ""


def test_undo_takes_back_a_correction_before_the_answer(start):
    teacher = one_roll(start, 6, 4, 5, players="ABC")
    teacher.press("space", "t")
    teacher.click("Players", "This match", "take-out-2", "Undo", "Close")
    assert teacher.sum == "6 + 4 + 5 = 15" and len(teacher.saved().log.state.playing) == 3


def test_the_match_tab_does_not_run_ahead_of_the_question(start):
    teacher = one_roll(start, 6, 6, 6, changes=["match=counters", "counters=1"])
    teacher.press("space", "space")
    teacher.roll(1, 1, 2)
    teacher.press("t")
    teacher.click("Players", "This match")
    assert {"Foxes", "Owls"} <= set(teacher.texts())


def test_a_long_roll_can_be_practised(start):
    teacher = start("roller", "dice=8")
    teacher.roll(*[2] * 8)
    teacher.press("1", "enter", "space", "t")
    teacher.click("Results", "Recap", "Practise these", "Roll")
    assert teacher.sum == " + ".join("2" * 8) + " = ?"


def test_dice_are_counted_on_from_a_running_total():
    assert methods_for(parsed("35 + 4 + 3"))[0].written == "35 + 4 = 39; 39 + 3 = 42"


def test_the_next_key_turns_a_long_recap_before_it_closes_it(start):
    teacher = start("quick-fire", "questions=30", methods="never")
    teacher.finish_match()
    teacher.press("t")
    teacher.click("Results", "Recap")
    first = teacher.words
    teacher.press("page down")
    assert "30 questions asked" in teacher.words and teacher.words != first
