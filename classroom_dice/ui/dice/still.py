"""Pictures that are drawn large, shrunk once and kept."""

from functools import lru_cache

import pygame
from pygame import Vector3

from classroom_dice.ui import text
from classroom_dice.ui.dice import flat, numerals, scene, symbols
from classroom_dice.ui.dice.flat import Frame, Shape
from classroom_dice.ui.dice.look import PAINTS, Look
from classroom_dice.ui.dice.solids import solid
from classroom_dice.ui.theme import Colour

_CURVE_STEP = 0.1
_SHEEN = ((255, 255, 255), (251, 251, 253), (251, 251, 253), (239, 240, 245))


@lru_cache(maxsize=48)
def at_rest(look: Look, size: int, tilt: float = 0) -> pygame.Surface:
    """The die, to be centred on its cell. It is tilted anticlockwise, in degrees."""
    if not look.has_pips:
        numerals.prepare()  # a die is seen at rest before it rolls, and here the wait cannot show
    side = size + 2 * round(size * abs(tilt) / 110)
    zoom = _zoom(size)
    die, paint = solid(look.sides), PAINTS[look.colour]
    pose = _resting(die.pivot_y, side * zoom / 2, size * zoom - 1, tilt)
    front = scene.front_frame(die, pose)
    label = scene.label_frame(die, look, front)
    sides, outline = scene.sides_in_view(die, paint, pose), scene.silhouette(die, pose, _CURVE_STEP)
    shapes = [*scene.body(die, paint, pose, sides, outline, _CURVE_STEP)]
    shapes += scene.colour_mark(die, look, front)
    printed = symbols.pips(look.face or 0, 48) if look.has_pips else symbols.underline(look.label)
    shapes += [(paint.ink, label.place(outline)) for outline in printed]
    picture = _shrunk(shapes, side, zoom, paint.edge)
    _add_sheen(picture)
    if look.label and not look.has_pips:
        _add_numeral(picture, look, Frame(*(length / zoom for length in label)), tilt)
    return picture


@lru_cache(maxsize=16)
def mark(colour: str, size: int) -> pygame.Surface:
    """A colour's mark in that colour, for a legend. White has none, so it gets a plain white die."""
    if colour == "white":
        return at_rest(Look(6, None), size)
    paint, zoom = PAINTS[colour], _zoom(size)
    span = size * zoom - 2
    shapes = symbols.mark(colour, Frame(span / 2 + 1, span / 2 + 1, span, 0, 0, span), paint.lit, paint.edge)
    return _shrunk(shapes, size, zoom, paint.edge)


def _zoom(size: int) -> int:
    return 4 if size < 120 else 2


def _resting(pivot_y: float, middle: float, size: float, tilt: float) -> scene.Pose:
    right, down = Vector3(1, 0, 0).rotate_z(tilt), Vector3(0, 1, 0).rotate_z(tilt)
    pivot = middle + right.y * pivot_y * size, middle + down.y * pivot_y * size
    return scene.Pose(right, down, Vector3(0, 0, 1), pivot, size, settled=1)


def _shrunk(shapes: list[Shape], side: int, zoom: int, edge: Colour) -> pygame.Surface:
    large = pygame.Surface((side * zoom, side * zoom), pygame.SRCALPHA)
    large.fill((*edge, 0))  # shrinking mixes in the colour of clear pixels too
    for colour, outline in shapes:
        pygame.draw.polygon(large, colour, outline)
        flat.smooth(large, colour, outline)
    return pygame.transform.smoothscale(large, (side, side))


def _add_sheen(picture: pygame.Surface) -> None:
    corners = pygame.Surface((2, 2), pygame.SRCALPHA)
    for index, colour in enumerate(_SHEEN):
        corners.set_at(divmod(index, 2), colour)
    sheen = pygame.transform.smoothscale(corners, picture.get_size())
    picture.blit(sheen, (0, 0), special_flags=pygame.BLEND_RGB_MULT)


def _add_numeral(picture: pygame.Surface, look: Look, frame: Frame, tilt: float) -> None:
    height = round(pygame.Vector2(frame.down_x, frame.down_y).length())
    digits, _ = text.render(look.label, height, True, PAINTS[look.colour].ink)
    if tilt:
        padded = pygame.Surface(digits.get_rect().inflate(4, 4).size, pygame.SRCALPHA)
        padded.blit(digits, (2, 2))  # turning frays whatever touches the border
        digits = pygame.transform.rotozoom(padded, tilt, 1)
    picture.blit(digits, digits.get_rect(center=(round(frame.x), round(frame.y))))
