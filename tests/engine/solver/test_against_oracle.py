"""Any formula, faces, hat and keep rule, against an oracle that shares no code with the engine."""

from itertools import product
from math import sqrt
from random import Random

import pytest
from mixes import PRESETS, random_open_options
from oracle import Oracle

from classroom_dice.engine import Rules, RulesError, odds, simulate
from classroom_dice.engine.core.events import Drew, Rolled
from classroom_dice.engine.core.slow import finished
from classroom_dice.engine.core.steps import Choose, Done
from classroom_dice.engine.solver import graph
from classroom_dice.engine.solver.prospects import chance_to_beat, ranked_keeps
from classroom_dice.engine.solver.reach import can_score, score_range
from classroom_dice.engine.turns.ties import only_score
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.engine.turns.turn_rule import TurnRule, turn_rule

PLAIN = {"dice": 3, "keep": "choose", "wins": "highest", "max_rolls": None}
PLAIN |= {"faces": [-2, 0, 1, 3], "must_keep": [], "zero_faces": [], "hat": {}}
MINUS = {"white": {"count": 2}, "red": {"count": 2, "effect": "minus"}}
DOUBLING = {"blue": {"count": 2, "effect": "doubles-roll"}, "red": {"count": 1, "effect": "minus"}}
CHOSEN = [
    PLAIN | {"score": "add"},
    PLAIN | {"score": "add", "faces": [1, 2, 4], "hat": MINUS, "wins": "lowest"},
    PLAIN | {"score": "multiply"},
    PLAIN | {"score": "multiply", "faces": [-3, -2, -1], "wins": "lowest", "max_rolls": 2},
    PLAIN | {"score": "multiply", "faces": [-1, 2, 3], "hat": DOUBLING, "keep": "highest"},
    PLAIN | {"score": "add-then-multiply", "hat": MINUS, "keep": "lowest"},
    PLAIN | {"score": "a - b * c", "faces": [1, 2, 5], "hat": DOUBLING, "must_keep": [2]},
    PLAIN | {"score": "(a - b) * (c - d)", "dice": 4, "faces": [1, 2], "keep": "all"},
]


def small_options(seed):
    random = Random(seed)
    while True:
        options = random_open_options(random, most_dice=4, most_faces=6) | {"turns": 1}
        size = (len(set(options["faces"])) * max(1, len(options["hat"]))) ** options["dice"]
        try:
            if 3 < size <= 100 and Rules(**options):
                return options
        except RulesError:
            continue


MIXES = [*CHOSEN, *map(small_options, range(50))]


def sorted_keeps(turn):
    return tuple(tuple(sorted(keep)) for keep in turn.kept)


def branch_of(oracle, turn):
    kept = sorted_keeps(turn)
    return oracle.choice(kept, turn.showing) if turn.showing else oracle.tree(kept, tuple(sorted(turn.hand)))


def check_every_turn(oracle, turn, seen):
    if turn.showing:
        assert set(turn.step.moves) == oracle.keeps(turn.kept, turn.showing)
        for move in turn.step.moves:
            check_every_turn(oracle, turn.apply(turn.keeping(move)), seen)
    elif not turn.hand:
        assert turn.score == oracle.score(turn.kept)
    elif (place := (sorted_keeps(turn), *sorted(turn.hand))) not in seen:
        seen.add(place)
        for faces in product(set(turn.rules.die), repeat=len(turn.hand)):
            check_every_turn(oracle, turn.apply(Rolled(faces)), seen)


