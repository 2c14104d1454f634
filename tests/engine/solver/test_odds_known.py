"""The solver against figures from elsewhere: published ones, and Icepool's."""

import json
from dataclasses import replace
from fractions import Fraction
from functools import reduce
from operator import add, mul
from pathlib import Path
from random import Random

import icepool
import pytest
from mixes import PRESETS

from classroom_dice.engine import Rules, odds
from classroom_dice.engine.core.slow import finished
from classroom_dice.engine.solver.prospects import chance_to_beat
from classroom_dice.engine.turns.turn import Turn

KNOWN = json.loads(Path(__file__).with_name("exact_odds.json").read_text())


@pytest.mark.parametrize("id", KNOWN)
def test_a_preset_matches_to_the_fraction(id):
    found = odds(PRESETS[id])
    assert (found.exact, str(found.mean)) == (True, KNOWN[id]["mean"])
    assert sum(found.distribution.values()) == 1
    assert sum(score * chance for score, chance in found.distribution.items()) == found.mean
    if table := KNOWN[id].get("distribution"):
        assert [(str(score), str(chance)) for score, chance in found.distribution.items()] == [*table.items()]


def test_boston_with_the_last_die_taken_away():
    assert odds(Rules(score="a + b - c")).mean == Fraction(427, 72)


def test_the_published_figures_for_threes():
    means = [odds(replace(PRESETS["threes"], dice=dice)).mean for dice in range(1, 6)]
    assert [f"{float(mean):.3f}" for mean in means] == ["3.000", "4.389", "5.234", "5.834", "6.254"]
    assert f"{float(odds(PRESETS['threes']).distribution[0]):.6%}" == "1.033203%"


def test_aiming_for_two_or_less_in_threes_beats_playing_for_the_average():
    chances = odds(PRESETS["threes"]).distribution
    assert f"{float(chances[0] + chances[1] + chances[2]):.1%}" == "12.4%"
    assert f"{float(finished(chance_to_beat(Turn(PRESETS['threes']), 3))):.1%}" == "16.2%"


def by_icepool(rules):
    die = icepool.d(rules.sides)
    zeroed = dict.fromkeys(rules.zero_faces, 0)
    if rules.keep == "all":
        kept = [die] * rules.dice
    else:
        kept = [getattr(die, rules.keep)(dice) for dice in range(rules.dice, 0, -1)]
    kept = [each.map(zeroed) for each in kept]
    if rules.score == "add-then-multiply":
        turn = reduce(add, kept[:-1]) * kept[-1]
    else:
        turn = reduce(add if rules.score == "add" else mul, kept)
    best = getattr(turn, rules.wins)(rules.turns)
    return {score: Fraction(ways, best.denominator()) for score, ways in best.items()}


@pytest.mark.parametrize("seed", range(30))
def test_a_random_mix_matches_icepool(seed):
    random = Random(seed)
    keep = random.choice(["highest", "lowest", "all"])
    rules = Rules(
        dice=random.randint(2, 5),
        sides=random.choice([4, 6, 8, 10, 12]),
        keep=keep,
        score=random.choice(["add", "multiply"] + ["add-then-multiply"] * (keep != "all")),
        wins=random.choice(["highest", "lowest"]),
        zero_faces=random.sample(range(1, 5), random.randint(0, 2)),
        turns=random.randint(1, 5),
    )
    assert odds(rules).distribution == by_icepool(rules)


def test_the_largest_plain_dice_are_still_exact():
    boston = Rules(dice=6, sides=20)
    assert odds(boston).distribution == by_icepool(boston)
    roller = odds(Rules(play="free", dice=10, sides=20))
    assert roller.distribution == {
        score: Fraction(ways, 20**10) for score, ways in (10 @ icepool.d20).items()
    }
