"""The steps and the example that pairs are given."""

import re
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest
from mixes import PRESETS, random_boxes, random_open_rules, random_roller, random_rules

from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.rules.topics import TOPIC_LEVELS
from classroom_dice.lesson.beats.dice_row import Status
from classroom_dice.lesson.beats.example import Secrets
from classroom_dice.lesson.how_to_play import steps_for_pairs, worked_example

TOPICS = [replace(PRESETS["bonds"], focus=focus) for focus in TOPIC_LEVELS]
MIXES = [
    mix(Random(seed))
    for mix in (random_rules, random_open_rules, random_boxes, random_roller)
    for seed in range(12)
]


def worth(text):
    python = text.translate(str.maketrans("−×÷", "-*/", ","))
    return eval(re.sub(r"\d+", r"Fraction(\g<0>)", python), {"Fraction": Fraction})


def is_true(equation):
    if found := re.fullmatch(r"(\d+) ÷ (\d+) is (\d+) r (\d+)", equation):
        whole, divisor, *answer = map(int, found.groups())
        return divmod(whole, divisor) == tuple(answer)
    if found := re.fullmatch(r"(\d+) ≈ ([\d,]+)", equation):
        return any(worth(found[2]) == (int(found[1]) + unit // 2) // unit * unit for unit in (10, 100, 1000))
    sides = equation.replace(" of ", " × ").replace(" is ", " = ").split(" = ")
    return len(set(map(worth, sides))) == 1


def test_going_to_boston():
    assert steps_for_pairs(PRESETS["boston"]) == [
        "The highest roll starts. Take turns.",
        "Roll 3 dice. Keep the highest.",
        "Roll the other 2. Keep the higher.",
        "Roll the last die.",
        "Add up your dice.",
        "The highest score wins the round. A tie? Take one more turn each.",
        "Be first to win 5 rounds.",
    ]
    example = worked_example(PRESETS["boston"])
    kept = [[die.face for die in line.dice if die.status is Status.KEPT] for line in example.lines]
    assert kept == [[max(die.face for die in line.dice)] for line in example.lines]
    [a], [b], [c] = kept
    assert example.equation == f"{a} + {b} + {c} = {a + b + c}"


def test_every_example_is_true_and_every_step_can_be_done_without_a_screen():
    for rules in (*PRESETS.values(), *TOPICS, *MIXES):
        example, words = worked_example(rules), " ".join(steps_for_pairs(rules))
        assert example.lines and all(die.face in die.faces for line in example.lines for die in line.dice)
        assert is_true(example.equation) if example.tally else rules.play == "just-dice", rules
        assert re.search("Roll|Draw", words) and not re.search("Tap|Drag|picked to|whiteboard|team|{", words)


@pytest.mark.parametrize(
    ("game", "change", "words"),
    [
        ("boston", {"dice": 2}, "Keep the highest. Roll the last die."),
        ("boston", {"dice": 1}, "Roll 1 die. That is your score."),
        ("boston", {"max_rolls": 1}, "Roll 3 dice. Add up your dice."),
        ("boston", {"max_rolls": 2}, "Roll the rest once more, and keep them all."),
        ("boston", {"dice": 5, "max_rolls": 3}, "On roll 3, every die stays."),
        (
            "boston",
            {"must_keep": (1,)},
            "Every 1 must stay. If none must stay, keep the highest. Roll the rest",
        ),
        ("boston", {"together": True}, "Take turns."),
        (
            "boston-multiply",
            {"hat": {"red": {"count": 3, "effect": "minus"}}},
            "Red counts as a minus number.",
        ),
        ("threes-colours", {}, "6 white, 3 red and 3 blue"),
        ("skunk", {"sides": 8}, "Roll 2 dice with 8 sides."),
        ("biggest-number", {"match": "round-wins", "wins": "lowest"}, "The lowest score wins the round."),
        (
            "quick-fire",
            {"focus": "times-table", "times_table": 7},
            "Roll 1 die with 12 sides. Put a 7 beside it.",
        ),
        ("bonds", {"focus": "bonds"}, "More than 5? Roll again."),
        ("rounding", {"focus": "rounding-2"}, "nearest 100."),
        ("negatives", {"focus": "negatives"}, "Go down by the second."),
    ],
)
def test_the_steps_follow_the_rules_in_force(game, change, words):
    assert words in " ".join(steps_for_pairs(replace(PRESETS[game], **change)))


def test_a_grid_shows_the_digits_that_were_rolled():
    for rules in (each for each in MIXES if each.play == "boxes"):
        rolled, grid, *bins = worked_example(rules).lines
        binned = [int(digit) for line in bins for digit in re.findall(r"\d", line.note)]
        placed = [part for part in grid.boxes if isinstance(part, int)]
        assert (
            sorted(placed + binned) == sorted(die.face for die in rolled.dice) and len(binned) == rules.bins
        )


def test_an_example_gives_away_no_answer():
    for rules in TOPICS:
        for answer in map(int, re.findall(r"\d+", worked_example(rules).equation)):
            shown = worked_example(rules, Secrets(frozenset([answer]))).equation
            assert str(answer) not in re.findall(r"−?\d+", shown), rules.focus
    target = PRESETS["target"]
    usual = tuple(die.face for die in worked_example(target).lines[0].dice)
    other = worked_example(target, Secrets(faces=usual[::-1])).lines[0].dice
    assert sorted(die.face for die in other) != sorted(usual)
    assert worked_example(Rules(play="target", faces=(6, 6), dice=4), Secrets(faces=(6,) * 4)).tally is None
