"""What a link is worth to a player who wants the best average, or to beat a score."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial

from classroom_dice.engine.core.slow import Job
from classroom_dice.engine.rules.rules import Rules, beats, best_of
from classroom_dice.engine.solver.graph import Graph, Node
from classroom_dice.engine.solver.search_model import Link, Place
from classroom_dice.engine.solver.work import Meter
from classroom_dice.engine.turns.turn_rule import turn_rule


def _expected(node: Node, worths: list[int], best: Callable[..., int], meter: Meter) -> Job[int]:
    worth = worths.__getitem__
    return sum(
        (yield from meter.map(lambda each: each[1] * best(map(worth, each[0])), node.menus.items(), 2))
    )


class BestAverage:
    """The best play for the average score, from every place in a graph."""

    def __init__(self, rules: Rules, graph: Graph) -> None:
        self.graph = graph
        self._best = best_of(rules)
        self._worths: dict[Place, list[int]] = {}  # of each link, on one scale for each place
        self._means: dict[Place, int] = {None: 0}

    @classmethod
    def solved(cls, rules: Rules, graph: Graph, meter: Meter) -> Job["BestAverage"]:
        aim = cls(rules, graph)
        for place, node in graph.nodes.items():
            worths = yield from meter.map(partial(aim._scaled, graph.factors(place)), node.links)
            aim._worths[place] = worths
            aim._means[place] = yield from _expected(node, worths, aim._best, meter)
        return aim

    def worth(self, link: Link) -> Fraction:
        return Fraction(self._mean(link), self.graph.scales[link[2]])

    def pick(self, place: Place, menu: tuple[int, ...]) -> int:
        """A menu is in order, so equals go to the link that was found first."""
        number: int = self._best(menu, key=self._worths[place].__getitem__)
        return number

    def _scaled(self, factors: dict[Place, int], link: Link) -> int:
        return self._mean(link) * factors[link[2]]

    def _mean(self, link: Link) -> int:
        times, plus, place = link
        return plus * self.graph.scales[place] + times * self._means[place]


class BestChance:
    """The best play for beating a target."""

    def __init__(self, rules: Rules, graph: Graph, meter: Meter, target: int) -> None:
        self._rules, self._graph, self._meter, self._target = rules, graph, meter, target
        self._never_negative = turn_rule(rules).bounds()[0] >= 0
        self._known: dict[tuple[Place, int], int] = {}

    def worth(self, link: Link) -> Job[Fraction]:
        [ways] = yield from self._ways([link], self._target)
        return Fraction(ways, self._graph.scales[link[2]])

    def _ways(self, links: Sequence[Link], target: int) -> Job[list[int]]:
        """For each link, the ways of beating the target, on the scale of the place that it leads to."""
        found = []
        for times, plus, place in links:
            yield from self._meter.spend(1)
            if not times or (plus > target and self._never_negative):  # The rest can't change the answer.
                found.append(self._graph.scales[place] * beats(self._rules, plus, target))
                continue
            # The rest is a whole number, so its own target can be rounded.
            rest = (target - plus) // times if self._rules.wins == "highest" else -((plus - target) // times)
            if (place, rest) not in self._known:
                self._known[place, rest] = yield from self._ways_from(place, rest)
            found.append(self._known[place, rest])
        return found

    def _ways_from(self, place: Place, target: int) -> Job[int]:
        node, factors = self._graph.nodes[place], self._graph.factors(place)
        yield from self._meter.spend(5 + len(factors))
        ways = yield from self._ways(node.links, target)
        worths = [each * factors[link[2]] for each, link in zip(ways, node.links, strict=True)]
        return (yield from _expected(node, worths, max, self._meter))
