"""The teams' animals: flat shapes, painted in order on a square of 100 by 100."""

from collections.abc import Callable, Iterator
from functools import cache

import pygame
from pygame import Surface, Vector2

from classroom_dice.ui.toolkit.pictures import kept, zoom_for
from classroom_dice.ui.toolkit.theme import NAVY, WHITE, Colour

Outline = list[Vector2]
Layers = Iterator[tuple[Colour, list[Outline]]]

_CREAM, _BLUSH, _GOLD = (255, 244, 224), (255, 138, 150), (255, 196, 56)
_EDGE = 0.022  # of the side: the dark line that sets a pale coat off from a pale page


def _oval(x: float, y: float, width: float, height: float, tilt: float = 0) -> list[Outline]:
    corners = 14 + int(max(width, height) * 0.6)
    circle = (Vector2(0.5, 0).rotate(360 * index / corners) for index in range(corners))
    return [[Vector2(across * width, down * height).rotate(tilt) + Vector2(x, y) for across, down in circle]]


def _points(path: str) -> Outline:
    return [Vector2(*map(float, point.split(","))) for point in path.split()]


def _rounded(points: Outline) -> Outline:
    """Cuts every corner three times over. A point that is given twice stays sharper."""
    for _ in range(3):
        sides = zip(points, [*points[1:], points[0]], strict=True)
        points = [start.lerp(end, share) for start, end in sides for share in (0.25, 0.75)]
    return points


def _mirrored(points: Outline) -> Outline:
    return [Vector2(100 - x, y) for x, y in reversed(points)]


def _blob(path: str) -> list[Outline]:
    return [_rounded(_points(path))]


def _whole(left_half: str) -> list[Outline]:
    points = _points(left_half)
    return [_rounded(points + _mirrored(points))]


def _pair(left: list[Outline]) -> list[Outline]:
    return [*left, *map(_mirrored, left)]


def _line(path: str, width: float = 2.6) -> list[Outline]:
    points = _points(path)
    ways = (end - start for start, end in zip([points[0], *points], [*points[1:], points[-1]], strict=False))
    sides = [(point, way.normalize().rotate(90) * width / 2) for point, way in zip(points, ways, strict=True)]
    return [_rounded([at + out for at, out in sides] + [at - out for at, out in reversed(sides)])]


def _eyes(x: float, y: float, size: float) -> Layers:
    yield NAVY, _pair(_oval(x, y, size, size * 1.12))
    for middle in (x, 100 - x):
        yield WHITE, _oval(middle + size * 0.16, y - size * 0.2, size * 0.36, size * 0.36)


def _fox() -> Layers:
    coat = (250, 140, 40)
    yield coat, _pair(_blob("9,56 6,22 10,2 13,2 32,14 50,34"))
    yield (128, 54, 24), _pair(_blob("16,42 14,24 16,13 17,13 28,21 36,31"))
    yield _CREAM, _whole("30,40 10,52 1,62 2,64 22,80 44,96")
    yield coat, _whole("38,23 17,32 10,50 2,60 3,61 22,59 38,68 44,88")
    yield from _eyes(32, 53, 10)
    yield NAVY, _whole("40,80 42,88 49,94")


def _owl() -> Layers:
    yield (86, 180, 240), _whole("36,15 22,12 8,2 6,4 12,26 6,50 8,82 28,98")
    yield (38, 122, 200), _pair(_blob("7,56 7,58 10,80 20,92 28,95 27,74"))
    yield (38, 122, 200), _whole("34,19 36,22 49,36")
    yield (200, 234, 255), _whole("40,68 30,78 33,96")
    yield WHITE, _pair(_oval(32, 45, 38, 38))
    yield from _eyes(34, 46, 18)
    yield _GOLD, _whole("48,53 40,59 49,77")


def _otter() -> Layers:
    coat, dark = (52, 204, 170), (14, 132, 116)
    yield coat, _pair(_oval(10, 35, 20, 20))
    yield dark, _pair(_oval(10, 35, 10, 10))
    yield coat, _whole("34,11 14,26 6,56 14,80 36,91")
    yield _CREAM, _whole("44,48 30,56 8,56 14,80 36,91")
    yield from _eyes(30, 44, 11)
    yield _BLUSH, _oval(50, 74, 11, 12)
    yield _CREAM, _pair(_oval(42, 65, 18, 14))
    yield NAVY, _whole("38,49 39,57 49,63") + _pair(_line("50,59 49,68 41,73 33,68"))
    yield dark, _pair(_line("27,64 20,62 13,63", 2) + _line("27,69 22,70 17,73", 2))


