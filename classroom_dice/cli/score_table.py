"""The table with a bar chart that `odds` and `simulate` print."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

_BAR = 36


def per_cent(share: Fraction) -> str:
    """Never 0% for what can happen, or 100% for what may not."""
    if 0 < share < Fraction(1, 100_000):
        return "<0.001%"
    return ">99.999%" if Fraction(99_999, 100_000) < share < 1 else f"{float(share):.3%}"


def table(
    shares: Mapping[int, Fraction], lowest_wins: bool, headings: Sequence[str], more: Mapping[int, object]
) -> Iterator[str]:
    """A line for each score, in plain ASCII. `headings` name the share and the column of `more`."""
    rows = [["Score", headings[0], "At most" if lowest_wins else "At least", *headings[1:]]]
    below = Fraction(0)
    for score, share in shares.items():
        so_far = below + share if lowest_wins else 1 - below
        rows.append([str(score), per_cent(share), per_cent(so_far), *([str(more[score])] if more else [])])
        below += share
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    tallest = float(max(shares.values()))
    bars = ["", *("#" * round(_BAR * float(share) / tallest) for share in shares.values())]
    for row, bar in zip(rows, bars, strict=True):
        yield "  ".join([*map(str.rjust, row, widths), bar]).rstrip()
