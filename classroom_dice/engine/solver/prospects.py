"""What a turn that is under way can still come to."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import NamedTuple

from classroom_dice.engine.core.dice import Dice
from classroom_dice.engine.errors import IllegalMove
from classroom_dice.engine.solver.aims import BestAverage, BestChance, beats
from classroom_dice.engine.solver.graph import graph_from
from classroom_dice.engine.solver.search_model import Link, SearchModel, odds_rules
from classroom_dice.engine.solver.simulation import Simulator, sample
from classroom_dice.engine.solver.work import ESTIMATE_BUDGET, SUMS_BUDGET, Meter, OverBudget, Pause, no_pause
from classroom_dice.engine.turns.strategy import sensible_move
from classroom_dice.engine.turns.turn import Turn

_MOST_SIMULATED = 20_000


class RankedKeep(NamedTuple):
    rank: int
    dice: Dice
    worth: Fraction


class Advice(NamedTuple):
    exact: bool
    keeps: tuple[RankedKeep, ...]  # best first


def ranked_keeps(turn: Turn, target: int | None = None, pause: Pause = no_pause) -> Advice:
    """Every legal keep by its average final score, or by its chance of beating the target."""
    if not turn.showing:
        raise IllegalMove("There are no dice to choose from.")
    turn = _plainly(turn)
    moves = turn.moves_from(turn.showing)
    turns = [turn.after(turn.showing, move) for move in moves]
    try:
        exact, worths = True, _exact_worths(turns, target, pause)
    except OverBudget:
        exact, worths = False, _estimated_worths(turns, target, pause)
    order = sorted(set(worths), reverse=target is not None or turn.rules.wins == "highest")
    ranks = {worth: rank for rank, worth in enumerate(order, 1)}
    keeps = [RankedKeep(ranks[worth], move, worth) for move, worth in zip(moves, worths, strict=True)]
    return Advice(exact, tuple(sorted(keeps, key=lambda keep: keep.rank)))


def chance_to_beat(turn: Turn, target: int, pause: Pause = no_pause) -> Fraction | None:
    """The chance of a better score than the target, playing for just that. None past the budget."""
    turn, roll = _plainly(turn), turn.showing
    turns = [turn.after(roll, move) for move in turn.moves_from(roll)] if roll else [turn]
    try:
        return max(_exact_worths(turns, target, pause))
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


def _exact_worths(turns: list[Turn], target: int | None, pause: Pause) -> list[Fraction]:
    rules = turns[0].rules
    graph = graph_from(rules, turns, pause)
    meter = Meter(pause, float("inf") if target is None else SUMS_BUDGET)
    aim = BestAverage(rules, graph, meter) if target is None else BestChance(rules, graph, meter, target)
    return [aim.worth(_so_far(turn)) for turn in meter.each(turns, 30)]


def _estimated_worths(turns: list[Turn], target: int | None, pause: Pause) -> list[Fraction]:
    """Keeps that lead to one place share its sample, so that luck can't put them in the wrong order."""
    rules, meter = turns[0].rules, Meter(pause)
    links = [_so_far(turn) for turn in meter.each(turns, 30)]
    starts = {place: turn for (_, _, place), turn in zip(links, turns, strict=True)}
    player = Simulator(rules, sensible_move, Random(0), meter)
    share = ESTIMATE_BUDGET // len(starts)
    rests = {
        place: sample(player.rests(turn), meter, share, _MOST_SIMULATED) for place, turn in starts.items()
    }

    def worth(times: int, plus: int, counts: Counter[int]) -> Fraction:
        total = 0
        for rest, count in meter.each(counts.items()):
            score = plus + times * rest
            total += count * (score if target is None else beats(rules, score, target))
        return Fraction(total, counts.total())

    return [worth(times, plus, rests[place]) for times, plus, place in links]
