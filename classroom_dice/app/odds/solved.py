"""The exact odds, ready for the chart."""

from typing import NamedTuple

from classroom_dice.engine.core.slow import Job
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.solver.distribution import odds
from classroom_dice.engine.solver.reach import score_range
from classroom_dice.lesson.odds import chart
from classroom_dice.lesson.odds.chart import Group, Series


class Solved(NamedTuple):
    """`series` and `exact` have an entry for each game; the rest is about the first."""

    groups: list[Group]
    series: list[Series]
    exact: list[bool]
    likeliest: list[int]
    played: str


def solve(games: tuple[tuple[str, Rules], ...]) -> Job[Solved]:
    """The odds of each set of rules, on one axis."""
    found, ends, series = [], [], []
    for _, rules in games:
        found.append((yield from odds(rules)))
        low, high, reached = yield from score_range(rules)
        ends += [low, high] if reached else [*found[-1].distribution]
    groups = chart.groups_for([each.distribution for each in found], min(ends), max(ends))
    for (name, _), each in zip(games, found, strict=True):
        series.append((yield from chart.series(name, each.distribution, groups)))
    most = max(found[0].distribution.values())
    likeliest = [score for score, chance in found[0].distribution.items() if chance == most]
    return Solved(groups, series, [each.exact for each in found], likeliest, found[0].played)
