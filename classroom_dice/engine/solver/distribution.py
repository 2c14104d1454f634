"""The chance of each score."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from random import Random

from classroom_dice.engine.core.slow import Job
from classroom_dice.engine.matches.mode import first_turn, odds_rules
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.solver.aims import BestAverage
from classroom_dice.engine.solver.search_model import Place, SearchModel
from classroom_dice.engine.solver.simulation import Simulator, best_play, policy_of, sample
from classroom_dice.engine.solver.work import ESTIMATE_BUDGET, SUMS_BUDGET, Meter, OverBudget, remembered
from classroom_dice.engine.turns.turn_rule import turn_rule
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import grouped, tr, tr_count

_MOST_SIMULATED = 100_000


class Odds(NamedTuple):
    """The chance of each score, and their mean."""

    exact: bool
    mean: Fraction
    distribution: dict[int, Fraction]  # lowest score first
    played: str  # how choices were made, as a sentence


class _Found(NamedTuple):
    """Odds with no words in them, so that they can be remembered whatever the language."""

    mean: Fraction
    distribution: dict[int, Fraction]
    best_play: bool
    simulated: int = 0  # turns, for an estimate


def odds(rules: Rules) -> Job[Odds]:
    """The odds of a turn, or of the best of the rules' number of turns. Past the budget, an estimate."""
    rules = odds_rules(rules)
    found = yield from _odds(rules)
    return Odds(not found.simulated, found.mean, dict(found.distribution), _how_it_was_played(rules, found))


def _how_it_was_played(rules: Rules, found: _Found) -> str:
    if not turn_rule(rules).has_choices:
        how = tr("There are no choices to make.")
    elif found.best_play:
        how = tr("Each turn is played for the best average.")
    else:
        how = tr("Dice are kept by a rule of thumb, which may fall short of the best play.")
    if not found.simulated:
        return how
    return tr_count(
        "An estimate from {turns} simulated turn. {how}",
        "An estimate from {turns} simulated turns. {how}",
        found.simulated,
        turns=grouped(found.simulated),
        how=how,
    )


@remembered
def _odds(rules: Rules) -> Job[_Found]:
    if aim := (yield from best_play(rules)):
        with suppress(OverBudget):
            rests = yield from _ways(aim, Meter(SUMS_BUDGET))
            ways = rests[SearchModel(rules).place(first_turn(rules))]
            return _Found(*(yield from _best_of_turns(rules, ways, Meter())), best_play=True)
    meter = Meter()
    simulator = Simulator(rules, (yield from policy_of(rules, aim, meter)), Random(0), meter)
    counts = yield from sample(simulator.rests(first_turn(rules)), meter, ESTIMATE_BUDGET, _MOST_SIMULATED)
    return _Found(*(yield from _best_of_turns(rules, counts, meter)), bool(aim), counts.total())


def _ways(aim: BestAverage, meter: Meter) -> Job[dict[Place, dict[int, int]]]:
    """For each place, the ways in which the rest of the turn comes to each number."""
    rests: dict[Place, dict[int, int]] = {None: {0: 1}}
    for place, node in aim.graph.nodes.items():
        picked: Counter[int] = Counter()
        for menu, ways in node.menus.items():
            yield from meter.spend(2)
            picked[aim.pick(place, menu)] += ways
        factors = aim.graph.factors(place)
        found = rests[place] = {}
        for number, ways in picked.items():
            times, plus, onward = node.links[number]
            weight = ways * factors[onward]
            for count, (rest, more) in enumerate(rests[onward].items()):
                if not count % 8:
                    yield from meter.spend(3)
                score = plus + times * rest
                found[score] = found.get(score, 0) + weight * more
    return rests


def _best_of_turns(
    rules: Rules, ways: Mapping[int, int], meter: Meter
) -> Job[tuple[Fraction, dict[int, Fraction]]]:
    """The best of n is no better than a score just when all n are no better."""
    total = sum(ways.values()) ** rules.turns
    chances, no_better, points = {}, 0, 0
    for score in sorted(ways, reverse=rules.wins != "highest"):
        yield from meter.spend(5)
        best = (no_better + ways[score]) ** rules.turns - no_better**rules.turns
        no_better += ways[score]
        points += score * best
        chances[score] = Fraction(best, total)
    return Fraction(points, total), chances if rules.wins == "highest" else dict(reversed(chances.items()))
