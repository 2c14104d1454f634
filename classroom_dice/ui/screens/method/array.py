"""An array of counters, with a factor beside it and a factor above."""

from classroom_dice.drawing.area import Area
from classroom_dice.lesson.methods.method import Array, Number
from classroom_dice.ui.screens.common.frame import SMALL
from classroom_dice.ui.screens.method.ink import LABEL, ROW, Pen, counter, paint

_SPLIT = 1.8  # between parts
_LEAST_CELL, _LARGEST_CELL = 2.6, 10


def _whole(parts: tuple[Number, ...]) -> Number:
    return parts[0] if len(parts) == 1 else Number(sum(part.value for part in parts))


def _side(pen: Pen, array: Array) -> float:
    return pen.width(_whole(array.rows), 4) + 3


def _widths(pen: Pen, array: Array, cell: float) -> list[float]:
    """Of each part of the columns, with room for the amount under it."""
    least = max((pen.width(amount) for amount in array.amounts), default=0)
    return [max(cell * part.value, least) for part in array.columns]


def _width(pen: Pen, array: Array, cell: float) -> float:
    parts = sum(_widths(pen, array, cell)) + _SPLIT * (len(array.columns) - 1)
    return _side(pen, array) + parts + _spare_width(pen, array, cell)


def _spare_width(pen: Pen, array: Array, cell: float) -> float:
    """Of the column at the end that is crossed out or left over."""
    if array.left_over:
        return cell + 2 * _SPLIT + pen.width(array.left_over, 4) + 2
    return cell * array.crossed_out


def _height(array: Array, cell: float) -> float:
    labels = (ROW + 0.5) * (2 if array.amounts else 1)
    return labels + cell * _whole(array.rows).value + _SPLIT * (len(array.rows) - 1)


def least_width(pen: Pen, array: Array) -> float:
    return max(38, _width(pen, array, _LEAST_CELL))


def cell_size(pen: Pen, area: Area, array: Array) -> float:
    cell = min(_LARGEST_CELL, (area.h - _height(array, 0)) / _whole(array.rows).value)
    while _width(pen, array, cell) > area.w and cell > 0.5:
        cell *= 0.97
    return cell


def draw(pen: Pen, area: Area, array: Array) -> None:
    cell = cell_size(pen, area, array)
    side, rest = area.centred(_width(pen, array, cell), _height(array, cell)).cut_start(_side(pen, array))
    top, rest = rest.cut_top(ROW, 0.5)
    under, rest = rest.cut_bottom(ROW, 0.5) if array.amounts else (rest, rest)
    spare, rest = rest.cut_end(_spare_width(pen, array, cell))
    pen.label(top._replace(w=rest.w), _whole(array.columns), 4)
    pen.label(side._replace(y=rest.y, h=rest.h), _whole(array.rows), 4)
    for at, (part, width) in enumerate(zip(array.columns, _widths(pen, array, cell), strict=True)):
        block, rest = rest.cut_start(width, _SPLIT)
        _block(pen, block.centred(cell * part.value, block.h), array, part, cell)
        if array.amounts:
            pen.label(under._replace(x=block.x, w=block.w), array.amounts[at], LABEL)
    if array.crossed_out:
        _crossed_out(pen, spare, _whole(array.rows).value)
    if array.left_over:
        _left_over(pen, spare.cut_start(2 * _SPLIT)[1], array.left_over, cell)


def _left_over(pen: Pen, area: Area, count: Number, cell: float) -> None:
    column, beside = area._replace(h=cell * count.value).cut_start(cell, 1)
    for place in column.rows(count.value):
        counter(pen.page, place.inset(cell * 0.08), count.tint)
    pen.label(beside, count, 4)


def _block(pen: Pen, area: Area, array: Array, part: Number, cell: float) -> None:
    for band in array.rows:
        rows, area = area.cut_top(cell * band.value, _SPLIT)
        for row in rows.rows(band.value):
            for place in row.columns(part.value):
                _counter(
                    pen, place.inset(cell * 0.08), band.tint if array.rows[1:] else part.tint, array.worth
                )


def _counter(pen: Pen, area: Area, tint: int | None, worth: int) -> None:
    """One that is worth more than 1 is a ring, with its worth inside if that can be read."""
    page = pen.page
    if worth == 1:
        counter(page, area, tint or 0)
        return
    page.box(area, page.theme.page, area.w, paint(page, tint or 0), 0.45)
    if pen.width(Number(worth), SMALL) + 1.4 <= area.w:
        pen.label(area, Number(worth), SMALL)


def _crossed_out(pen: Pen, area: Area, count: int) -> None:
    page, colour = pen.page, paint(pen.page, 1)
    for place in area.rows(count):
        page.box(place.inset(area.w * 0.08), None, area.w, colour, 0.35)
    page.box(area.centred(0.5, area.h + 1), colour, 0)
