"""The pictures of a method: ten frames, the area model and empty groups. The others have their own files."""

from math import ceil

from classroom_dice.drawing.area import Area
from classroom_dice.lesson.methods.method import (
    AreaModel,
    Array,
    Bar,
    Between,
    Blocks,
    Counters,
    EmptyGroups,
    EqualGroups,
    Marked,
    Number,
    NumberLine,
    PartWhole,
    Picture,
    TenFrames,
)
from classroom_dice.messages import tr_count
from classroom_dice.ui.screens.method import array, blocks, counters, diagrams, groups
from classroom_dice.ui.screens.method import line as method_line
from classroom_dice.ui.screens.method.ink import LABEL, ROW, Pen, counter, paint, stretched
from classroom_dice.ui.toolkit.page import Page

_FRAME_GAP = 0.4  # in cells


def least_width(pen: Pen, picture: Picture) -> float:
    match picture:
        case TenFrames():
            return 30 if len(_frames(picture)) == 1 else 56
        case Counters() | PartWhole():
            return counters.least_width(picture)
        case NumberLine():
            return method_line.least_width(pen, picture)
        case Array():
            return array.least_width(pen, picture)
        case AreaModel():
            return max(44, _side(pen, picture.height) + sum(_least_widths(pen, picture)))
        case EmptyGroups():
            return 50
        case Blocks():
            return blocks.least_width(pen.page, picture)
        case EqualGroups():
            return groups.least_width(pen.page, picture)
        case Between():
            return 66
        case Bar():
            return diagrams.bar_width(pen, picture)
        case Marked():
            return diagrams.marked_width(pen.page, picture)


def draw(pen: Pen, area: Area, picture: Picture) -> None:
    with pen.page.in_order(area):
        _draw(pen, area, picture)


def _draw(pen: Pen, area: Area, picture: Picture) -> None:
    match picture:
        case TenFrames():
            _ten_frames(pen, area, _frames(picture))
        case Counters() | PartWhole():
            counters.draw(pen, area, picture)
        case NumberLine():
            method_line.draw(pen, area, picture)
        case Array():
            array.draw(pen, area, picture)
        case AreaModel():
            _area_model(pen, area, picture)
        case EmptyGroups():
            _empty_groups(pen.page, area, picture.count)
        case Blocks():
            blocks.draw(pen.page, area, picture)
        case EqualGroups():
            groups.draw(pen.page, area, picture)
        case Between():
            diagrams.between(pen, area, picture)
        case Bar():
            diagrams.bar(pen, area, picture)
        case Marked():
            diagrams.marked(pen, area, picture)


def _frames(picture: TenFrames) -> list[list[int | None]]:
    """The tint of each counter, frame by frame."""
    tints = [part.tint for part in picture.parts for _ in range(part.value)]
    return [tints[first : first + 10] for first in range(0, len(tints) or 1, 10)]


def _ten_frames(pen: Pen, area: Area, frames: list[list[int | None]]) -> None:
    caption = ROW + 1

    def cell_size(across: int) -> float:
        down = ceil(len(frames) / across)
        return min(12, area.w / (across * (5 + _FRAME_GAP) - _FRAME_GAP), (area.h / down - caption) / 2)

    across = max(range(len(frames), 0, -1), key=cell_size)
    cell, down = cell_size(across), ceil(len(frames) / across)
    whole = area.centred((across * (5 + _FRAME_GAP) - _FRAME_GAP) * cell, down * (2 * cell + caption))
    places = [place for row in whole.rows(down) for place in row.columns(across, cell * _FRAME_GAP)]
    for tints, place in zip(frames, places, strict=False):
        count, frame = place.cut_bottom(caption)
        for tint, space in zip(tints, counters.empty_frame(pen.page, frame), strict=False):
            counter(pen.page, space.inset(space.w * 0.12), tint)
        pen.label(count, Number(len(tints)), 4)


def _side(pen: Pen, shown: Number) -> float:
    return pen.width(shown) + 3


def _least_widths(pen: Pen, model: AreaModel) -> list[float]:
    return [pen.width(each, 4) + 5 for each in model.areas]


def _area_model(pen: Pen, area: Area, model: AreaModel) -> None:
    wide = min(area.w, max(80, least_width(pen, model)))
    left, rest = area.centred(wide, min(area.h, 34)).cut_start(_side(pen, model.height))
    pen.label(left.cut_top(ROW + 0.5)[1], model.height)
    columns = stretched(rest, _least_widths(pen, model), [each.value for each in model.widths])
    for width, inside, column in zip(model.widths, model.areas, columns, strict=True):
        top, box = column.cut_top(ROW, 0.5)
        pen.label(top, width)
        pen.page.box(box.inset(0.2, 0), pen.page.theme.page, 0.8, paint(pen.page, width.tint), 0.5)
        pen.label(box, inside, 4)


def _empty_groups(page: Page, area: Area, count: Number) -> None:
    across = count.value if count.value <= 6 else ceil(count.value / 2)
    down = ceil(count.value / across)
    cell = min(14, area.w / across, (area.h - ROW - 1) / down)
    caption, plates = area.centred(area.w, cell * down + ROW + 1).cut_bottom(ROW, 1)
    places = [
        place for row in plates.centred(cell * across, plates.h).rows(down) for place in row.columns(across)
    ]
    for place in places[: count.value]:
        page.box(place.inset(cell * 0.08), page.theme.page, cell, paint(page, count.tint), 0.5)
    words = tr_count("{count} group of 0", "{count} groups of 0", count.value)
    page.text(caption, words, LABEL, page.theme.soft, "centre", id="picture")