def check_odds(oracle, rules, random):
    whole, found = oracle.whole_tree(), odds(rules)
    possible = sorted(whole.scores)
    assert (found.exact, found.mean, sum(found.distribution.values())) == (True, oracle.mean(whole), 1)
    assert found.mean == sum(score * chance for score, chance in found.distribution.items())
    for score in random.sample(possible, min(2, len(possible))):
        least, most = oracle.chance_bounds(whole, score)
        assert least <= found.distribution.get(score, 0) <= most
    assert finished(score_range(rules)) == (possible[0], possible[-1], True)
    low, high = turn_rule(rules).bounds()
    assert low <= possible[0] and possible[-1] <= high
    near = {score + step for score in possible for step in (-1, 0, 1)}
    assert {score for score in near if finished(can_score(rules, score))} == whole.scores
    assert only_score(rules) == (None if possible[1:] else possible[0])
    for target in (-1, random.choice(possible)):
        assert finished(chance_to_beat(Turn(rules), target)) == oracle.chance_to_beat(whole, target)


def turns_along(rules, random):
    turn = Turn(rules)
    while not isinstance(step := turn.step, Done):
        choosing = isinstance(step, Choose)
        yield (
            turn := turn.apply(turn.keeping(random.choice(step.moves)) if choosing else step.sample(random))
        )


def check_advice(oracle, turn, target):
    chance = finished(chance_to_beat(turn, target))
    assert chance == oracle.chance_to_beat(branch_of(oracle, turn), target)
    if turn.showing:
        later = {move: oracle.after(sorted_keeps(turn), turn.showing, move) for move in turn.step.moves}
        assert hints(turn) == {move: oracle.mean(branch) for move, branch in later.items()}
        assert hints(turn, target) == {
            move: oracle.chance_to_beat(each, target) for move, each in later.items()
        }


def hints(turn, target=None):
    advice = finished(ranked_keeps(turn, target))
    worths = [keep.worth for keep in advice.keeps]
    assert advice.exact
    assert worths == sorted(worths, reverse=target is not None or turn.rules.wins == "highest")
    return {keep.dice: keep.worth for keep in advice.keeps}


def check_mix(options, random):
    oracle, rules = Oracle(options), Rules(**options)
    for hand in oracle.hands():
        check_every_turn(oracle, Turn(rules).apply(Drew(hand)) if rules.hat else Turn(rules), set())
    check_odds(oracle, rules, random)
    target = random.choice(sorted(oracle.whole_tree().scores))
    for turn in turns_along(rules, random):
        check_advice(oracle, turn, target)


@pytest.mark.parametrize("number", range(len(MIXES)))
def test_every_answer_for_a_mix(number):
    check_mix(MIXES[number], Random(number))


def answers(rules):
    graph._atlas.cache_clear()
    random = Random(0)
    turns = [Turn(rules), *(turn for _ in range(3) for turn in turns_along(rules, random))]
    targets = [turn.score for turn in turns if not turn.hand]
    found = [finished(chance_to_beat(turn, target)) for turn in turns for target in targets]
    found += [hints(turn) for turn in turns if turn.showing]
    graph._atlas.cache_clear()
    assert None not in found
    return found


@pytest.mark.parametrize(
    "options",
    [
        *CHOSEN,
        PLAIN | {"score": "multiply", "faces": [0, 2, 3], "zero_faces": [3], "must_keep": [2]},
        PLAIN | {"score": "add-then-multiply", "faces": [1, 2, 3], "keep": "highest"},
        {"crew": True, "dice": 4, "max_rolls": 2},
        {"crew": True, "dice": 4, "max_rolls": 2, "score": "multiply"},
    ],
)
def test_what_a_search_forgets_changes_no_answer(options, monkeypatch):
    rules = Rules(**options)
    pooled = answers(rules)
    monkeypatch.setattr(type(turn_rule(rules)), "pooling", TurnRule.pooling)
    assert answers(rules) == pooled


@pytest.mark.parametrize("rules", [PRESETS["difference"], *(Rules(**options) for options in CHOSEN[1:7])])
def test_a_simulation_fits_the_odds(rules):
    turns, chances = 3000, odds(rules).distribution
    counts = simulate(rules, turns, seed=1)
    assert set(counts) <= set(chances)
    for score, chance in chances.items():
        assert abs(counts.get(score, 0) - turns * chance) <= 4 * sqrt(turns * chance * (1 - chance)) + 1
