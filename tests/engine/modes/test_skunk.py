"""SKUNK's rules."""

import pytest

from classroom_dice.engine import IllegalMove, Match
from classroom_dice.storage import load_rules


def skunk(**changes):
    """Ana sits with 9 in the first round, and Ben with 17."""
    match = Match(load_rules("skunk", **changes), ["Ana", "Ben"])
    match.roll([4, 5])
    match.sit("Ana")
    match.roll([6, 2])
    match.sit("Ben")
    match.advance()
    return match


def test_sitting_banks_the_pot_and_a_one_ends_the_round():
    match = skunk()
    match.roll([3, 3])
    match.sit("Ana")
    match.roll([1, 5])
    assert match.standings == [("Ana", 15), ("Ben", 17)]
    assert [turn.working for turn in match.turns] == ["4 + 5 = 9", "9 + 8 = 17", "3 + 3 = 6", "0"]


@pytest.mark.parametrize(("wipe", "left"), [(True, 0), (False, 17)])
def test_two_ones_wipe_the_earlier_rounds_of_those_standing(wipe, left):
    match = skunk(wipe=wipe)
    match.roll([2, 2])
    match.sit("Ana")
    for _ in range(4):
        match.roll([1, 1])
        if not match.over:
            assert match.standings[1] == ("Ben", left)
    assert match.winners == (["Ana", "Ben"] if wipe else ["Ben"])


def test_nobody_sits_before_a_roll_or_twice():
    with pytest.raises(IllegalMove, match="pot is empty"):
        skunk().sit("Ana")
    match = skunk()
    match.roll([2, 2])
    match.sit("Ana")
    with pytest.raises(IllegalMove):
        match.sit("Ana")
