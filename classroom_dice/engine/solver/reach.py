"""The scores that any legal play can end on."""

from collections.abc import Callable, Iterator
from itertools import combinations
from typing import Any

from classroom_dice.engine.core.dice import Die
from classroom_dice.engine.core.steps import Draw
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.solver.falls import draws
from classroom_dice.engine.solver.graph import graph_from
from classroom_dice.engine.solver.search_model import Place, SearchModel, odds_rules, with_same_scores
from classroom_dice.engine.solver.work import SUMS_BUDGET, Meter, OverBudget, Pause, no_pause, remembered
from classroom_dice.engine.turns.ties import telling_faces
from classroom_dice.engine.turns.turn import Turn


def can_score(rules: Rules, score: int, pause: Pause = no_pause) -> bool:
    """Past the budget, any score within the range passes."""
    lowest, highest = score_range(rules, pause)
    every = _every_score(with_same_scores(odds_rules(rules)), pause)
    return lowest <= score <= highest and (every is None or score in every)


def score_range(rules: Rules, pause: Pause = no_pause) -> tuple[int, int]:
    return _range(with_same_scores(odds_rules(rules)), pause)


@remembered
def _range(rules: Rules, pause: Pause) -> tuple[int, int]:
    if every := _every_score(rules, pause):
        return min(every), max(every)
    return _extreme(rules, min, Meter(pause)), _extreme(rules, max, Meter(pause))


@remembered
def _every_score(rules: Rules, pause: Pause) -> set[int] | None:
    rests: dict[Place, set[int]] = {None: {0}}
    meter = Meter(pause, SUMS_BUDGET)
    try:
        for place, node in graph_from(rules, [Turn(rules)], pause).nodes.items():
            rests[place] = set()
            for times, plus, onward in node.links:
                meter.spend(1 + len(rests[onward]) // 8)
                rests[place].update([plus + times * rest for rest in rests[onward]])
    except OverBudget:
        return None
    return rests[SearchModel(rules).place(Turn(rules))]


def _extreme(rules: Rules, best: Callable[..., Any], meter: Meter) -> int:
    """For games too large to list. More points never lower a score, so one turn stands for each hand."""
    step = (first := Turn(rules)).step
    turns = [turn for turn, _ in meter.each(draws(first, step), 10)] if isinstance(step, Draw) else [first]
    ends = []
    while turns:
        leaders: dict[tuple[str, ...], tuple[int, Turn]] = {}
        faces: dict[tuple[int, int], tuple[int, int] | None] = {}
        for turn in turns:
            for later in meter.each(_extreme_keeps(turn, best, faces, meter), 30):
                hand, score = tuple(sorted(later.hand)), later.score
                if hand not in leaders or best(score, leaders[hand][0]) != leaders[hand][0]:
                    leaders[hand] = score, later
        ends += [score for hand, (score, _) in leaders.items() if not hand]
        turns = [turn for hand, (_, turn) in leaders.items() if hand]
    return int(best(ends))


def _extreme_keeps(
    turn: Turn, best: Callable[..., Any], faces: dict[tuple[int, int], tuple[int, int] | None], meter: Meter
) -> Iterator[Turn]:
    """The turn after keeping each part of its hand, on the most extreme face that allows it."""
    hand = sorted(turn.hand)
    for size in range(1, len(hand) + 1):
        if (len(hand), size) not in faces:
            faces[len(hand), size] = _extreme_faces(turn, size, best, meter)
        if pair := faces[len(hand), size]:
            for colours in dict.fromkeys(combinations(hand, size)):
                left = hand.copy()
                for colour in colours:
                    left.remove(colour)
                move = tuple([Die(pair[0], colour) for colour in colours])
                yield turn.after(move + tuple([Die(pair[1], colour) for colour in left]), move)


def _extreme_faces(turn: Turn, size: int, best: Callable[..., Any], meter: Meter) -> tuple[int, int] | None:
    """A face for this many kept dice, and one for the others that makes the keep legal."""
    faces, others = telling_faces(turn.rules), len(turn.hand) - size
    legal = [
        (face, other)
        for face in faces
        for other in meter.each(faces, 15)
        if (move := (Die(face),) * size) in turn.moves_from(move + (Die(other),) * others)
    ]
    pair: tuple[int, int] | None = best(
        legal, key=lambda pair: 0 if pair[0] in turn.rules.zero_faces else pair[0], default=None
    )
    return pair
