"""Numbered wooden tiles, and the box that they stand in."""

import math
from collections.abc import Callable
from functools import partial
from random import Random

import pygame
from pygame import Rect, Surface

from classroom_dice.drawing.area import Area
from classroom_dice.drawing.facing import keeps_order
from classroom_dice.engine.core.dice import Dice
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.lesson.beats.dice_row import Places
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import number
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.pictures import kept

_MAPLE, _MAPLE_EDGE, _BURNT = (244, 214, 160), (190, 140, 78), (48, 24, 6)
_WALNUT, _WALNUT_EDGE, _INSIDE = (128, 78, 40), (88, 50, 24), (46, 26, 14)
_PICKED = (255, 202, 72)
_TALL = 1.45  # a tile's height, in widths
_GAP = 0.1  # between tiles, in widths
_RIM = 1.5
_PLAY = 0.36  # the room under the tiles for one to drop into, in widths


class _Grain(NamedTuple):
    """Faint wavy lines down a piece of wood."""

    seed: int

    def paint(self, surface: Surface, rect: Rect) -> None:
        surface.blit(_grain(self.seed, rect.w, rect.h), rect)


@kept
def _grain(seed: int, wide: int, tall: int) -> Surface:
    random, picture = Random(seed), Surface((2 * wide, 2 * tall), pygame.SRCALPHA)
    picture.fill((*_WALNUT, 0))
    phase, bends = random.uniform(0, 6), random.uniform(3, 6)
    for line in range(9):
        x, sway = (line + random.uniform(0.2, 0.8)) / 9, random.uniform(0.01, 0.04)
        points = [
            (2 * wide * (x + sway * math.sin(phase + bends * at / 16)), tall * at / 8) for at in range(17)
        ]
        pygame.draw.lines(picture, (*_WALNUT, random.randint(16, 38)), False, points, 1 + wide // 40)
    return pygame.transform.smoothscale(picture, (wide, tall))


def tile(page: Page, area: Area, face: int, picked: bool = False) -> None:
    radius = area.w * 0.13
    front = area._replace(h=area.h - area.w * 0.07)
    if picked:
        page.box(area.inset(-area.w * _GAP * 0.45), page.theme.teams[0], radius * 1.3)
    page.box(area, _MAPLE_EDGE, radius)
    page.box(front, _PICKED if picked else _MAPLE, radius)
    page.add(front.inset(area.w * 0.05), _Grain(face))
    size = page.fitting(number(face), area.w * 0.86, (area.w * 0.68,), True)
    page.text(front, number(face), size, _BURNT, "centre", True, "tile")


def _shut_tile(page: Page, area: Area) -> None:
    """It lies face down at the front of the box."""
    page.box(area, _WALNUT_EDGE, area.w * 0.1)
    page.box(area._replace(h=area.h - area.w * 0.07), _WALNUT, area.w * 0.1)


@keeps_order
def row(page: Page, area: Area, tiles: Dice, wide: float) -> None:
    """Some open tiles, from the start of the area."""
    for at, each in enumerate(tiles):
        tile(page, Area(area.x + at * wide * (1 + _GAP), area.cy - wide * 0.62, wide, wide * 1.24), each.face)


def row_width(count: int) -> float:
    """In widths of a tile."""
    return count * (1 + _GAP) - _GAP


@keeps_order
def box(
    page: Page, area: Area, turn: Turn, picked: Places = (), tap: Callable[[int], object] | None = None
) -> Area:
    """As large as will go at the top of the area. Returns the part that it takes."""
    tiles, edge, tall = turn.rule.tiles, 2 * _RIM + 2, page.roomy(_TALL)
    wide = min((area.w - edge) / row_width(len(tiles)), (area.h - edge) / (tall + _PLAY))
    whole = area.cut_top(wide * (tall + _PLAY) + edge)[0]
    whole = whole.centred(wide * row_width(len(tiles)) + edge, whole.h)
    page.box(whole, _WALNUT, 2.6, _WALNUT_EDGE, id="box")
    page.box(whole.inset(_RIM), _INSIDE, 1.5)
    slots = whole.inset(edge / 2).columns(len(tiles), wide * _GAP)
    for place, (each, slot) in enumerate(zip(tiles, slots, strict=True)):
        if each not in turn.open_tiles:
            _shut_tile(page, slot.cut_bottom(wide * _PLAY)[0])
        else:
            cut = slot.cut_bottom if place in picked else slot.cut_top
            tile(page, cut(wide * tall)[0], each.face, place in picked)
        if tap:
            page.target(slot, partial(tap, place), f"pick-{place}")
    return whole
