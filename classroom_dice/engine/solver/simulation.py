"""Turns played through the rules on random dice."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice
from random import Random

from classroom_dice.engine.core.dice import COLOURS, Dice, Die
from classroom_dice.engine.core.slow import Job
from classroom_dice.engine.core.steps import Draw
from classroom_dice.engine.matches.mode import first_turn, odds_rules
from classroom_dice.engine.rules.rules import Rules, best_of
from classroom_dice.engine.solver.aims import BestAverage
from classroom_dice.engine.solver.graph import graph_from
from classroom_dice.engine.solver.search_model import Place, SearchModel
from classroom_dice.engine.solver.work import Meter, OverBudget
from classroom_dice.engine.turns.turn import Turn

Policy = Callable[[Turn, Dice, tuple[Dice, ...]], Dice]
_Result = tuple[int, int, "_Stop | None"]
_MOST_REMEMBERED = 200_000
_LIKELY_TO_RECUR = 50_000  # A hand with more rolls than this seldom sees one twice.


def scores(rules: Rules, random: Random) -> Job[Iterator[int]]:
    """Scores without end, played as `odds` says. Each is the best of the rules' number of turns."""
    rules = odds_rules(rules)
    policy = yield from policy_of(rules, (yield from best_play(rules)), Meter())
    turns = Simulator(rules, policy, random, Meter()).rests(first_turn(rules))
    return turns if rules.turns == 1 else map(best_of(rules), *[turns] * rules.turns)


def best_play(rules: Rules) -> Job[BestAverage | None]:
    try:
        graph = yield from graph_from(rules, [first_turn(rules)])
    except OverBudget:
        return None
    return (yield from BestAverage.solved(rules, graph, Meter()))


def sensible_move(turn: Turn, roll: Dice, moves: tuple[Dice, ...]) -> Dice:
    return turn.rule.ranked(turn.kept, roll, moves)[0]


def policy_of(rules: Rules, aim: BestAverage | None, meter: Meter) -> Job[Policy]:
    """The best play where it is known, and the turn rule's rule of thumb where it is not."""
    if aim is None:
        return sensible_move
    model = SearchModel(rules)
    numbers = {}
    for place, node in aim.graph.nodes.items():
        yield from meter.spend(len(node.links))
        numbers[place] = {link: number for number, link in enumerate(node.links)}
    known: dict[tuple[Place, Dice], int] = {}

    def best_move(turn: Turn, roll: Dice, moves: tuple[Dice, ...]) -> Dice:
        place = model.place(turn)
        offered = {}
        for move in moves:
            if (number := known.get((place, move))) is None:
                meter.spent += 8
                number = numbers[place][model.link(turn.after(roll, move), move)]
                if len(known) < _MOST_REMEMBERED:
                    known[place, move] = number
            offered[number] = move
        return offered[aim.pick(place, tuple(sorted(offered)))]

    return best_move


class _Stop:
    """A place, and what the rules made of each roll that has come up there."""

    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        self.draw = step if isinstance(step := turn.step, Draw) else None
        self.hand = sorted(turn.hand)
        self.rolls: int = len(turn.rules.die) ** len(self.hand)
        self.results: dict[object, _Result] = {}


class Simulator:
    """Plays turns by a policy, and remembers what each roll led to."""

    def __init__(self, rules: Rules, policy: Policy, random: Random, meter: Meter) -> None:
        self._policy, self._random, self._meter = policy, random, meter
        self._model = SearchModel(rules)
        self._stops: dict[Place, _Stop] = {}
        self._remembered = 0
        self._faces = {colour: [Die(face, colour) for face in rules.die] for colour in COLOURS}

    def rests(self, turn: Turn) -> Iterator[int]:
        """What the rest of this turn comes to, played again and again. It has no roll showing."""
        start = self._stop(self._model.place(turn), turn)
        below, meter = self._random.randrange, self._meter
        while True:
            stop, factor, score = start, 1, 0
            while stop:
                if stop.draw:
                    times, plus, stop = self._draw(stop, stop.draw)
                else:
                    fall = below(stop.rolls)
                    times, plus, stop = stop.results.get(fall) or self._roll(stop, fall)
                score += factor * plus
                factor *= times
            meter.spent += 6
            yield score

    def _stop(self, place: Place, turn: Turn) -> _Stop | None:
        if place is not None and place not in self._stops:
            self._meter.spent += 10
            self._stops[place] = _Stop(turn)
        return self._stops.get(place)

    def _draw(self, stop: _Stop, draw: Draw) -> _Result:
        self._meter.spent += 15
        later = stop.turn._replace(drawn=draw.sample(self._random).colours)
        return 1, 0, self._stop(self._model.place(later), later)

    def _roll(self, stop: _Stop, fall: int) -> _Result:
        """`fall` has a digit for each die, to the base of its number of faces."""
        dice, digits = [], fall
        for colour in stop.hand:
            digits, face = divmod(digits, len(self._faces[colour]))
            dice.append(self._faces[colour][face])
        roll = tuple(sorted(dice))
        self._meter.spent += 4
        result = stop.results.get(roll) or self._play(stop.turn, roll)
        if stop.rolls <= _LIKELY_TO_RECUR and self._remembered < _MOST_REMEMBERED:
            stop.results[fall] = stop.results[roll] = result
            self._remembered += 1
        return result

    def _play(self, turn: Turn, roll: Dice) -> _Result:
        moves = turn.moves_from(roll)
        self._meter.spent += 16 + turn.rule.move_work * (2 + len(moves))
        move = moves[0] if len(moves) == 1 else self._policy(turn, roll, moves)
        later = turn.after(roll, move)
        times, plus, place = self._model.link(later, move)
        return times, plus, self._stop(place, later)


def sample(rests: Iterator[int], meter: Meter, work: int, most: int) -> Job[Counter[int]]:
    """As many as this much work allows, and at least one."""
    counts: Counter[int] = Counter()
    enough = meter.spent + work
    for rest in islice(rests, most):
        counts[rest] += 1
        yield from meter.spend(0)
        if meter.spent >= enough:
            break
    return counts
