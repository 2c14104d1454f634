"""Numerals and words as polygons, traced from the font, since a bitmap cannot be turned in space quickly."""

import math
import re
from functools import lru_cache

import pygame

from classroom_dice.ui.toolkit import text
from classroom_dice.ui.toolkit.dice.flat import Outline, Point
from classroom_dice.ui.toolkit.theme import WHITE

_TRACED_SIZE = 72
_NUMBER = r"−?[0-9][0-9,.\xa0]*"
_SPECK = 4  # in pixels; anything smaller has no outline


@lru_cache(maxsize=512)
def outlines(label: str) -> list[Outline]:
    """The label, with capitals one unit high and its ink centred on the origin."""
    # Digits are traced once each. A word is traced whole, since its letters may join or change shape.
    parts = list(label) if re.fullmatch(_NUMBER, label) else [label]
    pieces = [
        [(x + text.width("".join(parts[:place]), _TRACED_SIZE, True), y) for x, y in piece]
        for place, part in enumerate(parts)
        for piece in _trace(part)
    ]
    xs, ys = zip(*([point for piece in pieces for point in piece] or [(0.0, 0.0)]), strict=True)
    middle_x, middle_y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    return [[((x - middle_x) / _TRACED_SIZE, (y - middle_y) / _TRACED_SIZE) for x, y in p] for p in pieces]


@lru_cache(maxsize=512)
def width(label: str) -> float:
    """Of the label's ink, in the units of its outlines."""
    return 2 * max((x for piece in outlines(label) for x, _ in piece), default=0.5)


@lru_cache(maxsize=512)
def height(label: str) -> float:
    return 2 * max((y for piece in outlines(label) for _, y in piece), default=0.5)


@lru_cache(maxsize=64)
def _trace(letters: str) -> list[Outline]:
    image, (left, top) = text.draw(letters, _TRACED_SIZE, True, WHITE)
    pieces: list[Outline] = []
    for part in pygame.mask.from_surface(image).connected_components(_SPECK) if image.width else ():
        piece = _border(part)
        for hole in _holes(part):
            piece = _pierced(piece, _border(hole))
        pieces.append([(x + left, y + top) for x, y in piece])
    return [piece for piece in pieces if len(piece) > 2]


def _holes(ink: pygame.Mask) -> list[pygame.Mask]:
    width, height = ink.get_size()
    paper = ink.copy()
    paper.invert()
    margin = pygame.Mask((width, height), fill=True)
    margin.erase(pygame.Mask((width - 2, height - 2), fill=True), (1, 1))
    return [part for part in paper.connected_components(_SPECK) if not part.overlap(margin, (0, 0))]


def _border(part: pygame.Mask) -> list[Point]:
    points = part.outline()
    half = len(points) // 2
    return _simplified(points[: half + 1]) + _simplified(points[half:])


def _simplified(path: Outline) -> list[Point]:
    """The path without its last point, or any that stray less than a pixel (Douglas and Peucker)."""
    (ax, ay), (bx, by) = path[0], path[-1]
    dx, dy = bx - ax, by - ay
    strays = [abs(dx * (y - ay) - dy * (x - ax)) for x, y in path]
    if (worst := max(strays)) <= math.hypot(dx, dy):
        return [path[0]]
    split = strays.index(worst)
    return _simplified(path[: split + 1]) + _simplified(path[split:])


def _pierced(outer: list[Point], hole: list[Point]) -> list[Point]:
    """One polygon that goes in, round the hole and out again, by a slit hidden in the ink."""
    slit = min(range(len(outer)), key=lambda index: math.dist(outer[index], hole[0]))
    return [*outer[: slit + 1], *hole, hole[0], *outer[slit:]]
