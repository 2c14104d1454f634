"""The tally spread out, so that each number stands under its die."""

import re
from collections.abc import Iterable, Mapping
from itertools import groupby, pairwise

from classroom_dice.drawing.area import Area
from classroom_dice.lesson.beats.dice_row import Tally
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.ui.screens.common import sum_line
from classroom_dice.ui.toolkit.page import Page

TAIL = 3.65  # from the middle of the last die to the end of "= ?", in capitals
_SPACE = 0.42  # before and after the numbers that have dice, in capitals
_LEAST_SPACE = 0.2


class _Piece(NamedTuple):
    """A part of the tally, and where it stands along the line."""

    tally: Tally
    x: float
    w: float

    @property
    def end(self) -> float:
        return self.x + self.w


class Spread(NamedTuple):
    """A tally in pieces, which fit if they and their dice are all moved along by `shift`."""

    size: float
    pieces: list[_Piece]
    shift: float

    def draw(self, page: Page, area: Area) -> None:
        for tally, x, w in self.pieces:
            sum_line.one_line(page, area._replace(x=x + self.shift, w=w), tally, self.size)


def spread(
    page: Page, area: Area, tally: Tally, middles: Mapping[int, float], sizes: Iterable[float], slack: float
) -> Spread | None:
    """At the first size that fits. `middles` are the dice's, by identity. They can move by `slack`."""
    runs = _runs(tally)
    dice = [die for die, _ in runs if die is not None]
    if not dice or not set(dice) <= middles.keys():
        return None
    # If + stood closer than ×, then 4 + 2 × 1 would read as (4 + 2) × 1.
    space = _SPACE if any(die is not None and " " in part.before for die, part in runs) else _LEAST_SPACE
    for size in sizes:
        pieces = _placed(page, runs, middles, size)
        shift = max(area.x - pieces[0].x, min(0, area.end - pieces[-1].end))
        apart = all(first.end + size * space <= second.x + 0.01 for first, second in pairwise(pieces))
        if apart and abs(shift) <= slack and pieces[-1].end - pieces[0].x <= area.w:
            return Spread(size, pieces, shift)
    return None


def _runs(tally: Tally) -> list[tuple[int | None, Tally]]:
    """What each die brings, with its identity, and what stands before, between and after those."""
    tokens = re.split(r" ([+×−=]) ", sum_line.as_text(tally))  # numbers and signs by turns
    dice = [*tally.dice, *[None] * len(tokens)]
    owners = [dice[at // 2] if dice[at // 2] == dice[(at + 1) // 2] else None for at in range(len(tokens))]
    return [
        (die, sum_line.part(tally, " ".join(token for _, token in run)))
        for die, run in groupby(zip(owners, tokens, strict=True), key=lambda each: each[0])
    ]


def _placed(
    page: Page, runs: list[tuple[int | None, Tally]], middles: Mapping[int, float], size: float
) -> list[_Piece]:
    widths = [sum_line.width(page, tally, size) for _, tally in runs]
    starts = [
        middles[die] - w / 2 if die is not None else 0 for (die, _), w in zip(runs, widths, strict=True)
    ]
    for at, (die, _) in enumerate(runs):
        if die is None:
            after = [starts[at - 1] + widths[at - 1] + size * _SPACE] if at else []
            before = [start - widths[at] - size * _SPACE for start in starts[at + 1 : at + 2]]
            starts[at] = sum(after + before) / len(after + before)
    return [_Piece(tally, x, w) for (_, tally), x, w in zip(runs, starts, widths, strict=True)]
