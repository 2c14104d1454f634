"""Base-ten blocks: a pile for each place, with its name underneath."""

from classroom_dice.drawing.area import Area
from classroom_dice.lesson.methods.method import Blocks, Number
from classroom_dice.messages import tr_count
from classroom_dice.ui.screens.method.ink import LABEL, ink, paint
from classroom_dice.ui.toolkit.page import Page

_CAPTION = 5
_GAP = 5
_LEAST_CUBE, _LARGEST_CUBE = 0.7, 2.6
_SHAPES = {100: (10, 10), 10: (1, 10), 1: (1, 1)}  # cubes across and down
_STACKED = {100: 2, 10: 1, 1: 5}  # blocks in a column


def least_width(page: Page, blocks: Blocks) -> float:
    return _width(page, blocks, _LEAST_CUBE)


def draw(page: Page, area: Area, blocks: Blocks) -> None:
    high = max(10, *(_extent(*pile)[1] for pile in blocks.piles))
    cube = min(_LARGEST_CUBE, (area.h - _CAPTION - 1) / high)
    while _width(page, blocks, cube) > area.w and cube > _LEAST_CUBE:
        cube = max(_LEAST_CUBE, cube * 0.95)
    area = area.centred(_width(page, blocks, cube), cube * high + _CAPTION + 1)
    for place, count in blocks.piles:
        column, area = area.cut_start(_pile_width(page, place, count, cube), _GAP)
        caption, pile = column.cut_bottom(_CAPTION, 1)
        page.text(
            caption, _name(place, count), LABEL, ink(page, count.tint), "centre", bold=True, id="picture"
        )
        _pile(page, pile.centred(_extent(place, count)[0] * cube, pile.h), place, count, cube)


def _name(place: int, count: Number) -> str:
    if place == 100:
        return tr_count("{count} hundred", "{count} hundreds", count.value)
    if place == 10:
        return tr_count("{count} ten", "{count} tens", count.value)
    return tr_count("{count} one", "{count} ones", count.value)


def _corner(place: int, at: int) -> tuple[int, int]:
    """Where a block lies, in cubes from the bottom of its pile's start. Blocks are a cube apart."""
    across, down = _SHAPES[place]
    column, row = divmod(at, _STACKED[place])
    return column * (across + 1), row * (down + 1)


def _extent(place: int, count: Number) -> tuple[int, int]:
    corners = [_corner(place, at) for at in range(max(1, count.value))]
    across, down = _SHAPES[place]
    return max(x for x, _ in corners) + across, max(y for _, y in corners) + down


def _pile_width(page: Page, place: int, count: Number, cube: float) -> float:
    return max(_extent(place, count)[0] * cube, page.width(_name(place, count), LABEL, True) + 1)


def _width(page: Page, blocks: Blocks, cube: float) -> float:
    return sum((_pile_width(page, *pile, cube) + _GAP for pile in blocks.piles), -_GAP)


def _pile(page: Page, area: Area, place: int, count: Number, cube: float) -> None:
    across, down = _SHAPES[place]
    for at in range(count.value):
        x, y = _corner(place, at)
        block = Area(area.x + x * cube, area.bottom - (y + down) * cube, across * cube, down * cube)
        page.box(block, paint(page, count.tint), 0.2)
        for row in block.rows(down)[1:]:
            page.box(row._replace(h=0.15), page.theme.card, 0)
        for column in block.columns(across)[1:]:
            page.box(column._replace(w=0.15), page.theme.card, 0)
