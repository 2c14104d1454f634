"""Where a digit is best put, and the best that a round's digits could have made."""

from functools import partial
from itertools import combinations, permutations
from math import perm

from classroom_dice.engine.core.expressions import Expression
from classroom_dice.engine.core.slow import Job
from classroom_dice.engine.rules.grids import grid_of
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.solver.prospects import ranked_keeps
from classroom_dice.engine.solver.work import SEARCH_BUDGET, Meter, remembered
from classroom_dice.engine.turns.boxes import target_of
from classroom_dice.light_tuples import NamedTuple

_WORK = 8  # to weigh up one full grid

# The computer's choice is worked out between frames, and has to be there for the press that makes it.
ranked_boxes = remembered(ranked_keeps)


class Hindsight(NamedTuple):
    """A full grid, and whether it is certain that no other is better."""

    made: Expression
    exact: bool


def hindsight(rules: Rules, digits: tuple[int, ...]) -> Job[Hindsight]:
    """Tries every order; past the budget, it swaps two digits for as long as that helps."""
    grid, meter, order = grid_of(rules.boxes), Meter(), digits

    def rated(order: tuple[int, ...]) -> tuple[float, tuple[int, ...]]:
        return _shortfall(rules, grid.worth(order)), order

    if perm(len(digits), grid.boxes) * _WORK <= SEARCH_BUDGET:
        _, order = min((yield from meter.map(rated, permutations(digits, grid.boxes), _WORK)))
        return Hindsight(grid.working(order), exact=True)
    while True:
        swaps = map(partial(_swapped, order), combinations(range(len(order)), 2))
        if (best := min((yield from meter.map(rated, swaps, _WORK))))[0] >= rated(order)[0]:
            # Where digits are only added and taken away, an order that no swap helps is the best.
            return Hindsight(grid.working(order), not grid.multiplies and target_of(rules) is None)
        order = best[1]


def _shortfall(rules: Rules, worth: float) -> float:
    """The less, the better a grid of this worth is."""
    if (target := target_of(rules)) is not None:
        return abs(worth - target)
    return -worth if rules.wins == "highest" else worth


def _swapped(order: tuple[int, ...], pair: tuple[int, int]) -> tuple[int, ...]:
    other = dict((pair, pair[::-1]))
    return tuple(order[other.get(at, at)] for at in range(len(order)))
