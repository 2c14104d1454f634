"""The same numbers as a table."""

from collections.abc import Sequence
from math import ceil

from classroom_dice.drawing.area import Area
from classroom_dice.ui.screens.common.frame import SMALL
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Screen

_ROW = 5.9


def lay_out(page: Page, screen: Screen, area: Area, columns: dict[str, Sequence[str]]) -> None:
    """Long tables run on in blocks side by side, and then page."""
    widths = [
        max(page.width(words, SMALL, True) for words in (title, *cells)) + 3
        for title, cells in columns.items()
    ]
    count, down = len(next(iter(columns.values()))), max(1, int(area.h // _ROW) - 1)
    room = area.w if count <= down * (area.w // (sum(widths) + 2)) else area.w - widgets.ARROWS
    blocks = max(1, min(ceil(count / down), int(room // (sum(widths) + 2))))
    shown, area = widgets.paged(page, screen, "table", area, count, blocks * down, 0)
    down = ceil(len(shown) / blocks)
    area = area.centred(min(area.w, blocks * sum(widths) * 1.3), area.h)
    for number, block in enumerate(area.columns(blocks, 2)):
        head, body = block.cut_top(_ROW)
        for title, cell in zip(columns, head.shared(widths), strict=True):
            page.text(cell.inset(1.2, 0), title, SMALL, page.theme.accent, "end", bold=True)
        for place, index in enumerate(shown[number * down :][:down]):
            row, body = body.cut_top(_ROW)
            if place % 2 == 0:
                page.box(row, page.theme.raised, 1)
            for at, (cells, cell) in enumerate(zip(columns.values(), row.shared(widths), strict=True)):
                page.text(cell.inset(1.2, 0), cells[index], SMALL, align="end", bold=at == 0)
