"""A solid in some pose, as flat shapes on the screen."""

from collections.abc import Iterator
from functools import lru_cache

from pygame import Vector3

from classroom_dice.light_tuples import NamedTuple
from classroom_dice.ui.toolkit.dice import numerals, symbols
from classroom_dice.ui.toolkit.dice.flat import Frame, Outline, Point, Shape, hull, ramp, swell, tallest_box
from classroom_dice.ui.toolkit.dice.look import PAINTS, Look, Paint, blend
from classroom_dice.ui.toolkit.dice.solids import EDGE, Facet, Solid, overlay, solid
from classroom_dice.ui.toolkit.theme import Colour

_LIGHT = Vector3(-0.25, -0.35, 0.9).normalize()
_EDGE_ON = 0.12  # a facet turned further away than this is lost in the rounded edge
_MARK_SIZE = 0.19
_RIM = 0.07  # kept clear between a numeral and the die's outline
_WORD_RIM = 0.09
_CORNER = (-0.32, -0.33)  # where a mark keeps clear of the tall numeral on a d6


class Pose(NamedTuple):
    """The screen's axes as the solid sees them, and where and how large it is drawn."""

    right: Vector3
    down: Vector3
    out: Vector3
    pivot: Point
    size: float
    settled: float  # from 0 in the air to 1 at rest

    def project(self, point: Vector3) -> Point:
        x, y = self.pivot
        return x + self.right.dot(point) * self.size, y + self.down.dot(point) * self.size

    def frame(self, origin: Vector3, across: Vector3, down: Vector3) -> Frame:
        x, y, size = self.right.dot, self.down.dot, self.size
        return Frame(
            *self.project(origin), x(across) * size, y(across) * size, x(down) * size, y(down) * size
        )


class Side(NamedTuple):
    """A facet in view."""

    number: int  # 0 for the one that the die lands showing
    facing: float  # 1 when square on
    frame: Frame
    colour: Colour


def sides_in_view(die: Solid, paint: Paint, pose: Pose) -> list[Side]:
    light = pose.right * _LIGHT.x + pose.down * _LIGHT.y + pose.out * _LIGHT.z
    sides = []
    for number, facet in enumerate(die.facets):
        if (facing := facet.normal.dot(pose.out)) > _EDGE_ON:
            brightness = (0.2 + 0.7 * ramp(facet.normal.dot(light), 0.15, 1.05)) * ramp(facing, _EDGE_ON, 0.3)
            if number == 0:
                brightness += (1 - brightness) * pose.settled
            frame = pose.frame(facet.middle, facet.across, facet.down)
            sides.append(Side(number, facing, frame, blend(paint.shaded, paint.lit, brightness)))
    return sides


def body(die: Solid, paint: Paint, pose: Pose, sides: list[Side], step: float) -> Iterator[Shape]:
    """The blank die, its silhouette first, with curves drawn in steps of `step` radians."""
    core, rounding = hull(map(pose.project, die.vertices)), die.cut.rounding * pose.size
    edge = EDGE * pose.settled * pose.size
    if edge > 0.9 or pose.settled == 1:  # it thickens as the die lands; in the air a hairline will do
        yield paint.edge, swell(core, rounding, step)
        rounding -= edge
    yield paint.shaded, swell(core, rounding, step)
    for side in reversed(sides):
        if side.number == 0 and pose.settled and die.cut.cushion:
            yield side.colour, _cushion(die, pose, step)
        else:
            yield side.colour, side.frame.place(die.facets[side.number].outline)


def _cushion(die: Solid, pose: Pose, step: float) -> Outline:
    """The front of a d4 or d6 spreads over its rounded edge as it lands, to leave one clean face."""
    cut, front = die.cut, die.facets[0]
    margin, lift = overlay(cut, cut.spread + (cut.cushion - cut.spread) * pose.settled)
    frame = pose.frame(front.centre + front.normal * lift, front.across, front.down)
    return frame.place(swell(front.corners, margin, step))


def front_frame(die: Solid, pose: Pose) -> Frame:
    """The die's square cell, cast onto its front facet: what is printed in it is true at rest."""
    front = die.facets[0]
    origin = _onto(front, Vector3(0, -die.pivot_y, 0))
    zero = _onto(front, Vector3())
    return pose.frame(origin, _onto(front, Vector3(1, 0, 0)) - zero, _onto(front, Vector3(0, 1, 0)) - zero)


def _onto(facet: Facet, point: Vector3) -> Vector3:
    return point + Vector3(0, 0, (facet.middle - point).dot(facet.normal) / facet.normal.z)


def label_frame(look: Look, front: Frame) -> Frame:
    """Where the result goes, in the frame of the die's front."""
    if look.has_pips:
        return front.inner(0, -0.02, 0.98)
    if look.words and not look.covered:
        height = _word_height(look.sides, look.label)
    else:
        height = _label_height(look.sides, look.label, marked=look.colour != "white")
    return symbols.numeral_frame(look.label, front.inner(0, solid(look.sides).cut.numeral_y, height))


@lru_cache(maxsize=256)
def _label_height(sides: int, label: str, marked: bool) -> float:
    """A long number is as large as the die's outline and its colour's mark allow."""
    die = solid(sides)
    cut = die.cut
    if len(label) < 2:
        return cut.numeral
    inside = _tallest_on_front(die, numerals.width(label), _RIM)
    beside_mark = 2 * abs(_mark_place(die, pips=False)[1] - cut.numeral_y) - 1.1 * _MARK_SIZE
    return min(0.88 * cut.numeral, inside, beside_mark if marked else inside)


@lru_cache(maxsize=256)
def _word_height(sides: int, word: str) -> float:
    """It goes by the ink: a sign is smaller than a digit, and letters may have tails or marks."""
    die, tall = solid(sides), numerals.height(word)
    ink = min(die.cut.numeral, _tallest_on_front(die, numerals.width(word) / tall, _WORD_RIM))
    return min(ink / tall, 1.3 * die.cut.numeral)


def _tallest_on_front(die: Solid, aspect: float, rim: float) -> float:
    core = hull((vertex.x, vertex.y + die.pivot_y) for vertex in die.vertices)
    return tallest_box(core, (0, die.cut.numeral_y), aspect, rim - die.cut.rounding)


@lru_cache(maxsize=1024)
def facet_label_height(sides: int, facet_number: int, label: str) -> float:
    """In the air, each number stays on its own facet."""
    facet = solid(sides).facets[facet_number]
    return min(1.2 * facet.room, tallest_box(facet.outline, (0, 0), numerals.width(label), 0.1 * facet.room))


def _mark_place(die: Solid, pips: bool) -> Point:
    return _CORNER if len(die.facets) == 6 and not pips else die.cut.mark


def colour_mark(die: Solid, look: Look, front: Frame, grown: float = 1) -> list[Shape]:
    paint = PAINTS[look.colour]
    x, y = _mark_place(die, look.has_pips)
    frame = front.inner(x, y, _MARK_SIZE * grown)
    return symbols.mark(look.colour, frame, paint.mark, paint.trim)
