"""The chance of each score."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from random import Random
from typing import NamedTuple

from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.solver.aims import BestAverage
from classroom_dice.engine.solver.search_model import Place, SearchModel, has_choices, odds_rules
from classroom_dice.engine.solver.simulation import Simulator, best_play, policy_of, sample
from classroom_dice.engine.solver.work import (
    ESTIMATE_BUDGET,
    SUMS_BUDGET,
    Meter,
    OverBudget,
    Pause,
    no_pause,
    remembered,
)
from classroom_dice.engine.turns.turn import Turn

_MOST_SIMULATED = 100_000
_NO_CHOICES = "There are no choices to make."
_BEST = "Each turn is played for the best average."
_SENSIBLE = "Dice are kept by a rule of thumb, which may fall short of the best play."
_ESTIMATE = "An estimate from {turns:,} simulated turns. {how}"


class Odds(NamedTuple):
    exact: bool
    mean: Fraction
    distribution: dict[int, Fraction]  # lowest score first
    played: str  # how choices were made, as a sentence


def odds(rules: Rules, pause: Pause = no_pause) -> Odds:
    """The odds of a turn, or of the best of the rules' number of turns. Past the budget, an estimate."""
    found = _odds(odds_rules(rules), pause)
    return found._replace(distribution=dict(found.distribution))


@remembered
def _odds(rules: Rules, pause: Pause) -> Odds:
    aim = best_play(rules, pause)
    how = (_BEST if aim else _SENSIBLE) if has_choices(rules) else _NO_CHOICES
    if aim:
        try:
            ways = _ways(aim, Meter(pause, SUMS_BUDGET))[SearchModel(rules).place(Turn(rules))]
            return Odds(True, *_best_of_turns(rules, ways, Meter(pause)), how)
        except OverBudget:
            pass
    meter = Meter(pause)
    player = Simulator(rules, policy_of(rules, aim, meter), Random(0), meter)
    counts = sample(player.rests(Turn(rules)), meter, ESTIMATE_BUDGET, _MOST_SIMULATED)
    return Odds(False, *_best_of_turns(rules, counts, meter), _ESTIMATE.format(turns=counts.total(), how=how))


def _ways(aim: BestAverage, meter: Meter) -> dict[Place, dict[int, int]]:
    """For each place, the ways in which the rest of the turn comes to each number."""
    rests: dict[Place, dict[int, int]] = {None: {0: 1}}
    for place, node in aim.graph.nodes.items():
        picked: Counter[int] = Counter()
        for menu, ways in meter.each(node.menus.items(), 2):
            picked[aim.pick(place, menu)] += ways
        factors = aim.graph.factors(place)
        found = rests[place] = {}
        for number, ways in picked.items():
            times, plus, onward = node.links[number]
            weight = ways * factors[onward]
            for count, (rest, more) in enumerate(rests[onward].items()):
                if not count % 8:
                    meter.spend(3)
                score = plus + times * rest
                found[score] = found.get(score, 0) + weight * more
    return rests


def _best_of_turns(
    rules: Rules, ways: Mapping[int, int], meter: Meter
) -> tuple[Fraction, dict[int, Fraction]]:
    """The best of n is no better than a score just when all n are no better."""
    total = sum(ways.values()) ** rules.turns
    chances, no_better, points = {}, 0, 0
    for score in meter.each(sorted(ways, reverse=rules.wins == "lowest"), 5):
        best = (no_better + ways[score]) ** rules.turns - no_better**rules.turns
        no_better += ways[score]
        points += score * best
        chances[score] = Fraction(best, total)
    return Fraction(points, total), chances if rules.wins == "highest" else dict(reversed(chances.items()))
