"""The pictures of a method: ten frames, arrays, the area model and empty groups."""

from math import ceil

from classroom_dice.lesson.methods.method import (
    AreaModel,
    Array,
    Blocks,
    EmptyGroups,
    Number,
    NumberLine,
    Picture,
    TenFrames,
)
from classroom_dice.messages import tr_count
from classroom_dice.ui.screens.method import blocks
from classroom_dice.ui.screens.method import line as method_line
from classroom_dice.ui.screens.method.ink import LABEL, counter, label, label_width, paint, stretched
from classroom_dice.ui.toolkit.area import Area
from classroom_dice.ui.toolkit.page import Page

_ROW = 5  # for a line of labels
_SPLIT = 2.5  # between the parts of an array
_FRAME_GAP = 0.4  # in cells


def least_width(page: Page, picture: Picture) -> float:
    match picture:
        case TenFrames():
            return 30 if len(_frames(picture)) == 1 else 56
        case NumberLine():
            return method_line.least_width(page, picture)
        case Array():
            return 14 + max(24, 2.6 * sum(part.value for part in picture.columns))
        case AreaModel():
            return max(44, _side(page, picture.height) + sum(_least_widths(page, picture)))
        case EmptyGroups():
            return 50
        case Blocks():
            return blocks.least_width(page, picture)


def draw(page: Page, area: Area, picture: Picture) -> None:
    match picture:
        case TenFrames():
            _ten_frames(page, area, _frames(picture))
        case NumberLine():
            method_line.draw(page, area, picture)
        case Array():
            _array(page, area, picture)
        case AreaModel():
            _area_model(page, area, picture)
        case EmptyGroups():
            _empty_groups(page, area, picture.count)
        case Blocks():
            blocks.draw(page, area, picture)


def _frames(picture: TenFrames) -> list[list[int | None]]:
    """The tint of each counter, frame by frame."""
    groups = ([part.tint for part in group for _ in range(part.value)] for group in picture.groups)
    return [tints[first : first + 10] for tints in groups for first in range(0, len(tints) or 1, 10)]


def _ten_frames(page: Page, area: Area, frames: list[list[int | None]]) -> None:
    def extent(across: int) -> tuple[float, float]:
        return across * (5 + _FRAME_GAP) - _FRAME_GAP, ceil(len(frames) / across) * (
            2 + _FRAME_GAP
        ) - _FRAME_GAP

    def cell_size(across: int) -> float:
        return min(11, area.w / extent(across)[0], area.h / extent(across)[1])

    across = max(range(len(frames), 0, -1), key=cell_size)
    cell, (wide, high) = cell_size(across), extent(across)
    rows = area.centred(wide * cell, high * cell).rows(ceil(len(frames) / across), cell * _FRAME_GAP)
    places = [place for row in rows for place in row.columns(across, cell * _FRAME_GAP)]
    for tints, place in zip(frames, places, strict=False):
        _ten_frame(page, place, tints)


def _ten_frame(page: Page, area: Area, tints: list[int | None]) -> None:
    line = 0.3
    page.box(area, page.theme.soft, 0.8)
    cells = [cell for row in area.inset(line).rows(2, line) for cell in row.columns(5, line)]
    for cell in cells:
        page.box(cell, page.theme.page, 0.5)
    for tint, cell in zip(tints, cells, strict=False):
        counter(page, cell.inset(cell.w * 0.12), tint)


def _side(page: Page, shown: Number) -> float:
    return label_width(page, shown) + 3


def _beside(page: Page, array: Array) -> float:
    return _side(page, array.rows) + _SPLIT * (len(array.columns) - 1)


def array_cell(page: Page, area: Area, array: Array) -> float:
    across = sum(part.value for part in array.columns)
    return min(8, (area.h - _ROW - 1) / array.rows.value, (area.w - _beside(page, array)) / across)


def _array(page: Page, area: Area, array: Array) -> None:
    rows, cell = array.rows.value, array_cell(page, area, array)
    wide = _beside(page, array) + cell * sum(part.value for part in array.columns)
    left, rest = area.centred(wide, _ROW + 1 + cell * rows).cut_start(_side(page, array.rows))
    label(page, left.cut_top(_ROW + 1)[1], array.rows)
    for part in array.columns:
        block, rest = rest.cut_start(cell * part.value, _SPLIT)
        top, block = block.cut_top(_ROW, 1)
        label(page, top, part)
        for row in block.rows(rows):
            for place in row.columns(part.value):
                counter(page, place.inset(cell * 0.08), part.tint)


def _least_widths(page: Page, model: AreaModel) -> list[float]:
    return [label_width(page, each, 4) + 5 for each in model.areas]


def _area_model(page: Page, area: Area, model: AreaModel) -> None:
    wide = min(area.w, max(80, least_width(page, model)))
    left, rest = area.centred(wide, min(area.h, 28)).cut_start(_side(page, model.height))
    label(page, left.cut_top(_ROW + 0.5)[1], model.height)
    columns = stretched(rest, _least_widths(page, model), [each.value for each in model.widths])
    for width, inside, column in zip(model.widths, model.areas, columns, strict=True):
        top, box = column.cut_top(_ROW, 0.5)
        label(page, top, width)
        page.box(box.inset(0.2, 0), page.theme.page, 0.8, paint(page, width.tint), 0.5)
        label(page, box, inside, 4)


def _empty_groups(page: Page, area: Area, count: Number) -> None:
    across = count.value if count.value <= 6 else ceil(count.value / 2)
    down = ceil(count.value / across)
    cell = min(14, area.w / across, (area.h - _ROW - 1) / down)
    caption, plates = area.centred(area.w, cell * down + _ROW + 1).cut_bottom(_ROW, 1)
    places = [
        place for row in plates.centred(cell * across, plates.h).rows(down) for place in row.columns(across)
    ]
    for place in places[: count.value]:
        page.box(place.inset(cell * 0.08), page.theme.page, cell, paint(page, count.tint), 0.5)
    words = tr_count("{count} group of 0", "{count} groups of 0", count.value)
    page.text(caption, words, LABEL, page.theme.soft, "centre", id="picture")
