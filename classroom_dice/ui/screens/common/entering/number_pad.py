"""A row of large keys along the bottom, where a child can reach."""

from collections.abc import Sequence

from classroom_dice.drawing.area import Area
from classroom_dice.drawing.facing import keeps_order
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.widgets import Button


@keeps_order
def lay_out(page: Page, area: Area, numbers: Sequence[Button], words: Sequence[Button]) -> None:
    gap = 1.2 if len(numbers) <= 12 else 0.3
    widths = [max(11, button.width(page, 2.6)) for button in words]
    key = min(14, (area.w - sum(widths) - gap * (len(numbers) + len(words))) / len(numbers))
    widths = [key] * len(numbers) + widths
    row = area.centred(sum(widths) + gap * (len(widths) - 1), min(area.h, 12))
    for button, cell in zip([*numbers, *words], row.shared(widths, gap), strict=True):
        size = 2.6 if button in words else page.fitting(button.label, key - 1.8, (5, 4, 3, 2.6))
        button._replace(id=f"pad-{button.id}").draw(page, cell, size, radius=2)
