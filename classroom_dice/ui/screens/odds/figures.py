"""What the odds screen says about its numbers."""

from collections.abc import Sequence

from classroom_dice.lesson.odds import chart
from classroom_dice.lesson.odds.chart import Group, Series
from classroom_dice.lesson.wording import phrases
from classroom_dice.lesson.wording.chance_words import decimal, one_in, per_cent
from classroom_dice.messages import number, tr


def about_a_bar(group: Group, index: int, series: Series, kind: str) -> list[str]:
    """Ways to put it, the fullest first. `kind` is counted, exact or estimate."""
    share = series.shares[index]
    chance = tr("about {share}", share=per_cent(share)) if kind == "estimate" else per_cent(share)
    short = tr("{score}: {chance}", score=group.label, chance=chance)
    counted = tr("{done} of {all}", done=series.weights[index], all=sum(series.weights))
    fraction = {"counted": counted, "exact": str(share)}.get(kind)
    return [
        " · ".join(filter(None, parts))
        for parts in ((short, fraction, one_in(share)), (short, one_in(share)), (short,))
    ]


def summary(odds: Series, likeliest: Sequence[int]) -> str:
    if len(likeliest) > 3:
        return tr("Average {score}", score=decimal(odds.mean))
    return tr(
        "Average {mean} · likeliest score {scores}", mean=decimal(odds.mean), scores=phrases.listed(likeliest)
    )


def columns(
    groups: Sequence[Group], seen: Series, odds: Series | None, exact: bool, at_least: bool
) -> dict[str, Sequence[str]]:
    table: dict[str, Sequence[str]] = {tr("Score"): [group.label for group in groups]}
    if any(seen.weights):
        table[seen.name] = [number(int(weight)) for weight in seen.weights]
    for title, shares in (
        (tr("Exactly") if exact else tr("Estimate"), odds.shares if odds else None),
        (
            tr("At least") if at_least else tr("At most"),
            chart.running(odds.shares, at_least) if odds else None,
        ),
    ):
        table[title] = (
            [per_cent(share, in_a_table=True) for share in shares] if shares else ["?"] * len(groups)
        )
    return table
