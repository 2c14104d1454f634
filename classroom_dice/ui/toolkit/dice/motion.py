"""A roll, as a function of its progress and a seed."""

import math
import random
from collections.abc import Iterator
from functools import lru_cache

import pygame
from pygame import Vector3

from classroom_dice.light_tuples import NamedTuple
from classroom_dice.ui.toolkit.dice import coin, flat, scene, symbols
from classroom_dice.ui.toolkit.dice.flat import Frame, Shape, ramp
from classroom_dice.ui.toolkit.dice.look import COIN_SIDES, PAINTS, Look, blend
from classroom_dice.ui.toolkit.dice.scene import Pose, Side
from classroom_dice.ui.toolkit.dice.solids import Solid, solid

REVEAL = 0.85  # until then, no pixel depends on the result
_TAKE_OFF = 0.03
_MARGIN = 0.12
_AIRBORNE_RADIUS = 0.58
_SMALL = 120  # below this size, fine detail costs time and cannot be seen
_LARGE = 400  # above this size, a coarse curve shows its corners
# Facets turned further away than this go without a number, which keeps a d20 as quick as a d6.
_PRINT_SLANT = {4: 0.2, 6: 0.22, 8: 0.4, 10: 0.55, 12: 0.62, 20: 0.7}
_SCREEN_AXES = (Vector3(1, 0, 0), Vector3(0, 1, 0), Vector3(0, 0, 1))


class _Throw(NamedTuple):
    """What makes one roll look unlike the next."""

    axis: Vector3
    twist: float
    sway: float
    hops: float
    order: list[int]  # which of the die's faces flies past on each facet


def reach(cell: pygame.Rect) -> pygame.Rect:
    """All that a tumbling die may touch."""
    return cell.inflate(2 * math.ceil(cell.width * _MARGIN), 2 * math.ceil(cell.height * _MARGIN))


def tumble(surface: pygame.Surface, cell: pygame.Rect, look: Look, progress: float, seed: int) -> None:
    """Draw the die part of the way through its roll. At 1 it lies just as `at_rest` shows it."""
    progress = min(1, max(0, progress))
    if look.sides == COIN_SIDES:
        _flip(surface, cell, look, progress)
        return
    die, paint, throw = solid(look.sides), PAINTS[look.colour], _throw(look.sides, seed)
    pose = _pose(die, throw, cell, progress)
    sides = scene.sides_in_view(die, paint, pose)
    step = 0.8 if cell.width < _SMALL else 0.45 if cell.width < _LARGE else 0.22
    body = list(scene.body(die, paint, pose, sides, step))
    flat.fill(surface, body)
    flat.smooth(surface, paint.edge, body[0][1])  # inside the silhouette, things move too fast to look jagged
    if not look.covered:
        flat.fill(surface, _decoys(die, look, sides, throw, progress, cell.width < _SMALL))
    if pose.settled:
        flat.fill(surface, scene.colour_mark(die, look, scene.front_frame(die, pose), grown=pose.settled))
    if progress > REVEAL and look.face is not None:
        flat.fill(surface, _result(die, look, pose, sides[0], progress))


def _flip(surface: pygame.Surface, cell: pygame.Rect, look: Look, progress: float) -> None:
    """A coin is blank in the air. It turns over only twice, so that it doesn't flash."""
    size, arch = cell.width - 1, 4 * progress * (1 - progress)
    tall = max(0.06, abs(math.cos(math.radians(_degrees_to_go(progress) / 2))))
    frame = Frame(cell.x + cell.w / 2, cell.y + cell.h / 2 - 0.09 * arch * size, size, 0, 0, size * tall)
    body = coin.body(frame, 24 if cell.width < _SMALL else 56)
    flat.fill(surface, body)
    flat.smooth(surface, *body[0])
    if progress > REVEAL and look.face is not None:
        ink = blend(coin.PAINT.lit, coin.PAINT.ink, ramp(progress, REVEAL, 0.91))
        label = coin.label_frame(look, frame)
        flat.fill(surface, ((ink, label.place(outline)) for outline in symbols.numeral(look.label)))


