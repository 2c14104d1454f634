"""Flat geometry, and the painting of polygons. As on the screen, y points down."""

import math
from collections.abc import Iterable, Sequence

import pygame

from classroom_dice.light_tuples import NamedTuple
from classroom_dice.ui.toolkit.theme import Colour

Point = tuple[float, float]
Outline = Sequence[Point]
Shape = tuple[Colour, Outline]


class Frame(NamedTuple):
    """An affine map: where a drawing's origin goes, and its steps across and down."""

    x: float
    y: float
    across_x: float
    across_y: float
    down_x: float
    down_y: float

    def place(self, outline: Outline) -> list[Point]:
        x, y, across_x, across_y, down_x, down_y = self
        return [(x + u * across_x + v * down_x, y + u * across_y + v * down_y) for u, v in outline]

    def inner(self, u: float, v: float, scale: float) -> "Frame":
        """The frame of a smaller drawing whose origin is at (u, v) in this one."""
        x, y, across_x, across_y, down_x, down_y = self
        x, y = x + u * across_x + v * down_x, y + u * across_y + v * down_y
        return Frame(x, y, across_x * scale, across_y * scale, down_x * scale, down_y * scale)


def ramp(value: float, start: float, end: float) -> float:
    """Rises smoothly from 0 at `start` to 1 at `end`."""
    if value <= start:
        return 0.0
    if value >= end:
        return 1.0
    share = (value - start) / (end - start)
    return share * share * (3 - 2 * share)


def arc(centre: Point, radius: float, start: float, sweep: float, steps: int) -> list[Point]:
    x, y = centre
    angles = [start + sweep * step / steps for step in range(steps + 1)]
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def hull(points: Iterable[Point]) -> list[Point]:
    """The convex hull, clockwise on the screen."""
    ordered = sorted(points)
    return _half_hull(ordered) + _half_hull(ordered[::-1])


def _half_hull(points: Outline) -> list[Point]:
    chain: list[Point] = []
    for x, y in points:
        while len(chain) > 1:
            (ax, ay), (bx, by) = chain[-2], chain[-1]
            if (bx - ax) * (y - ay) - (by - ay) * (x - ax) > 1e-6:
                break
            chain.pop()
        chain.append((x, y))
    return chain[:-1]


def swell(corners: Outline, radius: float, step: float) -> list[Point]:
    """A clockwise convex polygon grown by `radius`, its corners rounded in steps of `step` radians."""
    sides = zip(corners, [*corners[1:], corners[0]], strict=True)
    outwards = [math.atan2(ax - bx, by - ay) for (ax, ay), (bx, by) in sides]
    outline = []
    for index, corner in enumerate(corners):
        sweep = (outwards[index] - outwards[index - 1]) % math.tau
        outline += arc(corner, radius, outwards[index - 1], sweep, int(sweep / step) + 1)
    return outline


def tallest_box(outline: Outline, centre: Point, aspect: float, margin: float = 0) -> float:
    """The height of the largest box, `aspect` times as wide, that stays `margin` inside a convex outline."""
    x, y = centre
    heights = []
    for (ax, ay), (bx, by) in zip(outline, [*outline[1:], outline[0]], strict=True):
        if (length := math.hypot(bx - ax, by - ay)) > 1e-6:
            across, down = (by - ay) / length, (ax - bx) / length
            distance = abs((ax - x) * across + (ay - y) * down) - margin
            heights.append(2 * distance / (aspect * abs(across) + abs(down)))
    return min(heights)


def fill(surface: pygame.Surface, shapes: Iterable[Shape]) -> None:
    for colour, outline in shapes:
        pygame.draw.polygon(surface, colour, outline)


def smooth(surface: pygame.Surface, colour: Colour, outline: Outline) -> None:
    """A soft line round a polygon. It costs twice as much as filling it."""
    # Lines count from the middle of a pixel, polygons from its corner.
    pygame.draw.aalines(surface, colour, True, [(x - 0.5, y - 0.5) for x, y in outline])
