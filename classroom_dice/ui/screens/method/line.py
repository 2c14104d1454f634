"""Jumps on a number line, drawn to scale. A short line has every number on it."""

import math
from itertools import accumulate, pairwise, product

import pygame
from pygame import Rect, Surface, Vector2

from classroom_dice.drawing.area import Area
from classroom_dice.lesson.methods.method import Number, NumberLine
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.ui.screens.common.frame import SMALL
from classroom_dice.ui.screens.method.ink import ROW, Pen, ink, paint, stretched
from classroom_dice.ui.toolkit.pictures import kept
from classroom_dice.ui.toolkit.theme import Colour

_COUNTABLE = 30  # a longer line has no mark for every one
_MOST_DIGITS = 18
_NARROWEST = 2.5  # a jump that can still be seen
_SIZES = (4.5, 4, 3.5, SMALL)
_SPACE = 0.5  # between labels, in capitals


class Jump(NamedTuple):
    """A curved arrow."""

    colour: Colour
    thickness: int
    backwards: bool

    def paint(self, surface: Surface, rect: Rect) -> None:
        surface.blit(_arrow(self, rect.size), rect)


def _rise(share: float) -> float:
    """How high an arc is, from 0 to 1, that share of the way along."""
    return math.pow(math.sin(math.pi * share), 0.8) if 0 < share < 1 else 0


@kept
def _arrow(jump: Jump, size: tuple[int, int]) -> Surface:
    """Drawn at twice the size and scaled down, for smooth edges."""
    wide, high, line = size[0] * 2, size[1] * 2, jump.thickness * 2
    large = Surface((wide, high), pygame.SRCALPHA)
    large.fill((*jump.colour, 0))
    shares = [index / 240 for index in range(241)]
    curve = [
        Vector2(line / 2 + (wide - line) * share, high - (high - line) * _rise(share))
        for share in shares[:-1]
    ]
    tip = Vector2(wide - line / 2, high)
    head = min(line * 3.2, wide / 3)
    shaft = [point for point in curve if point.distance_to(tip) > head]
    across = (tip - shaft[-1]).normalize().rotate(90) * head / 2
    for start, end in pairwise(shaft):
        for share in (0, 0.25, 0.5, 0.75):
            pygame.draw.circle(large, jump.colour, start.lerp(end, share), line / 2)
    pygame.draw.polygon(large, jump.colour, [tip, shaft[-1] + across, shaft[-1] - across])
    return pygame.transform.flip(pygame.transform.smoothscale(large, size), jump.backwards, False)


class _Arc(NamedTuple):
    """A jump or a hop between two numbers, and its label."""

    low: int
    high: int
    label: Number
    sign: str = ""


def _stops(line: NumberLine) -> list[int]:
    return list(accumulate((jump.value for jump in line.jumps), initial=line.start.value))


def _arcs(line: NumberLine) -> list[_Arc]:
    """Lowest first. Hops are numbered from 1 in each jump, except tens that are added to a number."""
    arcs = []
    for (start, end), jump in zip(pairwise(_stops(line)), line.jumps, strict=True):
        hop = int(math.copysign(line.stride, jump.value)) or jump.value
        numbered = line.stride == 1 or (line.stride and start == 0)
        for count, at in enumerate(range(start, end, hop), 1):
            label = Number(count if numbered else hop, jump.tint)
            arcs.append(_Arc(min(at, at + hop), max(at, at + hop), label, "" if numbered or hop < 0 else "+"))
    return sorted(arcs, key=lambda arc: arc.low)


def _named(line: NumberLine) -> list[int]:
    """The numbers that must be written under the line. Near negatives have zero in sight."""
    stops = _stops(line)
    if sum(len(str(stop)) for stop in stops[1:]) > _MOST_DIGITS:
        stops = [stops[0], stops[-1]]
    near = line.stride <= 1 and -max(10, max(stops) - min(stops)) <= max(stops) and min(stops) < 0
    return sorted({*stops, 0} if near else set(stops))


def _rulers(line: NumberLine) -> list[range]:
    """The evenly spaced marks that it could have, the longest first. A long line has none."""
    named, step = _named(line), line.stride or 1
    low, high = named[0], named[-1]
    tight = range(low, high + 1, step)
    if step > 1 or high - low > _COUNTABLE:
        return [tight] if line.stride else []
    first = 0 if low >= 0 and high <= 10 else low - low % 5
    return [
        range(first, max(first + 10, high + -high % 5) + 1),
        range(low - 1 if low else 0, high + 2),
        tight,
    ]


def _row_width(widths: list[float], size: float) -> float:
    return sum(widths) + len(widths) * size * _SPACE


def _ruler_width(pen: Pen, ruler: range, size: float) -> float:
    return _row_width([max(pen.width(Number(mark), size) for mark in ruler)] * len(ruler), size)


def least_width(pen: Pen, line: NumberLine, size: float = SMALL) -> float:
    under = [pen.width(Number(mark), size) for mark in _named(line)]
    over = [pen.width(arc.label, size, arc.sign) for arc in _arcs(line)]
    return max(50, _row_width(under, size), _row_width(over, size) + max(under))


