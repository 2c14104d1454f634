"""The odds screen, hints and the computer, through real input."""

import re
from collections import Counter
from fractions import Fraction
from random import Random

import pytest
from layout_rules import SIZES, check
from mixes import random_rules

from classroom_dice.engine.core.dice import SIDES
from classroom_dice.engine.core.events import Rolled
from classroom_dice.engine.matches.log import Log
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.lesson.wording.chance_words import one_in, per_cent


def odds_of(start, *game, **options):
    teacher = start(*game, **options)
    teacher.press("o")
    teacher.wait()
    return teacher


def enter(teacher, *scores):
    for score in scores:
        teacher.press(*str(score), "enter")
    teacher.wait()


def test_the_odds_are_hidden_until_the_next_press(start):
    teacher = odds_of(start, "boston")
    teacher.click("score-16", "Table")
    assert "12.9" not in teacher.words and "%" not in teacher.words
    teacher.press("space")
    assert "Average 12.9 · likeliest score 13" in teacher.texts() and "At least" in teacher.texts()
    teacher.click("Chart", "score-16")
    assert teacher.texts("headline") == ["16: 8.8% · 1021/11664 · about 1 in 11"]


def test_lowest_wins_has_at_most(start):
    teacher = odds_of(start, "threes")
    teacher.press("space")
    teacher.click("Table")
    assert {"At most", "1.0%", "12.4%"} <= set(teacher.texts())


def test_results_are_entered_checked_undone_and_saved(start):
    teacher = odds_of(start, "boston-multiply")
    enter(teacher, 120, 7)
    assert teacher.texts("headline") == ["7 is not possible: these dice can't make it."]
    enter(teacher, 217)
    assert teacher.texts("headline") == ["217 is not possible: scores go from 1 to 216."]
    enter(teacher, 30, 60)
    teacher.press("ctrl+z")
    assert "Our class, 2 turns: average 75.0" in odds_of(start, "boston-multiply", "match=race").texts()
    assert "No results yet" in odds_of(start, "boston").words


def test_played_turns_count_once_seen_until_the_class_starts_afresh(start):
    teacher = start("boston", "starter=first", "keep=all")
    teacher.roll(6, 4, 5)
    teacher.press("o")
    teacher.wait()
    assert "No results yet" in teacher.words
    teacher.press("escape", "space")
    teacher = odds_of(start, "roller", "dice=3")
    assert "Our class, 1 turn: average 15.0" in teacher.texts()
    teacher.click("Enter our results", "Start afresh", "Start afresh")
    assert "No results yet" in odds_of(start, "roller", "dice=3").words


def test_a_damaged_results_file_is_set_aside(start, home):
    enter(odds_of(start, "boston"), 12)
    [path] = (home / "results").iterdir()
    path.write_text('{"version": 1, "entered": [1')
    assert "damaged" in odds_of(start, "boston").words
    assert (home / "set-aside" / path.name).exists()


def test_a_simulation_settles_can_be_stopped_and_never_mixes(start):
    teacher = odds_of(start, "boston")
    enter(teacher, 3)
    teacher.click("Done", "Simulate", "10,000")
    teacher.wait()
    for seconds in (0, 1.5):
        teacher.now += seconds
        teacher.picture()
    assert "Simulated, 100 turns" in teacher.words and "Playing 10,000 turns: 1%" in teacher.texts()
    teacher.click("Stop")
    teacher.picture()
    assert "Simulated, 100 turns" in teacher.words and "Our class" not in teacher.words
    teacher.click("Our results")
    assert "Our class, 1 turn: average 3.0" in teacher.texts()


def test_compare_with_plain_dice(start):
    teacher = odds_of(start, "boston")
    teacher.click("Compare", "3 plain dice")
    teacher.wait()
    assert {"Exact odds: average 12.9", "3 plain dice: average 10.5"} <= set(teacher.texts())


