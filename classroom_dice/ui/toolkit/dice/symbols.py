"""What is printed on a die: pips, numerals and each colour's mark, all centred on the origin."""

import math
from functools import cache

from classroom_dice.drawing.pips import PIP_RADIUS, pip_centres
from classroom_dice.ui.toolkit.dice import numerals
from classroom_dice.ui.toolkit.dice.flat import Frame, Outline, Point, Shape, arc, swell
from classroom_dice.ui.toolkit.theme import Colour

_UNDERLINED = ("6", "9")
_PEN = 0.048


@cache
def pips(count: int, steps: int) -> list[Outline]:
    return [arc(centre, PIP_RADIUS, 0, math.tau, steps)[1:] for centre in pip_centres(count)]


@cache
def smile() -> list[Outline]:
    """For a die that waits to be rolled. Its eyes are shut, since two dots would be a number."""
    eyes = [_stroke((x, -0.14), 0.14, 1.08 * math.pi, 0.84 * math.pi) for x in (-0.31, 0.31)]
    return [*eyes, _stroke((0, -0.02), 0.36, 0.17 * math.pi, 0.66 * math.pi)]


def _stroke(centre: Point, radius: float, start: float, sweep: float) -> list[Point]:
    """A curved line with round ends."""
    first, last = arc(centre, radius, start, sweep, 1)
    return [
        *arc(centre, radius + _PEN, start, sweep, 16),
        *arc(last, _PEN, start + sweep, math.pi, 6),
        *arc(centre, radius - _PEN, start + sweep, -sweep, 16),
        *arc(first, _PEN, start + math.pi, math.pi, 6),
    ]


def numeral_frame(label: str, frame: Frame) -> Frame:
    """Where the digits go: a 6 or 9 makes way for its line."""
    return frame.inner(0, -0.07, 0.92) if label in _UNDERLINED else frame


@cache
def underline(label: str) -> list[Outline]:
    bar = [(-0.3, 0.67), (0.3, 0.67), (0.3, 0.68), (-0.3, 0.68)]
    return [swell(bar, 0.055, step=0.6)] if label in _UNDERLINED else []


def numeral(label: str) -> list[Outline]:
    return numerals.outlines(label) + underline(label)


def mark(colour: str, frame: Frame, fill: Colour, edge: Colour) -> list[Shape]:
    """The colour's mark, about one unit wide. White, the plain die, has none."""
    if colour not in _MARKS:
        return []
    outer, inner = _bordered(colour)
    return [(edge, frame.place(outer)), (fill, frame.place(inner))]


@cache
def _bordered(colour: str) -> tuple[Outline, Outline]:
    draw = _MARKS[colour]
    return draw(0), draw(0.09)


def _heart(inset: float) -> list[Point]:
    radius = 0.28 - inset
    cleft = math.acos(min(1, 0.22 / radius))
    left = arc((-0.22, -0.18), radius, 0.75 * math.pi, 1.25 * math.pi - cleft, 10)
    return [*left, *((-x, y) for x, y in reversed(left)), (0, 0.44 - inset * math.sqrt(2))]


def _moon(inset: float) -> list[Point]:
    """A disc with a bite out of it, between the two places where their rims cross."""
    disc, bite, apart = 0.49 - inset, 0.3 + inset, 0.36
    along = (apart**2 + disc**2 - bite**2) / (2 * apart)
    outer, inner = math.acos(along / disc), math.acos((along - apart) / bite)
    back = arc((0, 0), disc, outer, math.tau - 2 * outer, 22)
    hollow = arc((apart, 0), bite, -inner, 2 * inner - math.tau, 10)
    return Frame(0.02, -0.02, 0.87, -0.5, 0.5, 0.87).place(back + hollow)


def _leaf(inset: float) -> list[Point]:
    radius = 0.68 - inset
    half = math.acos(0.38 / radius)
    side = arc((0.27, 0.27), radius, 1.25 * math.pi - half, 2 * half, 10)
    return side + [(-x, -y) for x, y in side]


def _star(inset: float) -> list[Point]:
    tips = arc((0, 0.04), 0.53 - inset * 2, -math.pi / 2, math.tau, 10)
    dips = arc((0, 0.04), 0.27 - inset, -math.pi / 2, math.tau, 10)
    return [dips[index] if index % 2 else tips[index] for index in range(10)]


_MARKS = {"red": _heart, "blue": _moon, "green": _leaf, "yellow": _star}
