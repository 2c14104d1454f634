"""Odds and simulations, for use from a few lines of Python."""

from collections import Counter
from itertools import islice
from random import Random

from classroom_dice.engine.core.slow import finished
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.solver import distribution
from classroom_dice.engine.solver.distribution import Odds
from classroom_dice.engine.solver.simulation import scores

__all__ = ["Odds", "odds", "simulate"]


def odds(rules: Rules) -> Odds:
    """The odds of a turn, or of the best of the rules' number of turns. Past the budget, an estimate."""
    return finished(distribution.odds(rules))


def simulate(rules: Rules, turns: int, seed: int | None = None) -> dict[int, int]:
    """How often each score came up in this many turns, lowest score first."""
    if turns < 0:
        raise ValueError(f"turns can't be {turns}. Use 0 or more.")
    return dict(sorted(Counter(islice(finished(scores(rules, Random(seed))), turns)).items()))
