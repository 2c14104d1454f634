"""Small flat pictures: the teams' shapes and the signs that the font lacks."""

import math
from functools import cache

import pygame

from classroom_dice.ui.toolkit.pictures import kept, zoom_for
from classroom_dice.ui.toolkit.theme import Colour

Outline = list[tuple[float, float]]
TEAM_SHAPES = ("circle", "square", "triangle", "diamond", "star", "hexagon", "cross", "heart")


def _ring(points: int, radii: tuple[float, ...] = (0.5,), y: float = 0.5) -> Outline:
    corners = ((math.tau * index / points, radii[index % len(radii)]) for index in range(points))
    return [(0.5 + radius * math.sin(angle), y - radius * math.cos(angle)) for angle, radius in corners]


def _box(start: float, top: float, end: float, bottom: float) -> Outline:
    return [(start, top), (end, top), (end, bottom), (start, bottom)]


def _oval(y: float, width: float, height: float) -> Outline:
    return [(0.5 + (x - 0.5) * width, y + (down - 0.5) * height) for x, down in _ring(48)]


def _dot(x: float, y: float, radius: float) -> Outline:
    return [(across + x - 0.5, down) for across, down in _ring(32, (radius,), y)]


def _heart() -> Outline:
    angles = (math.tau * index / 48 for index in range(48))
    return [
        (
            0.5 + math.sin(a) ** 3 / 2,
            0.42 - (13 * math.cos(a) - 5 * math.cos(2 * a) - 2 * math.cos(3 * a)) / 31,
        )
        for a in angles
    ]


def _globe() -> list[Outline]:
    def hoop(width: float) -> Outline:
        outer, inner = _oval(0.5, width, 1), _oval(0.5, width - 0.15, 0.85)
        return [*outer, outer[0], inner[0], *inner[::-1]]

    return [hoop(1), hoop(0.5), _box(0.06, 0.31, 0.94, 0.38), _box(0.06, 0.62, 0.94, 0.69)]


def _chevron(quarter_turns: int) -> list[Outline]:
    points = [(-0.2, -0.4), (0.26, 0), (-0.2, 0.4), (-0.31, 0.28), (0.01, 0), (-0.31, -0.28)]
    turned = (pygame.Vector2(point).rotate(90 * quarter_turns) for point in points)
    return [[(0.5 + x, 0.5 + y) for x, y in turned]]