def _numbered(pen: Pen, line: NumberLine, width: float) -> tuple[list[int], float]:
    """The numbers to write under the line, and their size: every one, if there is room."""
    fits = [size for size in _SIZES if least_width(pen, line, size) <= width] or [SMALL]
    for sizes in (fits[:-1], fits[-1:]):
        for ruler, size in product(_rulers(line), sizes):
            if len(ruler) > 1 and _ruler_width(pen, ruler, size) <= width:
                return list(ruler), size
    return _uncrowded(pen, _named(line), width, fits[0]), fits[0]


def _uncrowded(pen: Pen, marks: list[int], width: float, size: float) -> list[int]:
    """Without those in the middle whose labels would be pushed far from their marks."""
    if len(marks) < 3:
        return marks
    least = 0.4 * max(pen.width(Number(mark), size) for mark in marks) * (marks[-1] - marks[0]) / width
    clear = marks[:1]
    for mark in marks[1:-1]:
        if mark == 0 or min(mark - clear[-1], marks[-1] - mark) >= least:
            clear.append(mark)
    return [*clear, marks[-1]]


def draw(pen: Pen, area: Area, line: NumberLine) -> None:
    page, arcs = pen.page, _arcs(line)
    numbers, size = _numbered(pen, line, area.w)
    margin = max(pen.width(Number(mark), size) for mark in numbers) / 2 + 1
    x_of = _places(area.inset(margin, 0), line, numbers)
    tallest = min(
        area.h - 2 * ROW - 3.5, max((_height(x_of[arc.high] - x_of[arc.low]) for arc in arcs), default=0)
    )
    under, over = area.centred(area.w, tallest + 2 * ROW + 3.5).cut_bottom(ROW, 2)
    page.box(Area.around(over.cx, over.bottom, over.w, 0.45), page.theme.ink, 0)
    stops = _stops(line)
    for mark, x in x_of.items():
        extent = (0.6, 2.8) if mark in (0, *stops) else (0.35, 2)
        page.box(Area.around(x, over.bottom, *extent), page.theme.ink, 0)
    colours = dict.fromkeys(stops, page.theme.ink) | {
        stops[-1]: page.theme.accent,
        stops[0]: ink(page, line.start.tint),
    }
    widths = [pen.width(Number(mark), size) for mark in numbers]
    for mark, room in zip(
        numbers, _apart(under, [x_of[mark] for mark in numbers], widths, size), strict=True
    ):
        colour = colours.get(mark, page.theme.soft)
        page.text(room, pen.numeral(mark), size, colour, "centre", bold=mark in colours, id="picture")
    _jumps(pen, over._replace(h=over.h - 1.5), line, x_of, size)


def _places(area: Area, line: NumberLine, numbers: list[int]) -> dict[int, float]:
    """Where each mark stands."""
    if _rulers(line):
        marks, least = list(range(numbers[0], numbers[-1] + 1, line.stride or 1)), 0.0
    else:
        marks, least = sorted({*numbers, *_stops(line)}), _NARROWEST
    lengths = [high - low for low, high in pairwise(marks)]
    spans = stretched(area, [least] * len(lengths), lengths) if lengths else []
    return dict(zip(marks, [area.x if spans else area.cx, *(span.end for span in spans)], strict=True))


def _height(width: float) -> float:
    return min(14, 4.5 + width * 0.25)


def _jumps(pen: Pen, area: Area, line: NumberLine, x_of: dict[int, float], size: float) -> None:
    page, arcs, shapes = pen.page, _arcs(line), []
    for arc in arcs:
        span = area._replace(x=x_of[arc.low], w=x_of[arc.high] - x_of[arc.low])
        shapes.append(span.cut_bottom(min(area.h - ROW, _height(span.w)))[0])
        page.add(shapes[-1], Jump(paint(page, arc.label.tint), page.pixels(0.55), line.jumps[0].value < 0))
    widths = [pen.width(arc.label, size, arc.sign) for arc in arcs]
    rooms = _apart(area, [shape.cx for shape in shapes], widths, size)
    for arc, own, room in zip(arcs, shapes, rooms, strict=True):
        top = min(own.y, *(_top_under(room, shape) for shape in shapes))
        pen.label(room._replace(y=top - ROW - 0.3, h=ROW), arc.label, size, arc.sign)


def _top_under(room: Area, arc: Area) -> float:
    """The highest that an arc reaches below a label."""
    nearest = min(max(arc.cx, room.x), room.end)
    return arc.bottom - arc.h * _rise((nearest - arc.x) / arc.w)


def _apart(row: Area, centres: list[float], widths: list[float], size: float) -> list[Area]:
    """Room for labels, each moved off its centre only as far as its neighbours need."""
    halves = [(width + size * _SPACE) / 2 for width in widths]

    def pushed(places: list[float], halves: list[float], edge: float) -> list[float]:
        moved = []
        for place, half in zip(places, halves, strict=True):
            moved.append(max(place, edge + half))
            edge = moved[-1] + half
        return moved

    def onwards(places: list[float]) -> list[float]:
        return pushed(places, halves, row.x)

    def back(places: list[float]) -> list[float]:
        return [-place for place in pushed([-place for place in places[::-1]], halves[::-1], -row.end)][::-1]

    both_ways = zip(back(onwards(centres)), onwards(back(centres)), halves, strict=True)
    return [Area.around((one + other) / 2, row.cy, 2 * half, row.h) for one, other, half in both_ways]
