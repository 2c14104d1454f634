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
    """A curved arrow."""

    colour: Colour
    thickness: int
    backwards: bool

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
    return pygame.transform.flip(pygame.transform.smoothscale(large, size), jump.backwards, False)


class _Stretch(NamedTuple):
    """The line between two marks."""

    length: int
    jump: Number | None  # none on the way to a zero that no jump reaches


def _marked(line: NumberLine) -> tuple[list[Number | None], list[_Stretch]]:
    """The numbers on the line, lowest first, and what lies between. Negatives always have zero in sight."""
    totals = list(accumulate((jump.value for jump in line.jumps), initial=line.start.value))
    jumps = {min(ends): jump for ends, jump in zip(pairwise(totals), line.jumps, strict=True)}
    marks = sorted({*totals, 0} if min(totals) < 0 else totals)
    # Long numbers would crowd the line, so then only its ends are named.
    crowded = sum(len(str(total)) for total in totals[1:]) > _MOST_DIGITS
    named = {mark: Number(mark) for mark in ((0, totals[-1]) if crowded else marks)} | {totals[0]: line.start}
    return [*map(named.get, marks)], [_Stretch(high - low, jumps.get(low)) for low, high in pairwise(marks)]


def _sign(jump: Number) -> str:
    return "+" if jump.value > 0 else ""


def _needs(page: Page, line: NumberLine, size: float) -> tuple[list[float], float]:
    """The least width of each stretch, and the margin for the numbers at the ends."""
    marks, stretches = _marked(line)
    widths = [label_width(page, mark, size) if mark else 0 for mark in marks]
    least = [
        max((before + after) / 2, label_width(page, jump, size, _sign(jump)) if jump else 0) + size * 0.7
        for (_, jump), (before, after) in zip(stretches, pairwise(widths), strict=True)
    ]
    return least, max(widths) / 2 + 1


def least_width(page: Page, line: NumberLine, size: float = SMALL) -> float:
    least, margin = _needs(page, line, size)
    return max(40, sum(least) + 2 * margin)


def draw(page: Page, area: Area, line: NumberLine) -> None:
    size = next((size for size in (4, 3.5) if least_width(page, line, size) <= area.w), SMALL)
    least, margin = _needs(page, line, size)
    wide = min(area.w, max(least_width(page, line, size), 44 + 26 * len(least)))
    numbers, above = area.centred(wide, min(area.h, 27)).cut_bottom(_ROW - 1, 2)
    page.box(Area(above.x, above.bottom - 0.2, above.w, 0.4), page.theme.soft, 0)
    marks, stretches = _marked(line)
    spans = stretched(above.inset(margin, 0), least, _lengths(stretches)) if stretches else []
    for (length, jump), span in zip(stretches, spans, strict=True):
        for unit in span.columns(length)[1:] if _countable(stretches) else ():
            page.box(Area.around(unit.x, unit.bottom, 0.3, 1.5), page.theme.soft, 0)
        if jump:
            _jump(page, span, jump, size)
    places = [spans[0].x, *(span.end for span in spans)] if spans else [area.cx]
    for mark, x in zip(marks, places, strict=True):
        zero = mark and mark.value == 0
        page.box(Area.around(x, above.bottom, *((1, 3.6) if zero else (0.6, 2.4))), page.theme.ink, 0)
        if mark:
            label(page, Area.around(x, numbers.cy, 0, numbers.h), mark, size)


def _lengths(stretches: list[_Stretch]) -> list[int]:
    """A distant zero is drawn nearer than it is, to leave the jumps their room."""
    most = max((length for length, jump in stretches if jump), default=1)
    return [length if _countable(stretches) else min(length, most) for length, _ in stretches]


def _countable(stretches: list[_Stretch]) -> bool:
    return sum(each.length for each in stretches) <= _COUNTABLE


def _jump(page: Page, span: Area, jump: Number, size: float) -> None:
    arc, rest = span._replace(h=span.h - 1).cut_bottom(min(span.h - 1 - _ROW, 3 + span.w * 0.3))
    page.add(arc, Jump(paint(page, jump.tint), page.pixels(0.6), backwards=jump.value < 0))
    label(page, rest.cut_bottom(_ROW)[0], jump, size, _sign(jump))
