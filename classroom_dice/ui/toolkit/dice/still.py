"""Pictures that are drawn large, shrunk once and kept."""

import pygame
from pygame import Vector3

from classroom_dice.drawing.pips import pip_centres
from classroom_dice.ui.toolkit import text
from classroom_dice.ui.toolkit.dice import coin, flat, scene, symbols
from classroom_dice.ui.toolkit.dice.flat import Frame, Outline, Shape
from classroom_dice.ui.toolkit.dice.look import COIN_SIDES, PAINTS, Look
from classroom_dice.ui.toolkit.dice.solids import solid
from classroom_dice.ui.toolkit.pictures import kept, zoom_for
from classroom_dice.ui.toolkit.theme import Colour

_CURVE_STEP = 0.15
_SHEEN = ((255, 255, 255), (251, 251, 253), (251, 251, 253), (239, 240, 245))


def at_rest(look: Look, size: int, tilt: float = 0) -> pygame.Surface:
    """The die, to be centred on its cell. It is tilted anticlockwise, in degrees."""
    return _die(look, size, tilt)


@kept
def _die(look: Look, size: int, tilt: float) -> pygame.Surface:
    if look.sides == COIN_SIDES:
        return _coin(look, size)
    picture = _body(Look(look.sides, None, look.colour, look.has_pips), size, tilt).copy()
    die, paint, zoom = solid(look.sides), PAINTS[look.colour], _zoom(size)
    front = Frame(*(length / zoom for length in scene.front_frame(die, _enlarged(look, size, tilt))))
    label = scene.label_frame(look, front)
    if look.face is None:
        _print(picture, paint.trim, front.inner(0, *die.cut.smile), symbols.smile())
    elif look.has_pips:
        for x, y in pip_centres(look.face):
            _print(picture, paint.ink, label.inner(x, y, 1), symbols.pips(1, 32))
    else:
        _print(picture, paint.ink, label, symbols.underline(look.label))
        _add_numeral(picture, look, label, tilt)
    return picture


def _coin(look: Look, size: int) -> pygame.Surface:
    picture, front = _blank_coin(size).copy(), Frame(size / 2, size / 2, size, 0, 0, size)
    if look.face is None:
        _print(picture, coin.PAINT.trim, front.inner(0, 0, 0.52), symbols.smile())
    else:
        _add_numeral(picture, look, coin.label_frame(look, front), 0)
    return picture


@kept
def _blank_coin(size: int) -> pygame.Surface:
    large = size * _zoom(size)
    shapes = coin.body(Frame(large / 2, large / 2, large - 1, 0, 0, large - 1), 120)
    return _shrunk(shapes, (size, size), _zoom(size), coin.PAINT.edge)


@kept
def _body(look: Look, size: int, tilt: float) -> pygame.Surface:
    """The unprinted die. All faces share it, so that a landing costs no dropped frame."""
    die, paint = solid(look.sides), PAINTS[look.colour]
    pose = _enlarged(look, size, tilt)
    front = scene.front_frame(die, pose)
    shapes = [*scene.body(die, paint, pose, scene.sides_in_view(die, paint, pose), _CURVE_STEP)]
    shapes += scene.colour_mark(die, look, front)
    picture = _shrunk(shapes, (_side(size, tilt),) * 2, _zoom(size), paint.edge)
    _add_sheen(picture)
    return picture


def _side(size: int, tilt: float) -> int:
    return size + 2 * round(size * abs(tilt) / 110)


def _enlarged(look: Look, size: int, tilt: float) -> scene.Pose:
    zoom = _zoom(size)
    return _resting(solid(look.sides).pivot_y, _side(size, tilt) * zoom / 2, size * zoom - 1, tilt)


def _print(picture: pygame.Surface, ink: Colour, frame: Frame, outlines: list[Outline]) -> None:
    """Only the patch under each outline is drawn large."""
    zoom = zoom_for(picture.width)
    for outline in map(frame.place, outlines):
        xs, ys = zip(*outline, strict=True)
        left, top = int(min(xs)) - 1, int(min(ys)) - 1
        patch = int(max(xs)) + 2 - left, int(max(ys)) + 2 - top
        large = Frame(-left * zoom, -top * zoom, zoom, 0, 0, zoom).place(outline)
        picture.blit(_shrunk([(ink, large)], patch, zoom, ink), (left, top))


def _zoom(size: int) -> int:
    """On the largest dice, a soft line round each shape is smoothing enough."""
    return zoom_for(size) if size < 300 else 1


def _resting(pivot_y: float, middle: float, size: float, tilt: float) -> scene.Pose:
    right, down = Vector3(1, 0, 0).rotate_z(tilt), Vector3(0, 1, 0).rotate_z(tilt)
    pivot = middle + right.y * pivot_y * size, middle + down.y * pivot_y * size
    return scene.Pose(right, down, Vector3(0, 0, 1), pivot, size, settled=1)


def _shrunk(shapes: list[Shape], size: tuple[int, int], zoom: int, edge: Colour) -> pygame.Surface:
    large = pygame.Surface((size[0] * zoom, size[1] * zoom), pygame.SRCALPHA)
    large.fill((*edge, 0))  # shrinking mixes in the colour of clear pixels too
    for colour, outline in shapes:
        pygame.draw.polygon(large, colour, outline)
        flat.smooth(large, colour, outline)
    return pygame.transform.smoothscale(large, size) if zoom > 1 else large


def _add_sheen(picture: pygame.Surface) -> None:
    corners = pygame.Surface((2, 2), pygame.SRCALPHA)
    for index, colour in enumerate(_SHEEN):
        corners.set_at(divmod(index, 2), colour)
    sheen = pygame.transform.smoothscale(corners, picture.get_size())
    picture.blit(sheen, (0, 0), special_flags=pygame.BLEND_RGB_MULT)


def _add_numeral(picture: pygame.Surface, look: Look, frame: Frame, tilt: float) -> None:
    height = round(pygame.Vector2(frame.down_x, frame.down_y).length())
    # The die's picture is kept, so its numeral need not take up room among the texts as well.
    digits, _ = text.draw(look.label, max(1, height), True, PAINTS[look.colour].ink)
    if tilt:
        padded = pygame.Surface(digits.get_rect().inflate(4, 4).size, pygame.SRCALPHA)
        padded.blit(digits, (2, 2))  # turning frays whatever touches the border
        digits = pygame.transform.rotozoom(padded, tilt, 1)
    picture.blit(digits, digits.get_rect(center=(round(frame.x), round(frame.y))))
