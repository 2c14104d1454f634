"""Shut the Box: its turn, and its odds against a published figure and a plain enumeration."""

from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import combinations, product

import pytest
from mixes import PRESETS

from classroom_dice.engine import IllegalMove, Match, Rules, RulesError, odds
from classroom_dice.engine.core.events import Rolled
from classroom_dice.engine.core.slow import finished
from classroom_dice.engine.rules.rules import read_rules, write_rules
from classroom_dice.engine.solver.prospects import chance_to_beat, ranked_keeps
from classroom_dice.engine.turns.turn import Turn

BOX = PRESETS["shut-the-box"]


def played(*moves):
    match = Match(BOX)
    for roll, tiles in moves:
        match.roll(roll)
        match.keep(tiles)
    return match


@cache
def least_left(tiles):
    """The average that the best play leaves, straight from the rules."""
    totals = [*map(sum, product(range(1, 7), repeat=2 if sum(tiles) > 6 else 1))]
    best = {}
    for size in range(1, 5):
        for way in (each for each in combinations(tiles, size) if sum(each) in totals):
            best[sum(way)] = min(least_left(tiles - set(way)), best.get(sum(way), sum(tiles)))
    return Fraction(sum(best.get(total, sum(tiles)) for total in totals), len(totals))


def test_the_best_chance_of_shutting_the_box_is_the_published_one():
    """From github.com/UnaryPlus/shut-the-box-strategy."""
    assert finished(chance_to_beat(Turn(BOX), 1)) == Fraction(956177159, 9795520512)


def test_ten_tiles_and_the_hints_agree_with_a_plain_enumeration():
    rules, tiles = replace(BOX, tiles=10), frozenset(range(1, 11))
    assert odds(rules).mean == least_left(tiles)
    advice = finished(ranked_keeps(Turn(rules).apply(Rolled((5, 3)))))
    assert advice.exact and len(advice.keeps) == 6
    for keep in advice.keeps:
        assert keep.worth == least_left(tiles - {tile.face for tile in keep.dice})


def test_only_open_tiles_that_make_the_roll_can_be_shut():
    match = played(([1, 2], [3]))
    match.roll([4, 4])
    assert match.choices == [(8,), (1, 7), (2, 6), (1, 2, 5)]
    for tiles, why in (([3, 5], "Only open"), ([4, 5], "makes 9, not 8"), ([], "Some tiles do")):
        with pytest.raises(IllegalMove, match=why):
            match.keep(tiles)


def test_the_turn_ends_when_no_tiles_make_the_roll():
    [turn] = played(([6, 6], [3, 9]), ([1, 1], [2]), ([1, 1], [])).turns
    assert (turn.kept, turn.working) == (((3, 9), (2,), ()), "1 + 4 + 5 + 6 + 7 + 8 = 31")


def test_one_die_is_rolled_from_six_down_and_a_shut_box_scores_nothing():
    match = played(([6, 6], [3, 9]), ([6, 6], [4, 8]), ([6, 6], [5, 7]), ([1, 1], [2]))
    match.roll([1, 6])  # The 1 and the 6 make 7, so there are still two dice.
    match.keep([1, 6])
    assert match.turns[0].score == 0
    match = played(([6, 6], [3, 9]), ([6, 6], [4, 8]), ([6, 6], [5, 7]), ([1, 2], [1, 2]))
    with pytest.raises(IllegalMove, match="1 in all"):
        match.roll([3, 3])


@pytest.mark.parametrize(
    "change", [{"tiles": 11}, {"dice": 3}, {"sides": 8}, {"max_rolls": 2}, {"together": True}, {"crew": True}]
)
def test_other_dice_and_boxes_are_refused(change):
    with pytest.raises(RulesError):
        replace(BOX, **change)


def test_only_a_game_with_tiles_writes_them():
    assert read_rules(write_rules(BOX)) == BOX and "tiles" not in write_rules(Rules())
