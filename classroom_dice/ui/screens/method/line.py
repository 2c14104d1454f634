"""Jumps on a number line."""

import math
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from classroom_dice.lesson.methods.method import Number, NumberLine
from classroom_dice.ui.screens.common.frame import SMALL
from classroom_dice.ui.screens.method.ink import label, label_width, paint, stretched
from classroom_dice.ui.toolkit.area import Area
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.theme import Colour

_COUNTABLE = 30  # a longer line has no mark for every one
_MOST_DIGITS = 18
_ROW = 5.6


class Jump(NamedTuple):
    colour: Colour
    thickness: int

    def paint(self, surface: Surface, rect: Rect) -> None:
        surface.blit(_arrow(self, rect.size), rect)


@lru_cache(maxsize=32)
def _arrow(jump: Jump, size: tuple[int, int]) -> Surface:
    """Drawn at twice the size and scaled down, for smooth edges."""
    wide, high, line = size[0] * 2, size[1] * 2, jump.thickness * 2
    large = Surface((wide, high), pygame.SRCALPHA)
    large.fill((*jump.colour, 0))
    shares = [index / 240 for index in range(241)]
    curve = [
        Vector2(line / 2 + (wide - line) * share, high - (high - line) * math.sin(math.pi * share) ** 0.8)
        for share in shares[:-1]
    ]
    tip = Vector2(wide - line / 2, high)
    shaft = [point for point in curve if point.distance_to(tip) > line * 3.5]
    across = (tip - shaft[-1]).normalize().rotate(90) * line * 1.7
    for start, end in pairwise(shaft):
        for share in (0, 0.25, 0.5, 0.75):
            pygame.draw.circle(large, jump.colour, start.lerp(end, share), line / 2)
    pygame.draw.polygon(large, jump.colour, [tip, shaft[-1] + across, shaft[-1] - across])
    return pygame.transform.smoothscale(large, size)


def _stops(line: NumberLine) -> list[Number | None]:
    """Long numbers would crowd the line, so then only its ends are named."""
    totals = list(accumulate((jump.value for jump in line.jumps), initial=line.start.value))[1:]
    crowded = sum(len(str(total)) for total in totals) > _MOST_DIGITS
    return [line.start, *(None if crowded and total != totals[-1] else Number(total) for total in totals)]


def _needs(page: Page, line: NumberLine, size: float) -> tuple[list[float], float]:
    """The least width of each jump, and the margin for the numbers at the ends."""
    stops = [label_width(page, stop, size) if stop else 0 for stop in _stops(line)]
    least = [
        max((before + after) / 2, label_width(page, jump, size, "+")) + size * 0.7
        for jump, (before, after) in zip(line.jumps, pairwise(stops), strict=True)
    ]
    return least, max(stops) / 2 + 1


def least_width(page: Page, line: NumberLine, size: float = SMALL) -> float:
    least, margin = _needs(page, line, size)
    return max(40, sum(least) + 2 * margin)


def draw(page: Page, area: Area, line: NumberLine) -> None:
    size = next((size for size in (4, 3.5) if least_width(page, line, size) <= area.w), SMALL)
    least, margin = _needs(page, line, size)
    area = area.centred(
        min(area.w, max(least_width(page, line, size), 44 + 26 * len(least))), min(area.h, 27)
    )
    numbers, above = area.cut_bottom(_ROW - 1, 2)
    page.box(Area(area.x, above.bottom - 0.2, area.w, 0.4), page.theme.soft, 0)
    amounts = [jump.value for jump in line.jumps]
    spans = stretched(above.inset(margin, 0), least, amounts) if amounts else []
    _unit_marks(page, spans, amounts)
    for jump, span in zip(line.jumps, spans, strict=True):
        arc, rest = span._replace(h=span.h - 1).cut_bottom(min(span.h - 1 - _ROW, 3 + span.w * 0.3))
        page.add(arc, Jump(paint(page, jump.tint), page.pixels(0.6)))
        label(page, rest.cut_bottom(_ROW)[0], jump, size, "+")
    places = [spans[0].x, *(span.right for span in spans)] if spans else [area.cx]
    for stop, x in zip(_stops(line), places, strict=True):
        page.box(Area.around(x, above.bottom, 0.6, 2.4), page.theme.ink, 0)
        if stop:
            label(page, Area.around(x, numbers.cy, 0, numbers.h), stop, size)


def _unit_marks(page: Page, spans: list[Area], amounts: list[int]) -> None:
    if sum(amounts) <= _COUNTABLE:
        for span, amount in zip(spans, amounts, strict=True):
            for unit in span.columns(amount)[1:]:
                page.box(Area.around(unit.x, unit.bottom, 0.3, 1.5), page.theme.soft, 0)
