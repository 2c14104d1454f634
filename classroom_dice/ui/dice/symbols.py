"""What is printed on a die: pips, numerals and each colour's mark, all centred on the origin."""

import math
from functools import cache

from classroom_dice.ui.dice import numerals
from classroom_dice.ui.dice.flat import Frame, Outline, Point, Shape, arc, swell
from classroom_dice.ui.theme import Colour

PIP_RADIUS = 0.095
PIP_SPACING = 0.25
_PIP_PAIRS = ((1, -1), (1, 1), (1, 0))  # in the order they appear, each with its opposite
_UNDERLINED = ("6", "9")


@cache
def pips(count: int, steps: int) -> list[Outline]:
    """The pips of a face one unit wide."""
    places = [(side * x, side * y) for x, y in _PIP_PAIRS[: count // 2] for side in (1, -1)]
    places += [(0, 0)] * (count % 2)
    return [arc((x * PIP_SPACING, y * PIP_SPACING), PIP_RADIUS, 0, math.tau, steps)[1:] for x, y in places]


def numeral_frame(label: str, frame: Frame) -> Frame:
    """Where the digits go: a pair is set smaller, and a 6 or 9 makes way for its line."""
    if label in _UNDERLINED:
        return frame.inner(0, -0.07, 0.92)
    return frame.inner(0, 0, 0.88) if len(label) > 1 else frame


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


def _drop(inset: float) -> list[Point]:
    return [(0, -0.5 + inset * 1.9), *arc((0, 0.15), 0.35 - inset, -0.18 * math.pi, 1.36 * math.pi, 16)]


def _leaf(inset: float) -> list[Point]:
    radius = 0.68 - inset
    half = math.acos(0.38 / radius)
    side = arc((0.27, 0.27), radius, 1.25 * math.pi - half, 2 * half, 10)
    return side + [(-x, -y) for x, y in side]


def _star(inset: float) -> list[Point]:
    tips = arc((0, 0.04), 0.53 - inset * 2, -math.pi / 2, math.tau, 10)
    dips = arc((0, 0.04), 0.27 - inset, -math.pi / 2, math.tau, 10)
    return [dips[index] if index % 2 else tips[index] for index in range(10)]


_MARKS = {"red": _heart, "blue": _drop, "green": _leaf, "yellow": _star}
