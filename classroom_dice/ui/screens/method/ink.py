"""How a method's numbers look, the same in its steps and in its picture."""

from collections.abc import Callable

from classroom_dice.drawing.area import Area
from classroom_dice.lesson.methods.method import Number
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.theme import Colour

LABEL = 3.6
ROW = 5.4  # for a line of labels
_SHAPES = ("circle", "square", "diamond", "triangle", "star", "hexagon")


def ink(page: Page, tint: int | None) -> Colour:
    return page.theme.ink if tint is None else page.theme.tints[tint % len(page.theme.tints)]


def paint(page: Page, tint: int | None) -> Colour:
    return page.theme.soft if tint is None else page.theme.counters[tint % len(page.theme.counters)]


def counter(page: Page, area: Area, tint: int | None) -> None:
    """Each tint has a shape too, for those who cannot tell the colours apart."""
    page.icon(area, _SHAPES[(tint or 0) % len(_SHAPES)], paint(page, tint))


class Pen(NamedTuple):
    """Writes the numbers of one card, with their digits all grouped alike."""

    page: Page
    numeral: Callable[[int], str]

    def label(self, area: Area, shown: Number, size: float = LABEL, sign: str = "") -> None:
        """Centred on the area, however narrow that is."""
        room = area.centred(self.width(shown, size, sign) + 1, area.h)
        words, colour = sign + self.numeral(shown.value), ink(self.page, shown.tint)
        self.page.text(room, words, size, colour, "centre", bold=True, id="picture")

    def width(self, shown: Number, size: float = LABEL, sign: str = "") -> float:
        return self.page.width(sign + self.numeral(shown.value), size, True)


def stretched(area: Area, least: list[float], amounts: list[int]) -> list[Area]:
    """Columns in proportion to the amounts, as nearly as their least widths allow."""
    scale = area.w / sum(amounts)
    for _ in amounts:
        held = [low for low, amount in zip(least, amounts, strict=True) if amount * scale < low]
        free = sum(amount for low, amount in zip(least, amounts, strict=True) if amount * scale >= low)
        scale = (area.w - sum(held)) / free if free else 0
    return area.shared([max(low, amount * scale) for low, amount in zip(least, amounts, strict=True)])
