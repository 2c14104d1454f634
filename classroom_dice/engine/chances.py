"""Odds and simulations, for use from a few lines of Python."""

import sys
from collections import Counter
from itertools import islice
from random import Random

from classroom_dice.engine.core.slow import finished
from classroom_dice.engine.errors import RulesError, wrong_argument
from classroom_dice.engine.matches.mode import mode_of
from classroom_dice.engine.rules.rules import Rules, checked_rules
from classroom_dice.engine.solver import distribution
from classroom_dice.engine.solver.distribution import Odds
from classroom_dice.engine.solver.simulation import scores

__all__ = ["Odds", "odds", "simulate"]


def odds(rules: Rules) -> Odds:
    """The odds of a turn, or of the best of the rules' number of turns. Past the budget, an estimate."""
    return finished(distribution.odds(with_odds(rules)))


def simulate(rules: Rules, turns: int, seed: int | None = None) -> dict[int, int]:
    """How often each score came up in this many turns, lowest score first."""
    if not hasattr(turns, "__index__") or turns > sys.maxsize:
        raise wrong_argument("turns", turns, "Use a whole number, such as 1000.")
    if turns < 0:
        raise wrong_argument("turns", turns, "Use 0 or more.")
    if not isinstance(seed, int | float | str | bytes | bytearray | None):
        raise wrong_argument("seed", seed, "Use a whole number, or None.")
    return dict(sorted(Counter(islice(finished(scores(with_odds(rules), Random(seed))), turns)).items()))


def with_odds(given: Rules) -> Rules:
    rules = checked_rules(given)
    if reason := mode_of(rules).why_no_odds(rules):
        raise RulesError(reason)
    return rules