@lru_cache(maxsize=128)
def _throw(sides: int, seed: int) -> _Throw:
    chance = random.Random(seed)
    # A slanted axis shows three faces of a cube at once.
    axis = Vector3(1, 0, 0).rotate_z(chance.uniform(25, 65) + 90 * chance.randrange(4))
    twist = chance.choice((-1, 1)) * chance.uniform(50, 110)
    order = chance.sample(range(sides), sides)
    return _Throw(axis, twist, chance.uniform(-0.06, 0.06), chance.uniform(2.6, 3.4), order)


def _degrees_to_go(progress: float) -> float:
    """Two turns, slowing: the die leaves the pose it lands in, and is still tipping at the reveal."""
    return 720 * math.pow(1 - progress, 1.45)


def _pose(die: Solid, throw: _Throw, cell: pygame.Rect, progress: float) -> Pose:
    to_go, arch = _degrees_to_go(progress), 4 * progress * (1 - progress)
    right, down, out = (
        axis.rotate(to_go, throw.axis).rotate_z(throw.twist * arch**2) for axis in _SCREEN_AXES
    )
    grounded = 1 - ramp(progress, 0, 0.08) + ramp(progress, 0.75, 1)
    scale = min(1, _AIRBORNE_RADIUS / die.radius)
    scale += (1 - scale) * grounded
    hop = 0.16 * (1 - progress) * abs(math.sin(math.pi * throw.hops * progress**1.3))
    x, y = throw.sway * math.sin(math.tau * progress), die.pivot_y * grounded + 0.05 * arch - hop
    # Two pixels are kept in hand for the smoothed edge.
    size, limit = cell.width - 1, 0.5 + max(0, _MARGIN - 2 / cell.width)
    spans = [_span(die, right), _span(die, down)]
    scale = min(scale, *(2 * limit / (high - low) for low, high in spans))
    x, y = (
        min(max(wanted, -limit - low * scale), limit - high * scale)
        for wanted, (low, high) in zip((x, y), spans, strict=True)
    )
    pivot = cell.x + cell.width / 2 + x * size, cell.y + cell.height / 2 + y * size
    settled = 1 - ramp(progress, 0, _TAKE_OFF) + ramp(progress, 0.88, 1)
    return Pose(right, down, out, pivot, size * scale, settled)


def _span(die: Solid, axis: Vector3) -> tuple[float, float]:
    lengths = list(map(axis.dot, die.vertices))
    return min(lengths) - die.cut.rounding, max(lengths) + die.cut.rounding


def _decoys(
    die: Solid, look: Look, sides: list[Side], throw: _Throw, progress: float, small: bool
) -> Iterator[Shape]:
    """Numbers in flight. The landing side comes round blank, so none is seen to change."""
    strength = ramp(progress, 0, 0.05) - ramp(progress, 0.78, 0.87)
    slant = _PRINT_SLANT[look.sides] + 0.15 * small
    # Long words have many corners to draw, so they show on fewer sides.
    slant = max(slant, min(0.7, 0.09 * max(map(len, look.words), default=0)))
    for side in sides:
        opacity = strength * ramp(side.facing, slant, slant + 0.12)
        if not opacity or (side.number == 0 and _degrees_to_go(progress) < 180):
            continue
        face, room = look.printed[throw.order[side.number]], die.facets[side.number].room
        if look.has_pips:
            frame, outlines = side.frame.inner(0, 0, 2.1 * room), symbols.pips(face, 8 if small else 12)
        else:
            label = look.label_of(face)
            height = scene.facet_label_height(look.sides, side.number, label)
            frame = symbols.numeral_frame(label, side.frame.inner(0, 0, height))
            outlines = symbols.numeral(label)
        ink = blend(side.colour, PAINTS[look.colour].ink, opacity)
        yield from ((ink, frame.place(outline)) for outline in outlines)


def _result(die: Solid, look: Look, pose: Pose, landing: Side, progress: float) -> Iterator[Shape]:
    front = scene.front_frame(die, pose)
    # A numeral at rest is larger than its facet, so it grows only as the facet comes square.
    frame = scene.label_frame(look, front.inner(0, 0, 0.6 + 0.4 * pose.settled))
    ink = blend(landing.colour, PAINTS[look.colour].ink, ramp(progress, REVEAL, 0.91))
    outlines = symbols.pips(look.face or 0, 18) if look.has_pips else symbols.numeral(look.label)
    yield from ((ink, frame.place(outline)) for outline in outlines)