def test_the_face_tally_counts_only_fair_rolls_on_the_screen(start):
    start("quick-fire", "focus=doubles", "questions=2").finish_match()
    teacher = start("roller", ask="never")
    teacher.press("space", "space", "d", "6", "6", "enter", "o")
    teacher.wait()
    teacher.click("Faces")
    assert "4 faces rolled on the screen" in teacher.texts()


@pytest.mark.parametrize("keys", [["space"], ["1", "escape", "space"]])
def test_a_chosen_face_does_not_carry_over_to_the_chart_of_scores(start, keys):
    teacher = odds_of(start, "roller", "dice=2", "sides=20")
    teacher.click("Faces", "score-20")
    teacher.press(*keys)
    assert (teacher.screen.inquiry.view, teacher.screen.inquiry.chosen) == ("chart", None)


@pytest.mark.parametrize(
    "game",
    [
        ["boston"],
        ["boston-multiply"],
        ["threes"],
        ["boston-best-of-three"],
        ["roller", "dice=4", "sides=20", "score=multiply"],
        5,
        8,
    ],
)
def test_every_view_fits(start, game):
    teacher = odds_of(
        start, *([random_rules(Random(game))] if isinstance(game, int) else game), theme="light"
    )
    for clicks in (
        [],
        ["Enter our results"],
        ["Done", "Simulate", "100"],
        ["Done", "Compare"],
        ["menu-1"],
        ["Table"],
        ["Faces"],
    ):
        teacher.click(*clicks)
        teacher.wait()
        for _ in range(2):
            teacher.now += 5
            teacher.picture()
        check(teacher, SIZES[::2])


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
    assert teacher.flow.picked == (0,)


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
    teacher.session.change(ask_needed=True)
    teacher.press("escape")
    assert "chance" not in teacher.words


@pytest.mark.parametrize("level", ["easy", "best"])
def test_the_computer_plays_step_by_step_and_is_saved(start, level):
    teacher = start("threes", "rounds=1")
    teacher.press("t")
    teacher.click("Players", f"computer={level}", "start")
    teacher.play_until(
        lambda: teacher.flow.computers_turn and teacher.flow.roll is None and not teacher.flow.beat.outcome
    )
    teacher.roll(6, 1, 6, 5, 6)
    teacher = start()
    teacher.press("space")
    teacher.wait()
    assert teacher.prompt == "The computer has chosen"
    assert level == "easy" or teacher.flow.picked == (1,)
    teacher.click("pick-0")
    assert teacher.prompt == "The computer chooses for itself."
    teacher.play_until(lambda: teacher.wait() or teacher.flow.over)


def test_how_it_plays_has_the_figures(start):
    teacher = start("boston-multiply")
    teacher.press("t")
    assert "Average" not in teacher.words
    teacher.wait()
    assert {"Scores 1 to 216", "Average 77.6", "Scores over 100: 28%"} <= set(teacher.texts())
    check(teacher)


@pytest.mark.parametrize(
    ("sides", "limit"), list(zip(SIDES, (16.3, 20.5, 24.3, 27.9, 31.3, 43.8), strict=True))
)
def test_the_dice_on_the_screen_are_fair(sides, limit):
    """Chi-square at the 0.1% level."""
    log = Log(Rules(play="free", dice=10, sides=sides), ["Class"], seed=sides)
    for _ in range(600):
        log.play(log.next_event())
    faces = Counter(face for event in log.events if isinstance(event, Rolled) for face in event.faces)
    assert sum((faces[face] - 6000 / sides) ** 2 / (6000 / sides) for face in range(1, sides + 1)) < limit


@pytest.mark.parametrize(
    ("chance", "share", "words"),
    [
        ("1001/46656", "2.1%", "about 1 in 47"),
        ("1/46656", "under 0.1%", "1 in 46,656"),
        ("46655/46656", "over 99.9%", "nearly every time"),
        ("25/36", "69.4%", "about 7 in 10"),
        ("1/16", "6.3%", "1 in 16"),
        ("0", "0%", "never"),
    ],
)
def test_chances_in_words(chance, share, words):
    assert (per_cent(Fraction(chance)), one_in(Fraction(chance))) == (share, words)
