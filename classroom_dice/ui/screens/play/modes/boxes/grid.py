"""One grid: its boxes and signs, a tick or what it makes, and then its bins."""

from dataclasses import replace

from classroom_dice.drawing.area import Area
from classroom_dice.engine.core.expressions import value
from classroom_dice.engine.rules.grids import grid_of
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.turns.boxes import GridTurn
from classroom_dice.engine.turns.turn_rule import turn_rule
from classroom_dice.lesson.modes.boxes import BoxHint
from classroom_dice.messages import number, tr
from classroom_dice.ui.screens.common.frame import SCORE, SMALL
from classroom_dice.ui.toolkit.page import Page

_SIGN, _BEFORE_BINS = 0.75, 0.4  # in boxes
_LARGEST = 27
_TALL = 1.16  # a box's height, in widths


class GridView:
    """Room for the longest answer is always left, so that the boxes never move."""

    def __init__(self, page: Page, rules: Rules) -> None:
        self._page, self._bins, self._grid = page, rules.bins, grid_of(rules.boxes)
        self._is_a_sum = len(self._grid.parts) > 1
        ends = turn_rule(replace(rules, wins="highest")).bounds()
        self._longest = max((f"= {number(end)}" for end in ends), key=len) if self._is_a_sum else "✓"
        self._widths = [_SIGN if isinstance(part, str) else len(part) for part in self._grid.parts]

    def _tail(self, side: float) -> float:
        return self._page.width(self._longest, _answer_size(side), True) + 2.4

    def width(self, side: float) -> float:
        return side * (sum(self._widths) + self._bins + _BEFORE_BINS * bool(self._bins)) + self._tail(side)

    def signs_and_cells(self, area: Area) -> tuple[list[Area], Area]:
        """Draws the signs. Returns the place of each box, and the room for the answer.

        The bins come after that, or their digits would seem to be part of the equation.
        """
        side = min(_LARGEST, area.h / 1.02)
        while self.width(side) > area.w and side > 1:
            side *= 0.98
        self._side = side
        row = area.centred(self.width(side), min(area.h, max(7, side * _TALL)))
        line, rest = row.cut_start(side * sum(self._widths))
        cells = []
        for part, room in zip(self._grid.parts, line.shared(self._widths), strict=True):
            if isinstance(part, str):
                self._page.text(room, part, max(SMALL, side * 0.5), align="centre", bold=True)
            else:
                cells += room.columns(len(part))
        cells += row.cut_end(side * self._bins)[0].columns(self._bins) if self._bins else []
        return [cell.inset(side * 0.03, 0) for cell in cells], rest.cut_start(self._tail(side))[0]

    def box(
        self,
        cell: Area,
        box: int,
        digit: int | None,
        offered: bool = False,
        hint: BoxHint | None = None,
        fleeting: bool = False,
    ) -> None:
        page, theme, is_a_bin = self._page, self._page.theme, box >= self._grid.boxes
        edge = theme.accent if offered else theme.greyed if is_a_bin else theme.ink
        page.box(cell, theme.card if is_a_bin else theme.page, cell.w * 0.16, edge, 0.8 if offered else 0.45)
        inside = cell.inset(0.6) if cell.w > 6 else cell
        if hint and self._hint(inside, hint, offered):
            return
        if is_a_bin and page.width(tr("Bin"), SMALL) <= inside.w and (digit is None or cell.h >= 12):
            label, cell = inside.cut_bottom(inside.h if digit is None else 5)
            page.text(label, tr("Bin"), SMALL, theme.soft, "centre")
        if digit is not None:
            colour = theme.accent if offered else theme.soft if is_a_bin else theme.tints[0]
            size = max(SMALL, cell.w * (0.4 if is_a_bin else 0.64))
            with page.fleeting(fleeting):
                page.text(cell, number(digit), size, colour, "centre", True, "digit")

    def _hint(self, area: Area, hint: BoxHint, offered: bool) -> bool:
        """A star for the best, and the average if it fits. False where that leaves nothing to show."""
        page, theme = self._page, self._page.theme
        fits = page.width(hint.average, SMALL) <= area.w and area.h >= 9
        if fits:
            words, area = area.cut_bottom(max(5, area.h * 0.42))
            page.text(
                words, hint.average, SMALL, theme.accent if offered else theme.soft, "centre", id="hint"
            )
        if hint.best:
            page.icon(area.inset(0.5), "star", theme.accent, "best-box")
        return fits or hint.best

    def tick(self, tail: Area) -> None:
        self._page.text(tail, "✓", _answer_size(self._side), self._page.theme.tints[2], "centre", True)

    def answer(self, tail: Area, grid: GridTurn, known: bool, lit: bool) -> None:
        if self._is_a_sum and (known or lit):
            words = f"= {number(value(grid.made)) if known else '?'}"
            colour = self._page.theme.accent if lit else None
            with self._page.fleeting():
                self._page.text(
                    tail.cut_start(2)[1], words, _answer_size(self._side), colour, bold=True, id="made"
                )


def _answer_size(side: float) -> float:
    return max(SCORE, side * 0.46)
