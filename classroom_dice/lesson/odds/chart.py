"""Scores gathered into the bars of a chart."""

from bisect import bisect
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import accumulate, count

from classroom_dice.engine.core.slow import Job
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import number, tr

_MOST_SINGLES = 37
_MOST_GROUPS = 18
_BODY = 0.98  # beyond this share, a long thin tail becomes one bar


class Group(NamedTuple):
    """The scores that one bar stands for."""

    low: int
    high: int
    or_more: bool = False

    @property
    def label(self) -> str:
        low, high = number(self.low), number(self.high)
        if self.or_more:
            return tr("{low}+", low=low)
        if low == high:
            return low
        # A dash would be lost among minus signs.
        return tr("{low} to {high}", low=low, high=high) if self.low < 0 else f"{low}–{high}"


class Series(NamedTuple):
    """Results or odds: how much weight each group has."""

    name: str
    weights: Sequence[Fraction]
    mean: Fraction

    @property
    def shares(self) -> list[Fraction]:
        total = sum(self.weights) or 1
        return [weight / total for weight in self.weights]


def groups_for(distributions: Sequence[Mapping[int, Fraction]], low: int, high: int) -> list[Group]:
    if high - low < _MOST_SINGLES:
        return [Group(score, score) for score in range(low, high + 1)]
    body_end = max(map(_body_end, distributions))
    end = high if high - low < 2 * (body_end - low) else max(body_end, low + _MOST_GROUPS)
    width = next(width for width in round_numbers() if end // width - low // width < _MOST_GROUPS)
    starts = range(low // width * width, min(high, end + width) + 1, width)
    return [Group(start, high if start == starts[-1] else start + width - 1) for start in starts]


def _body_end(distribution: Mapping[int, Fraction]) -> int:
    so_far = accumulate(map(float, distribution.values()))
    return next(score for score, share in zip(distribution, so_far, strict=True) if share >= _BODY)


def round_numbers() -> Iterator[int]:
    return (digit * 10**power for power in count() for digit in (1, 2, 5))


def series(
    name: str,
    weights: Mapping[int, Fraction] | Mapping[int, int],
    groups: Sequence[Group],
) -> Job[Series]:
    starts = [group.low for group in groups]
    sums: list[Fraction | int] = [0] * len(groups)
    points: Fraction | int = 0
    for score, weight in weights.items():
        yield
        points += score * weight
        sums[max(0, bisect(starts, score) - 1)] += weight
    mean = Fraction(points) / (sum(sums) or 1)
    return Series(name, list(map(Fraction, sums)), mean)


def running(shares: Sequence[Fraction], at_least: bool) -> list[Fraction]:
    return list(accumulate(shares[::-1]))[::-1] if at_least else list(accumulate(shares))
