"""Every way that a turn can go, found by playing the engine's steps once from each place."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache, partial
from math import lcm

from classroom_dice.engine.core.dice import Dice
from classroom_dice.engine.core.slow import Job
from classroom_dice.engine.core.steps import Draw
from classroom_dice.engine.matches.mode import odds_rules
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.solver.falls import draws, rolls
from classroom_dice.engine.solver.search_model import Link, Place, SearchModel
from classroom_dice.engine.solver.work import SEARCH_BUDGET, Meter, OverBudget
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.light_tuples import NamedTuple


class Node(NamedTuple):
    """One chance step, and the choice that follows it."""

    links: tuple[Link, ...]
    menus: dict[tuple[int, ...], int]  # the links on offer, by number, and in how many ways that happens
    onward: dict[Place, Turn]  # a turn for each place that the links lead to
    work: int


class Graph(NamedTuple):
    """Every place that a turn can reach, and what can happen there."""

    nodes: dict[Place, Node]  # a place comes after all those that it leads to
    # Chances from a place are whole numbers out of its scale, which is much quicker than fractions.
    scales: dict[Place, int]

    def factors(self, place: Place) -> dict[Place, int]:
        """What brings the scale of each next place up to one that they all share."""
        onward = self.nodes[place].onward
        shared = lcm(*(self.scales[each] for each in onward))
        return {each: shared // self.scales[each] for each in onward}


def graph_from(rules: Rules, turns: Iterable[Turn]) -> Job[Graph]:
    """All that is ahead of turns under `odds_rules`, with no roll showing. Raises OverBudget."""
    wins = "highest" if rules.wins == "lowest" else rules.wins  # Those two share their graphs.
    return _atlas(odds_rules(replace(rules, wins=wins, turns=1))).graph(turns)


class _Atlas:
    """The nodes found so far for one set of rules."""

    def __init__(self, rules: Rules) -> None:
        self._model = SearchModel(rules)
        self._nodes: dict[Place, Node] = {}
        self._too_large: set[tuple[Place, ...]] = set()

    def graph(self, turns: Iterable[Turn]) -> Job[Graph]:
        starts = {self._model.place(turn): turn for turn in turns}
        if tuple(starts) in self._too_large:
            raise OverBudget
        if sum(node.work for node in self._nodes.values()) > SEARCH_BUDGET or len(self._too_large) > 100:
            self._nodes, self._too_large = {}, set()
        graph, meter = Graph({}, {None: 1}), Meter(SEARCH_BUDGET)
        try:
            for place, turn in starts.items():
                yield from self._visit(place, turn, graph, meter)
        except OverBudget:
            self._too_large.add(tuple(starts))
            raise
        return graph

    def _visit(self, place: Place, turn: Turn, graph: Graph, meter: Meter) -> Job[None]:
        if place in graph.scales:
            return
        if node := self._nodes.get(place):
            # It is paid for again, or which answers are exact would depend on what was asked before.
            yield from meter.spend(node.work)
        else:
            node = self._nodes[place] = yield from self._node(turn, meter)
        for onward, later in node.onward.items():
            yield from self._visit(onward, later, graph, meter)
        graph.nodes[place] = node
        graph.scales[place] = sum(node.menus.values()) * lcm(*(graph.scales[each] for each in node.onward))

    def _node(self, turn: Turn, meter: Meter) -> Job[Node]:
        step = turn.step
        return self._draw(turn, step, meter) if isinstance(step, Draw) else self._roll(turn, meter)

    def _draw(self, turn: Turn, draw: Draw, meter: Meter) -> Job[Node]:
        before = meter.spent
        drawn = yield from meter.map(lambda each: each, draws(turn, draw), 10)
        onward = {self._model.place(later): later for later, _ in drawn}
        menus: dict[tuple[int, ...], int] = {(number,): ways for number, (_, ways) in enumerate(drawn)}
        links = tuple((1, 0, self._model.place(later)) for later, _ in drawn)
        return Node(links, menus, onward, meter.spent - before)

    def _roll(self, turn: Turn, meter: Meter) -> Job[Node]:
        before = meter.spent
        links: dict[Link, int] = {}
        numbers: dict[Dice, int] = {}
        menus: dict[tuple[int, ...], int] = {}
        onward: dict[Place, Turn] = {}
        moves_from, last_roll = partial(turn.rule.moves, turn.kept), turn.on_last_roll
        for roll, ways in (yield from rolls(turn, self._model.likeness(turn), meter)).items():
            moves = moves_from(roll, last_roll)
            new = [move for move in moves if move not in numbers]
            yield from meter.spend(6 + len(moves) + (5 + turn.rule.move_work) * len(new))
            for move in new:
                later = turn.after(roll, move)
                link = self._model.link(later, move)
                numbers[move] = links.setdefault(link, len(links))
                onward.setdefault(link[2], later)
            menu = tuple(sorted(set(map(numbers.__getitem__, moves))))
            menus[menu] = menus.get(menu, 0) + ways
        return Node(tuple(links), menus, onward, meter.spent - before)


@lru_cache(maxsize=3)
def _atlas(rules: Rules) -> _Atlas:
    return _Atlas(rules)
