"""What a link is worth to a player who wants the best average, or to beat a score."""

from collections.abc import Callable
from fractions import Fraction

from classroom_dice.engine.rules.rules import Rules, best_of
from classroom_dice.engine.solver.graph import Graph, Node
from classroom_dice.engine.solver.search_model import Link, Place
from classroom_dice.engine.solver.work import Meter


def beats(rules: Rules, score: int, target: int) -> bool:
    return score > target if rules.wins == "highest" else score < target


def _expected(node: Node, worths: list[int], best: Callable[..., int], meter: Meter) -> int:
    worth = worths.__getitem__
    return sum(ways * best(map(worth, menu)) for menu, ways in meter.each(node.menus.items(), 2))


class BestAverage:
    def __init__(self, rules: Rules, graph: Graph, meter: Meter) -> None:
        self.graph = graph
        self.best = best_of(rules)
        self.worths: dict[Place, list[int]] = {}  # of each link, on one scale for each place
        self._means: dict[Place, int] = {None: 0}
        for place, node in graph.nodes.items():
            factors = graph.factors(place)
            worths = [self._mean(link) * factors[link[2]] for link in meter.each(node.links)]
            self.worths[place], self._means[place] = worths, _expected(node, worths, self.best, meter)

    def worth(self, link: Link) -> Fraction:
        return Fraction(self._mean(link), self.graph.scales[link[2]])

    def pick(self, place: Place, menu: tuple[int, ...]) -> int:
        """A menu is in order, so equals go to the link that was found first."""
        number: int = self.best(menu, key=self.worths[place].__getitem__)
        return number

    def _mean(self, link: Link) -> int:
        times, plus, place = link
        return plus * self.graph.scales[place] + times * self._means[place]


class BestChance:
    def __init__(self, rules: Rules, graph: Graph, meter: Meter, target: int) -> None:
        self._rules, self._graph, self._meter, self._target = rules, graph, meter, target
        self._known: dict[tuple[Place, int], int] = {}

    def worth(self, link: Link) -> Fraction:
        return Fraction(self._ways(link, self._target), self._graph.scales[link[2]])

    def _ways(self, link: Link, target: int) -> int:
        times, plus, place = link
        if not times or plus > target:  # The rest can't change the answer.
            return self._graph.scales[place] * beats(self._rules, plus, target)
        # The rest is a whole number, so its own target can be rounded.
        rest = (target - plus) // times if self._rules.wins == "highest" else -((plus - target) // times)
        if (place, rest) not in self._known:
            node, factors = self._graph.nodes[place], self._graph.factors(place)
            self._meter.spend(5 + len(factors))
            worths = [self._ways(each, rest) * factors[each[2]] for each in self._meter.each(node.links)]
            self._known[place, rest] = _expected(node, worths, max, self._meter)
        return self._known[place, rest]
