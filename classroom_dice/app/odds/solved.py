"""The exact odds, ready for the chart."""

from fractions import Fraction
from typing import NamedTuple

from classroom_dice.engine import solver
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.solver.work import Pause
from classroom_dice.lesson.odds import chart
from classroom_dice.lesson.odds.chart import Group, Series


class Solved(NamedTuple):
    groups: list[Group]
    series: list[Series]
    exact: list[bool]
    likeliest: list[int]
    played: str


def solve(games: tuple[tuple[str, Rules], ...], pause: Pause) -> Solved:
    """The odds of each set of rules, on one axis."""
    odds = [solver.odds(rules, pause) for _, rules in games]
    ends = [end for _, rules in games for end in solver.score_range(rules, pause)]
    groups = chart.groups_for([each.distribution for each in odds], min(ends), max(ends))
    series = [
        chart.series(name, each.distribution, groups, pause)
        for (name, _), each in zip(games, odds, strict=True)
    ]
    most = max(odds[0].distribution.values())
    likeliest = [score for score, chance in odds[0].distribution.items() if chance == most]
    return Solved(groups, series, [each.exact for each in odds], likeliest, odds[0].played)


def fair_share(sides: int) -> dict[int, Fraction]:
    return dict.fromkeys(range(1, sides + 1), Fraction(1, sides))
