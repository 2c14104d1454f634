"""The odds screen, through real input."""

import json
from random import Random

import pytest
from layout_rules import SIZES, check
from mixes import random_rules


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


def test_a_clicker_alone_simulates_compares_and_changes_the_view(start):
    teacher = odds_of(start, "boston", motion=False)
    for label in ("Simulate", "100", "Done", "Compare"):
        teacher.choose_by_clicker(label)
        teacher.wait()
        teacher.picture()
    teacher.move_to_and_press("3 plain dice")
    teacher.wait()
    assert "Simulated, 100 turns" in teacher.words and "3 plain dice: average 10.5" in teacher.texts()
    teacher.choose_by_clicker("Table")
    assert "At least" in teacher.texts()


def test_a_clicker_leaves_the_pad_and_costs_no_score(start):
    teacher = odds_of(start, "boston")
    enter(teacher, 12, 14)
    teacher.press("page up", "o")
    teacher.wait()
    assert "Our class, 2 turns: average 13.0" in teacher.texts()
    teacher.choose_by_clicker("Enter our results")
    teacher.press("page down")
    assert teacher.find("Show the odds")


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
    assert teacher.texts("headline")[0].startswith("Average 21.0") and "score-40" in teacher.ids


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
        ["against-1"],
        ["Table"],
        ["Faces"],
    ):
        teacher.click(*clicks)
        teacher.wait()
        for _ in range(2):
            teacher.now += 5
            teacher.picture()
        check(teacher, SIZES[::2])


def test_scores_typed_just_before_closing_are_kept(start):
    teacher = start("boston")
    teacher.press("o", "5", "enter", "7", "escape", "escape", "o")
    teacher.wait()
    [path] = (teacher.folder / "results").iterdir()
    assert json.loads(path.read_text())["entered"] == [5, 7]
    assert "Our class, 2 turns: average 6.0" in teacher.texts()


def test_a_chosen_face_is_not_taken_for_a_score(start):
    teacher = start("boston", "sides=20")
    teacher.press("o")
    teacher.wait()
    teacher.click("Faces", "score-20", "Show the odds")
    assert teacher.texts("headline")[0].startswith("Average")
