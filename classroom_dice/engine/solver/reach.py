"""The scores that any legal play can end on."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import combinations, product
from typing import Any

from classroom_dice.engine.core.dice import Die
from classroom_dice.engine.core.slow import Job
from classroom_dice.engine.core.steps import Draw
from classroom_dice.engine.matches.mode import first_turn, odds_rules
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.solver.falls import draws
from classroom_dice.engine.solver.graph import graph_from
from classroom_dice.engine.solver.search_model import Place, SearchModel
from classroom_dice.engine.solver.work import SUMS_BUDGET, Meter, OverBudget, remembered
from classroom_dice.engine.turns.ties import telling_faces
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.engine.turns.turn_rule import turn_rule
from classroom_dice.light_tuples import NamedTuple


class Reach(NamedTuple):
    """The lowest and highest score."""

    low: int
    high: int
    reached: bool = True  # False where they are only limits that no score passes


def can_score(rules: Rules, score: int) -> Job[bool]:
    """Past the budget, any score within the range passes."""
    low, high, _ = yield from score_range(rules)
    every = yield from _every_score(_easiest(rules))
    return low <= score <= high and (every is None or score in every)


def score_range(rules: Rules) -> Job[Reach]:
    return _range(_easiest(rules))


def _easiest(rules: Rules) -> Rules:
    return odds_rules(turn_rule(odds_rules(rules)).reach_rules())


@remembered
def _range(rules: Rules) -> Job[Reach]:
    if every := (yield from _every_score(rules)):
        return Reach(min(every), max(every))
    if not turn_rule(rules).grows_with_faces:
        return Reach(*turn_rule(rules).bounds(), reached=False)
    return Reach((yield from _extreme(rules, min, Meter())), (yield from _extreme(rules, max, Meter())))


@remembered
def _every_score(rules: Rules) -> Job[set[int] | None]:
    rests: dict[Place, set[int]] = {None: {0}}
    meter = Meter(SUMS_BUDGET)
    try:
        for place, node in (yield from graph_from(rules, [first_turn(rules)])).nodes.items():
            rests[place] = set()
            for times, plus, onward in node.links:
                yield from meter.spend(1 + len(rests[onward]) // 8)
                rests[place].update([plus + times * rest for rest in rests[onward]])
    except OverBudget:
        return None
    return rests[SearchModel(rules).place(first_turn(rules))]


def _extreme(rules: Rules, best: Callable[..., Any], meter: Meter) -> Job[int]:
    """For games too large to list, whose scores grow with their faces.

    More points so far never lower the final score there, so only the best turn for each hand is played on.
    """
    step = (first := first_turn(rules)).step
    turns = (
        (yield from meter.map(lambda each: each[0], draws(first, step), 10))
        if isinstance(step, Draw)
        else [first]
    )
    ends = []
    while turns:
        leaders: dict[tuple[str, ...], tuple[int, Turn]] = {}
        faces: dict[tuple[int, int], tuple[int, int] | None] = {}
        for turn in turns:
            for size in range(1, len(turn.hand) + 1):
                if (len(turn.hand), size) not in faces:
                    faces[len(turn.hand), size] = yield from _extreme_faces(turn, size, best, meter)
                for later in _keeps_of(turn, size, faces[len(turn.hand), size]):
                    yield from meter.spend(30)
                    hand, score = tuple(sorted(later.hand)), later.score
                    if hand not in leaders or best(score, leaders[hand][0]) != leaders[hand][0]:
                        leaders[hand] = score, later
        ends += [score for hand, (score, _) in leaders.items() if not hand]
        turns = [turn for hand, (_, turn) in leaders.items() if hand]
    return int(best(ends))


def _keeps_of(turn: Turn, size: int, faces: tuple[int, int] | None) -> Iterator[Turn]:
    """After each keep of this size, where the kept dice show the first face and the rest the second."""
    hand = sorted(turn.hand)
    for colours in dict.fromkeys(combinations(hand, size)):
        if faces:
            move = tuple([Die(faces[0], colour) for colour in colours])
            rest = (Counter(hand) - Counter(colours)).elements()
            yield turn.after(move + tuple([Die(faces[1], colour) for colour in rest]), move)


def _extreme_faces(
    turn: Turn, size: int, best: Callable[..., Any], meter: Meter
) -> Job[tuple[int, int] | None]:
    """The most extreme face for this many kept dice, and one for the others that makes the keep legal."""
    legal = []
    for face, other in product(telling_faces(turn.rules), repeat=2):
        yield from meter.spend(15)
        move = (Die(face),) * size
        if move in turn.moves_from(move + (Die(other),) * (len(turn.hand) - size)):
            legal.append((face, other))
    pair: tuple[int, int] | None = best(
        legal, key=lambda pair: 0 if pair[0] in turn.rules.zero_faces else pair[0], default=None
    )
    return pair
