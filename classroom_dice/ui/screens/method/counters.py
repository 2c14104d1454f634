"""Counters in their frames, and the part-whole model."""

from math import ceil

import pygame
from pygame import Rect, Surface

from classroom_dice.drawing.area import Area
from classroom_dice.lesson.methods.method import Counters, Number, PartWhole
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.ui.screens.method.ink import Pen, counter, paint
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.pictures import zoom_for
from classroom_dice.ui.toolkit.theme import Colour

_MOST_COUNTERS = 20
_BETWEEN = 0.4  # frames, in cells
_LINE = 0.3


class Strokes(NamedTuple):
    """Lines from point to point, as shares of the width and the height."""

    colour: Colour
    thickness: int
    lines: tuple[tuple[float, float, float, float], ...]

    def paint(self, surface: Surface, rect: Rect) -> None:
        zoom = zoom_for(max(rect.size))
        large = Surface((rect.w * zoom, rect.h * zoom), pygame.SRCALPHA)
        large.fill((*self.colour, 0))
        wide, high = large.get_size()
        for x, y, to_x, to_y in self.lines:
            pygame.draw.line(
                large, self.colour, (x * wide, y * high), (to_x * wide, to_y * high), self.thickness * zoom
            )
        surface.blit(pygame.transform.smoothscale(large, rect.size), rect)


def least_width(picture: Counters | PartWhole) -> float:
    if isinstance(picture, Counters):
        return 30 if picture.spaces <= 10 else 56
    return 70 if sum(picture.parts) <= _MOST_COUNTERS else 40


def draw(pen: Pen, area: Area, picture: Counters | PartWhole) -> None:
    if isinstance(picture, Counters):
        _frames(pen.page, area, picture)
        return
    if (whole := sum(picture.parts)) <= _MOST_COUNTERS:
        area, beside = area.cut_start(min(area.w * 0.42, area.h * 1.2), 4)
        _frames(pen.page, beside, Counters(picture.parts, whole))
    _part_whole(pen, area, picture)


def _frames(page: Page, area: Area, picture: Counters) -> None:
    frames, rows = ceil(picture.spaces / 10), 1 if picture.spaces <= 5 else 2

    def size(across: int) -> float:
        down = ceil(frames / across)
        wide, high = across * (5 + _BETWEEN) - _BETWEEN, down * (rows + _BETWEEN) - _BETWEEN
        return min(16, area.w / wide, area.h / high)

    across = max((frames, 1), key=size)
    cell, down = size(across), frames // across
    gap = cell * _BETWEEN
    whole = area.centred(across * (5 * cell + gap) - gap, down * (rows * cell + gap) - gap)
    places = (each for band in whole.rows(down, gap) for each in band.columns(across, gap))
    cells = [each for place in places for each in empty_frame(page, place, rows)]
    tints = [tint for tint, part in enumerate(picture.parts) for _ in range(part)]
    for at, (tint, each) in enumerate(zip(tints, cells, strict=False)):
        counter(page, each.inset(cell * 0.12), tint)
        if at >= len(tints) - picture.crossed_out:
            cross = Strokes(page.theme.ink, page.pixels(cell * 0.09), ((0, 0, 1, 1), (0, 1, 1, 0)))
            page.add(each.inset(cell * 0.08), cross)


def empty_frame(page: Page, area: Area, rows: int = 2) -> list[Area]:
    """Returns its cells, five to a row."""
    page.box(area, page.theme.soft, 0.8)
    cells = [cell for row in area.inset(_LINE).rows(rows, _LINE) for cell in row.columns(5, _LINE)]
    for cell in cells:
        page.box(cell, page.theme.page, 0.5)
    return cells


def _part_whole(pen: Pen, area: Area, picture: PartWhole) -> None:
    page, ring = pen.page, min(20, area.h / 2.15, area.w / 2.3)
    model = area.centred(ring * 2.3, ring * 2.15)
    joins = Strokes(page.theme.soft, page.pixels(0.6), ((0.5, 0, 0, 1), (0.5, 0, 1, 1)))
    page.add(model.inset(ring / 2), joins)
    places = (
        (model.cx - ring / 2, model.y),
        (model.x, model.bottom - ring),
        (model.end - ring, model.bottom - ring),
    )
    shown = [Number(sum(picture.parts)), *(Number(part, tint) for tint, part in enumerate(picture.parts))]
    size = min(page.fitting(pen.numeral(each.value), ring * 0.72, (7, 6, 5, 4, 3), True) for each in shown)
    for (x, y), each in zip(places, shown, strict=True):
        place = Area(x, y, ring, ring)
        page.box(place, page.theme.page, ring / 2, paint(page, each.tint), 0.6)
        pen.label(place, each, max(3, min(size, ring * 0.45)))
