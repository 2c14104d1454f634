"""What a turn that is under way can still come to."""

from dataclasses import replace
from fractions import Fraction
from random import Random

from classroom_dice.engine.core.dice import Dice
from classroom_dice.engine.core.slow import Job
from classroom_dice.engine.errors import IllegalMove
from classroom_dice.engine.matches.mode import odds_rules
from classroom_dice.engine.rules.rules import beats
from classroom_dice.engine.solver.aims import BestAverage, BestChance
from classroom_dice.engine.solver.graph import graph_from
from classroom_dice.engine.solver.search_model import Link, SearchModel
from classroom_dice.engine.solver.simulation import Simulator, sample, sensible_move
from classroom_dice.engine.solver.work import ESTIMATE_BUDGET, SUMS_BUDGET, Meter, OverBudget
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import tr

_MOST_SIMULATED = 20_000


class RankedKeep(NamedTuple):
    """Keeps that are worth the same share a rank."""

    rank: int
    dice: Dice
    worth: Fraction


class Advice(NamedTuple):
    """Every legal keep, ranked."""

    exact: bool
    keeps: tuple[RankedKeep, ...]  # best first


def ranked_keeps(turn: Turn, target: int | None = None) -> Job[Advice]:
    """Every legal keep by its average final score, or by its chance of beating the target."""
    if not turn.roll:
        raise IllegalMove(tr("There are no dice to choose from."))
    turn = _plainly(turn)
    moves = turn.moves_from(turn.roll)
    turns = [turn.after(turn.roll, move) for move in moves]
    try:
        exact, worths = True, (yield from _exact_worths(turns, target))
    except OverBudget:
        exact, worths = False, (yield from _estimated_worths(turns, target))
    order = sorted(set(worths), reverse=target is not None or turn.rules.wins == "highest")
    ranks = {worth: rank for rank, worth in enumerate(order, 1)}
    keeps = [RankedKeep(ranks[worth], move, worth) for move, worth in zip(moves, worths, strict=True)]
    return Advice(exact, tuple(sorted(keeps, key=lambda keep: keep.rank)))


def chance_to_beat(turn: Turn, target: int) -> Job[Fraction | None]:
    """The chance of a better score than the target, playing for just that. None past the budget."""
    turn, roll = _plainly(turn), turn.roll
    turns = [turn.after(roll, move) for move in turn.moves_from(roll)] if roll else [turn]
    try:
        return max((yield from _exact_worths(turns, target)))
    except OverBudget:
        return None


def _plainly(turn: Turn) -> Turn:
    """The turn under the rules that the search knows it by. Beating a target always needs `wins`."""
    return turn._replace(rules=replace(odds_rules(turn.rules), wins=turn.rules.wins))


def _so_far(turn: Turn) -> Link:
    """All the keeps of a turn as one link, which gives its final score."""
    model = SearchModel(turn.rules)
    factor, score = 1, 0
    for count, move in enumerate(turn.kept, 1):
        times, plus, _ = model.link(turn._replace(rolls=turn.rolls[:count], keeps=turn.keeps[:count]), move)
        factor, score = factor * times, score + factor * plus
    return factor, score, model.place(turn)


def _exact_worths(turns: list[Turn], target: int | None) -> Job[list[Fraction]]:
    rules = turns[0].rules
    graph = yield from graph_from(rules, turns)
    meter = Meter(float("inf") if target is None else SUMS_BUDGET)
    links = yield from meter.map(_so_far, turns, 30)
    if target is None:
        return [*map((yield from BestAverage.solved(rules, graph, meter)).worth, links)]
    aim, worths = BestChance(rules, graph, meter, target), []
    for link in links:
        worths.append((yield from aim.worth(link)))
    return worths


def _estimated_worths(turns: list[Turn], target: int | None) -> Job[list[Fraction]]:
    """Keeps that lead to one place share its sample, so that luck can't put them in the wrong order."""
    rules, meter = turns[0].rules, Meter()
    links = yield from meter.map(_so_far, turns, 30)
    starts = {place: turn for (_, _, place), turn in zip(links, turns, strict=True)}
    simulator = Simulator(rules, sensible_move, Random(0), meter)
    rests, worths = {}, []
    for place, turn in starts.items():
        rests[place] = yield from sample(
            simulator.rests(turn), meter, ESTIMATE_BUDGET // len(starts), _MOST_SIMULATED
        )
    for times, plus, place in links:
        total = 0
        for rest, count in rests[place].items():
            yield from meter.spend(1)
            score = plus + times * rest
            total += count * (score if target is None else beats(rules, score, target))
        worths.append(Fraction(total, rests[place].total()))
    return worths
