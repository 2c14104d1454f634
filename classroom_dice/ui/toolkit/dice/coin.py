"""A coin, as flat shapes. It fills the unit square round its frame's origin."""

import math

from classroom_dice.ui.toolkit.dice import numerals, symbols
from classroom_dice.ui.toolkit.dice.flat import Frame, Shape, arc
from classroom_dice.ui.toolkit.dice.look import PAINTS, Look

PAINT = PAINTS["yellow"]
_RINGS = ((PAINT.edge, 0.5), (PAINT.shaded, 0.49), (PAINT.lit, 0.43))
_WORD_ROOM = 0.78  # the diagonal of the box round the word


def body(frame: Frame, corners: int) -> list[Shape]:
    """The blank coin, its silhouette first."""
    circle = arc((0, 0), 1, 0, math.tau, corners)[:-1]
    return [(colour, frame.inner(0, 0, radius).place(circle)) for colour, radius in _RINGS]


def label_frame(look: Look, frame: Frame) -> Frame:
    diagonal = math.hypot(numerals.width(look.label), numerals.height(look.label))
    return symbols.numeral_frame(look.label, frame.inner(0, 0, min(0.5, _WORD_ROOM / diagonal)))
