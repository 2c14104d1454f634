"""The solver against a search that pools nothing and knows only `Turn.step` and `Turn.apply`."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import combinations, product
from random import Random

import pytest
from mixes import random_rules

from classroom_dice.engine import Rules, RulesError, odds
from classroom_dice.engine.core.dice import positions_of
from classroom_dice.engine.core.events import Drew, Kept, Rolled
from classroom_dice.engine.core.slow import finished
from classroom_dice.engine.core.steps import Choose, Done, Draw, Roll
from classroom_dice.engine.matches.mode import odds_rules
from classroom_dice.engine.rules.rules import best_of
from classroom_dice.engine.solver import reach
from classroom_dice.engine.solver.prospects import chance_to_beat, ranked_keeps
from classroom_dice.engine.solver.reach import can_score, score_range
from classroom_dice.engine.solver.work import Meter
from classroom_dice.engine.turns.turn import Turn


def small_rules(seed):
    random = Random(seed)
    while True:
        rules = random_rules(random)
        hat = tuple(dice._replace(number=min(dice.number, 2)) for dice in rules.hat[:2])
        faces = {key: [f % 4 + 1 for f in getattr(rules, key)[:2]] for key in ("must_keep", "zero_faces")}
        try:
            return replace(rules, dice=2 if hat else 3, sides=4, hat=hat, turns=1, **faces)
        except RulesError:
            continue


@lru_cache(maxsize=50_000)
def tree(turn):
    """A score, or whether the player picks and the branches, which are otherwise equally likely."""
    match turn.step:
        case Draw(hat, number):
            draws = Counter(combinations(hat, number))
            return False, [b for drew, ways in draws.items() for b in [tree(turn.apply(Drew(drew)))] * ways]
        case Roll(number, faces):
            falls = product(faces, repeat=number)
            return False, [tree(turn.apply(Rolled(faces))) for faces in falls]
        case Choose(_, moves):
            return True, [tree(keeping(turn, move)) for move in moves]
    return turn.score


def keeping(turn, move):
    return turn.apply(Kept(turn.player, positions_of(turn.showing, move)))


def worth(branch, prize, best):
    if isinstance(branch, int):
        return prize(branch)
    picks, branches = branch
    worths = [worth(each, prize, best) for each in branches]
    return best(worths) if picks else Fraction(sum(worths), len(worths))


def ends(branch):
    return {branch} if isinstance(branch, int) else set().union(*map(ends, branch[1]))


def bounds(branch, score, best):
    """The best average, and the least and most chance of this score among the plays that reach it."""
    if isinstance(branch, int):
        return branch, branch == score, branch == score
    picks, branches = branch
    means, lows, highs = zip(*(bounds(each, score, best) for each in branches), strict=True)
    if not picks:
        return tuple(Fraction(sum(column), len(branches)) for column in (means, lows, highs))
    equals = [at for at, mean in enumerate(means) if mean == best(means)]
    return best(means), min(lows[at] for at in equals), max(highs[at] for at in equals)


def beating(rules, target):
    return lambda score: score != target and best_of(rules)(score, target) == score


COLOURED = {"white": 1, "red": {"count": 2, "effect": "doubles-roll"}}
MIXES = [
    *map(small_rules, range(10)),
    Rules(sides=4, keep="choose", hat=COLOURED, must_keep=(1,), wins="lowest"),
    Rules(sides=4, keep="choose", hat=COLOURED, must_keep=(4,), score="multiply", max_rolls=2),
    Rules(sides=4, keep="lowest", hat=COLOURED, must_keep=(2,)),
    Rules(sides=4, hat=COLOURED, score="add-then-multiply"),
    Rules(sides=4, keep="choose", score="multiply", zero_faces=(2,), wins="lowest"),
]


@pytest.mark.parametrize("seed", range(len(MIXES)))
def test_every_answer_for_a_mix(seed):
    rules, random = MIXES[seed], Random(seed)
    whole, found = tree(Turn(rules)), odds(rules)
    possible = ends(whole)
    target = random.choice(sorted(found.distribution))
    mean, least, most = bounds(whole, target, best_of(rules))
    assert (found.exact, found.mean, sum(found.distribution.values())) == (True, mean, 1)
    assert least <= found.distribution[target] <= most
    assert finished(score_range(rules)) == (min(possible), max(possible), True)
    near = {score + step for score in possible for step in (-1, 0, 1)}
    assert {score for score in near if finished(can_score(rules, score))} == possible
    assert finished(chance_to_beat(Turn(rules), target)) == worth(whole, beating(rules, target), max)

    turn = Turn(rules)
    while not isinstance(step := turn.step, Done):
        if isinstance(step, Choose):
            check_hints(turn, step.moves, target)
            turn = keeping(turn, random.choice(step.moves))
        else:
            turn = turn.apply(step.sample(random))
        assert finished(chance_to_beat(turn, target)) == worth(tree(turn), beating(rules, target), max)


def check_hints(turn, moves, target):
    branches = {move: tree(keeping(turn, move)) for move in moves}
    for aim, prize, best in ((None, int, best_of(turn.rules)), (target, beating(turn.rules, target), max)):
        advice = finished(ranked_keeps(turn, aim))
        worths = {move: worth(branch, prize, best) for move, branch in branches.items()}
        assert (advice.exact, {keep.dice: keep.worth for keep in advice.keeps}) == (True, worths)
        order = sorted(set(worths.values()), reverse=best is max)
        assert [keep.rank for keep in advice.keeps] == sorted(order.index(w) + 1 for w in worths.values())
        assert [keep.worth for keep in advice.keeps] == sorted(worths.values(), reverse=best is max)


@pytest.mark.parametrize("seed", range(30))
def test_the_range_of_a_game_too_large_to_list_is_found_by_a_way_that_agrees_on_small_ones(seed):
    rules = random_rules(Random(seed))
    if rules.dice * rules.sides * max(1, len(rules.hat)) > 40:
        rules = small_rules(seed)
    every = finished(reach._every_score(odds_rules(rules)))
    assert [finished(reach._extreme(rules, best, Meter())) for best in (min, max)] == [min(every), max(every)]
