"""What the odds screen says about its numbers."""

from collections.abc import Sequence

from classroom_dice.lesson.odds import chart
from classroom_dice.lesson.odds.chart import Group, Series
from classroom_dice.lesson.wording import phrases
from classroom_dice.lesson.wording.chance_words import decimal, one_in, per_cent
from classroom_dice.messages import number


def about_a_bar(group: Group, index: int, series: Series, kind: str) -> list[str]:
    """Ways to put it, the fullest first. `kind` is counted, exact or estimate."""
    share = series.shares[index]
    short = f"{group.label}: {'about ' * (kind == 'estimate')}{per_cent(share)}"
    fraction = {"counted": f"{series.weights[index]} of {sum(series.weights)}", "exact": str(share)}.get(kind)
    return [
        " · ".join(filter(None, parts))
        for parts in ((short, fraction, one_in(share)), (short, one_in(share)), (short,))
    ]


def summary(odds: Series, likeliest: Sequence[int]) -> str:
    average = f"Average {decimal(odds.mean)}"
    return (
        f"{average} · likeliest score {phrases.listed(map(number, likeliest))}"
        if len(likeliest) <= 3
        else average
    )


def columns(
    groups: Sequence[Group], seen: Series, odds: Series | None, exact: bool, at_least: bool
) -> dict[str, Sequence[str]]:
    table: dict[str, Sequence[str]] = {"Score": [group.label for group in groups]}
    if any(seen.weights):
        table[seen.name] = [number(int(weight)) for weight in seen.weights]
    for title, shares in (
        ("Exactly" if exact else "Estimate", odds.shares if odds else None),
        ("At least" if at_least else "At most", chart.running(odds.shares, at_least) if odds else None),
    ):
        table[title] = (
            [per_cent(share).replace("under ", "<").replace("over ", ">") for share in shares]
            if shares
            else ["?"] * len(groups)
        )
    return table
