"""Equal groups of counters, each on its plate, with any that are left over beside them."""

from math import ceil, sqrt

from classroom_dice.drawing.area import Area
from classroom_dice.lesson.methods.method import EqualGroups
from classroom_dice.messages import number, tr_count
from classroom_dice.ui.screens.method.ink import LABEL, ROW, counter
from classroom_dice.ui.toolkit.page import Page

_RIM = 0.9  # around a plate's counters, in counters
_LARGEST = 5.5


def least_width(page: Page, groups: EqualGroups) -> float:
    return max(64, page.width(_caption(groups), LABEL, True) + 1)


def draw(page: Page, area: Area, groups: EqualGroups) -> None:
    count, size, left = groups.count.value, groups.size.value, groups.left_over
    wide = ceil(sqrt(size)) if size != 10 else 5
    high, piles = ceil(max(size, left.value) / wide), count + bool(left.value)

    def cell_size(across: int) -> float:
        down = ceil(piles / across)
        return min(_LARGEST, area.w / across / (wide + _RIM), (area.h - ROW - 1) / down / (high + _RIM))

    across = max((piles, ceil(piles / 2), ceil(piles / 3)), key=cell_size)
    cell, down = cell_size(across), ceil(piles / across)
    caption, table = area.centred(area.w, down * (high + _RIM) * cell + ROW + 1).cut_bottom(ROW, 1)
    rows = table.centred(across * (wide + _RIM) * cell, table.h).rows(down)
    places = [place for row in rows for place in row.columns(across)]
    for place in places[:count]:
        page.box(place.inset(cell * 0.15), page.theme.page, cell * 0.6, page.theme.soft, 0.3)
        _pile(page, place, size, wide, cell, groups.size.tint)
    if left.value:
        _pile(page, places[count], left.value, wide, cell, left.tint)
    page.text(caption, _caption(groups), LABEL, page.theme.ink, "centre", bold=True, id="picture")


def _pile(page: Page, place: Area, count: int, wide: int, cell: float, tint: int | None) -> None:
    down = ceil(count / wide)
    for at, row in enumerate(place.centred(place.w, down * cell).rows(down)):
        here = min(wide, count - at * wide)
        for spot in row.centred(here * cell, cell).columns(here):
            counter(page, spot.inset(cell * 0.08), tint)


def _caption(groups: EqualGroups) -> str:
    count, size = groups.count.value, number(groups.size.value)
    if not groups.left_over.value:
        return tr_count("{count} group of {size}", "{count} groups of {size}", count, size=size)
    return tr_count(
        "{count} group of {size}, {left} left over",
        "{count} groups of {size}, {left} left over",
        count,
        size=size,
        left=number(groups.left_over.value),
    )
