"""The exact odds, ready for the chart."""

from classroom_dice.engine.core.slow import Job
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.lesson.modes import lesson_of
from classroom_dice.lesson.odds import chart
from classroom_dice.lesson.odds.chart import Group, Series
from classroom_dice.lesson.odds.model import OddsModel
from classroom_dice.light_tuples import NamedTuple


class Solved(NamedTuple):
    """`series` and `exact` have an entry for each game; the rest is about the first."""

    groups: list[Group]
    series: list[Series]
    exact: list[bool]
    likeliest: list[int]
    played: str
    summary: str


def model_of(rules: Rules) -> OddsModel:
    return lesson_of(rules).odds_model(rules)


def solve(games: tuple[tuple[str, Rules], ...]) -> Job[Solved]:
    """The odds of each set of rules, on one axis."""
    found, ends, series = [], [], []
    models = [model_of(rules) for _, rules in games]
    for model in models:
        found.append((yield from model.odds()))
        ends += yield from model.ends(found[-1])
    groups = chart.groups_for([each.distribution for each in found], min(ends), max(ends))
    groups[-1] = groups[-1]._replace(or_more=models[0].open_ended)
    for (name, _), each in zip(games, found, strict=True):
        series.append((yield from chart.series(name, each.distribution, groups)))
    most = max(found[0].distribution.values())
    likeliest = [score for score, chance in found[0].distribution.items() if chance == most]
    return Solved(
        groups,
        series,
        [each.exact for each in found],
        likeliest,
        found[0].played,
        models[0].summary(found[0]),
    )