@cache
def _shapes() -> dict[str, tuple[list[Outline], list[Outline]]]:
    """For each icon in a unit square: what is painted, and what is then cut out of it."""
    return {
        "circle": ([_ring(48, (0.47,))], []),
        "ring": ([_ring(48, (0.47,))], [_ring(48, (0.35,))]),
        "square": ([_box(0.09, 0.09, 0.91, 0.91)], []),
        "triangle": ([[(0.5, 0.04), (1, 0.92), (0, 0.92)]], []),
        "diamond": ([_ring(4)], []),
        "star": ([_ring(10, (0.52, 0.24), 0.55)], []),
        "hexagon": ([_ring(6)], []),
        "cross": ([_box(0.33, 0.04, 0.67, 0.96), _box(0.04, 0.33, 0.96, 0.67)], []),
        "heart": ([_heart()], []),
        "lock": (
            [_ring(32, (0.3,), 0.32), _box(0.1, 0.42, 0.9, 1)],
            [[*_ring(32, (0.17,), 0.32)[24:], *_ring(32, (0.17,), 0.32)[:9], (0.67, 0.42), (0.33, 0.42)]],
        ),
        "hat": (
            [
                _oval(0.2, 1, 0.3),
                [(0.2, 0.25), (0.8, 0.25), (0.84, 0.86), (0.16, 0.86)],
                _oval(0.86, 0.68, 0.2),
            ],
            [_oval(0.19, 0.6, 0.15), [*_oval(0.3, 0.64, 0.2)[12:37], *_oval(0.39, 0.66, 0.2)[36:11:-1]]],
        ),
        "cup": (
            [
                [(0.2, 0), (0.8, 0), *_oval(0.3, 0.6, 0.8)[12:37]],
                _box(0.44, 0.6, 0.56, 0.9),
                _box(0.27, 0.88, 0.73, 1),
                _oval(0.27, 1, 0.44),
            ],
            [[*_oval(0.27, 0.86, 0.3)[7:18]], [*_oval(0.27, 0.86, 0.3)[31:42]]],
        ),
        "pot": (
            [
                _oval(0.58, 0.92, 0.7),
                _box(0.08, 0.14, 0.92, 0.28),
                _box(0.2, 0.8, 0.32, 1),
                _box(0.68, 0.8, 0.8, 1),
            ],
            [_box(0, 0.28, 1, 0.33)],
        ),
        "flag": (
            [_box(0.14, 0, 0.24, 1), [(0.2, 0.04), (0.92, 0.04), (0.72, 0.32), (0.92, 0.6), (0.2, 0.6)]],
            [],
        ),
        "die": ([_box(0.06, 0.06, 0.94, 0.94)], [_dot(at, at, 0.09) for at in (0.27, 0.5, 0.73)]),
        "pad": ([_dot(x, y, 0.13) for x in (0.16, 0.5, 0.84) for y in (0.16, 0.5, 0.84)], []),
        "page": ([_box(0.12, 0, 0.88, 1)], [_box(0.26, y, 0.74, y + 0.09) for y in (0.22, 0.46, 0.7)]),
        "printer": (
            [_box(0.22, 0.02, 0.78, 0.22), _box(0, 0.28, 1, 0.76), _box(0.18, 0.7, 0.82, 1)],
            [_box(0.26, 0.56, 0.74, 0.92), _dot(0.86, 0.41, 0.05)],
        ),
        "bars": ([_box(0.04, 0.55, 0.28, 1), _box(0.38, 0.04, 0.62, 1), _box(0.72, 0.34, 0.96, 1)], []),
        "cards": ([_box(x, y, x + 0.42, y + 0.42) for x in (0.03, 0.55) for y in (0.03, 0.55)], []),
        "screen": (
            [_box(0, 0.08, 1, 0.76), _box(0.44, 0.7, 0.56, 0.9), _box(0.26, 0.86, 0.74, 0.94)],
            [_box(0.08, 0.16, 0.92, 0.68)],
        ),
        "keyboard": (
            [_box(0, 0.18, 1, 0.84)],
            [
                *(_box(x, y, x + 0.12, y + 0.11) for x in (0.11, 0.33, 0.55, 0.77) for y in (0.28, 0.46)),
                _box(0.24, 0.65, 0.76, 0.74),
            ],
        ),
        "person": ([_dot(0.5, 0.24, 0.23), [*_oval(1, 0.88, 0.92)[36:], *_oval(1, 0.88, 0.92)[:13]]], []),
        "table": ([_box(0, 0.24, 1, 0.4), _box(0.12, 0.3, 0.24, 0.92), _box(0.76, 0.3, 0.88, 0.92)], []),
        "bulb": ([_dot(0.5, 0.35, 0.34), _box(0.35, 0.55, 0.65, 0.8), _box(0.37, 0.87, 0.63, 0.98)], []),
        "cog": ([_ring(32, (0.5, 0.5, 0.37, 0.37))], [_dot(0.5, 0.5, 0.17)]),
        "play": ([[(0.16, 0.04), (0.94, 0.5), (0.16, 0.96)]], []),
        "pause": ([_box(0.16, 0.06, 0.41, 0.94), _box(0.59, 0.06, 0.84, 0.94)], []),
        "clock": ([_ring(48)], [_box(0.45, 0.16, 0.55, 0.55), _box(0.45, 0.45, 0.78, 0.55)]),
        "globe": (_globe(), []),
        "tick": ([[(0.02, 0.56), (0.17, 0.41), (0.37, 0.61), (0.83, 0.13), (0.98, 0.28), (0.37, 0.9)]], []),
        "alert": ([[(0.36, 0), (0.64, 0), (0.59, 0.62), (0.41, 0.62)], _ring(16, (0.14,), 0.86)], []),
        "end": (_chevron(0), []),
        "down": (_chevron(1), []),
        "start": (_chevron(2), []),
        "up": (_chevron(3), []),
    }


@kept
def picture(name: str, colour: Colour, size: int) -> pygame.Surface:
    side = size * zoom_for(size)
    large = pygame.Surface((side, side), pygame.SRCALPHA)
    large.fill((*colour, 0))
    for outlines, opacity in zip(_shapes()[name], (255, 0), strict=True):
        for outline in outlines:
            pygame.draw.polygon(large, (*colour, opacity), [(x * side, y * side) for x, y in outline])
    return pygame.transform.smoothscale(large, (size, size))
