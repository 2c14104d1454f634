"""The two dice and the pot that they fill."""

from classroom_dice.drawing.area import Area
from classroom_dice.lesson.beats.dice_row import Tally
from classroom_dice.messages import tr
from classroom_dice.ui.screens.common import sum_line
from classroom_dice.ui.screens.common.frame import SCORE, SMALL, TOUCH
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.widgets import Button

DICE_WIDTH = 2.14  # of both dice, in sides of one
_BAND = 11.6
_LEAST_WIDTH = 68
_GAP = 1.4


def split(page: Page, area: Area) -> tuple[Area, Area]:
    """The places of the dice and of the pot, which goes below or beside them: whichever makes them larger."""
    band, above = area.cut_bottom(page.roomy(_BAND), _GAP)
    side = min(area.h, (area.w - _LEAST_WIDTH) / DICE_WIDTH - _GAP)
    if above.h > side:
        return above.centred(above.h * DICE_WIDTH, above.h), band
    return area._replace(h=side).cut_start(side * DICE_WIDTH, side * (DICE_WIDTH - 2))


def lay_out(page: Page, area: Area, tally: Tally | None, button: Button | None) -> None:
    page.box(area, page.theme.card, 3)
    inside, high = area.inset(2, 0.6), page.roomy(TOUCH)
    one_line = inside.h < high + 10
    head, below = (inside, inside) if one_line else inside.cut_top(high + 2)
    icon, head = head.cut_start(7.4, 1.2)
    page.icon(icon, "pot", page.theme.accent)
    if button:
        size = page.fitting(button.label, 29, (SMALL,))
        cell, head = head.cut_end(button.width(page, size) - 1.5, 1.4)
        button.draw(page, cell.centred(cell.w, high), size, radius=high / 2, on_card=True)
    # Where there is no room for the name, the picture says it.
    name = tr("The pot") if page.width(tr("The pot"), SMALL, True) <= head.w else ""
    label = page.text(head, name, page.fitting(name, head.w, (SCORE, SMALL), True), bold=True)
    if tally:
        place = head.cut_start(label.w, 3)[1] if one_line else below
        sizes = tuple(size for size in (14, 12, 10, 9, 8, 7, 6, 5, SCORE) if size * 1.3 <= place.h)
        with page.fleeting():
            sum_line.lay_out(page, place, tally, sizes)