def _bee() -> Layers:
    coat, stripe = (255, 220, 56), (62, 44, 40)
    yield (214, 236, 255), _pair(_oval(17, 41, 34, 24, 35) + _oval(14, 62, 24, 16, -15))
    yield coat, _pair(_line("44,32 42,17 32,9", 4.4) + _oval(31, 9, 12, 12))
    yield coat, _oval(50, 60, 64, 70) + _whole("41,90 49,101")
    yield stripe, _whole("36,73 20,67 18.5,67 20,74 23,79 36,83") + _whole("38,88 28,85 29,87 38,93")
    yield from _eyes(38, 48, 10)
    yield _BLUSH, _pair(_oval(28, 58, 9, 6))
    yield NAVY, _line("41,58 46,64 54,64 59,58")


def _hare() -> Layers:
    coat = (250, 170, 208)
    yield coat, _pair(_oval(32, 28, 21, 54, -12))
    yield (214, 84, 146), _pair(_oval(32, 28, 9, 38, -12))
    yield coat, _whole("36,42 22,58 14,82 32,98")
    yield WHITE, _pair(_oval(43, 82, 19, 15)) + _whole("44,84 44,95 45,95")
    yield from _eyes(36, 66, 9.5)
    yield NAVY, _whole("43,73 44,77 49,81") + _pair(_line("50,78 49,85 43,88 38,85", 2.2))


def _seal() -> Layers:
    coat, dark = (182, 170, 250), (112, 96, 206)
    yield dark, _pair(_blob("28,70 12,76 0,92 4,97 34,92"))
    yield coat, _whole("34,6 16,24 14,56 18,84 32,96")
    yield dark, _pair(_oval(35, 25, 8, 5, -20))
    yield WHITE, _oval(50, 67, 15, 13) + _pair(_oval(40, 58, 25, 20))
    yield from _eyes(33, 39, 13)
    yield NAVY, _whole("41,46 42,53 49,58") + _pair(_line("50,55 49,64 42,68 36,66", 2.4))
    yield WHITE, _pair(_line("32,55 18,51 3,53", 3) + _line("32,61 19,61 6,67", 3))


def _robin() -> Layers:
    coat, dark = (186, 128, 86), (128, 80, 52)
    yield _GOLD, _line("46,80 45,90 45,98", 4.4) + _line("60,80 61,90 61,98", 4.4)
    yield _GOLD, _blob("80,26 82,26 100,35 100,36 82,44 80,44")
    yield dark, _blob("30,52 8,26 5,26 0,40 1,43 22,72")
    yield coat, _oval(51, 58, 70, 60) + _oval(61, 33, 50, 50)
    yield _CREAM, _blob("28,80 40,88 62,89 78,77 60,60")
    yield (246, 78, 56), _blob("66,16 82,20 87,36 84,46 89,62 76,78 54,72 52,48 52,26")
    yield dark, _blob("14,54 15,52 38,44 52,56 44,76 24,72")
    yield NAVY, _oval(69, 31, 10, 11)
    yield WHITE, _oval(70.6, 29, 3.6, 3.6)


def _frog() -> Layers:
    coat = (132, 212, 64)
    yield coat, _pair(_oval(27, 25, 33, 36)) + _whole("32,34 12,42 -3,70 14,88")
    yield WHITE, _pair(_oval(27, 25, 23, 25))
    yield from _eyes(28, 26, 13)
    yield NAVY, _whole("38,63 20,57 19,59 30,76 42,81") + _pair(_oval(45, 51, 3.4, 4))
    yield _BLUSH, _whole("46,70 37,74 42,80") + _pair(_oval(12, 64, 10, 8))


ANIMALS: dict[str, Callable[[], Layers]] = {
    "fox": _fox,
    "owl": _owl,
    "otter": _otter,
    "bee": _bee,
    "hare": _hare,
    "seal": _seal,
    "robin": _robin,
    "frog": _frog,
}


@cache
def _outlines(animal: str) -> list[tuple[Colour, Outline]]:
    return [(colour, outline) for colour, outlines in ANIMALS[animal]() for outline in outlines]


@kept
def picture(animal: str, edge: Colour, size: int) -> Surface:
    line = max(1, round(size * _EDGE))
    inner = max(1, size - 2 * line)
    side = inner * zoom_for(size)
    large = Surface((side, side), pygame.SRCALPHA)
    large.fill((*edge, 0))
    scale = side / 100
    for colour, outline in _outlines(animal):
        pygame.draw.polygon(large, colour, [point * scale for point in outline])
    return _edged(pygame.transform.smoothscale(large, (inner, inner)), edge, line)


def _edged(face: Surface, edge: Colour, line: int) -> Surface:
    shadow = Surface(face.size, pygame.SRCALPHA)
    shadow.fill((0, 0, 0, 255))
    shadow.blit(face, special_flags=pygame.BLEND_RGBA_MIN)
    whole = Surface((face.width + 2 * line, face.height + 2 * line), pygame.SRCALPHA)
    whole.fill((*edge, 0))
    for angle in range(0, 360, 30):
        x, y = Vector2(line, 0).rotate(angle)
        whole.blit(shadow, (line + round(x), line + round(y)), special_flags=pygame.BLEND_RGBA_MAX)
    whole.blit(face, (line, line))
    return whole
