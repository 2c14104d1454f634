"""Dice in black and white: pips on an ordinary cube, and otherwise a numeral in the outline of its solid."""

from classroom_dice.drawing.area import Area
from classroom_dice.drawing.facing import keeps_order
from classroom_dice.drawing.pips import PIP_RADIUS, pip_centres
from classroom_dice.engine.core.dice import Faces, numbered, sides_for
from classroom_dice.messages import number
from classroom_dice.sheets.paper.paper import HEAVY, POINT, THIN, Paper

_ORDINARY = numbered(6)
_READABLE = 7.5  # in points. A numeral that would be smaller gets a plain box, as wide as its area.
# Corners, and then the room for a numeral, on a die one unit wide.
_OUTLINES = {
    4: ([(0.5, 0.02), (1, 0.95), (0, 0.95)], Area(0.27, 0.42, 0.46, 0.5)),
    8: ([(0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)], Area(0.2, 0.25, 0.6, 0.5)),
    10: ([(0.5, 0), (1, 0.45), (0.95, 0.7), (0.5, 1), (0.05, 0.7), (0, 0.45)], Area(0.14, 0.26, 0.72, 0.54)),
    12: ([(0.5, 0), (1, 0.38), (0.81, 0.98), (0.19, 0.98), (0, 0.38)], Area(0.15, 0.27, 0.7, 0.54)),
    20: (
        [(0.5, 0), (0.96, 0.25), (0.96, 0.75), (0.5, 1), (0.04, 0.75), (0.04, 0.25)],
        Area(0.12, 0.23, 0.76, 0.54),
    ),
}
_SQUARE = Area(0.08, 0.19, 0.84, 0.62)


@keeps_order
def die(
    paper: Paper, area: Area, face: int | None, faces: Faces = _ORDINARY, kept: bool = False, label: str = ""
) -> None:
    """As large as the area allows. With no face it is blank, and a label stands in place of the face."""
    side = min(area.w, area.h)
    square = area.centred(side, side)
    sides = sides_for(faces or _ORDINARY)
    corners, room = _OUTLINES.get(sides, ([], _SQUARE))
    shown = label or ("" if face is None else number(face))
    if paper.width(shown, _READABLE, bold=True) > room.w * side and len(shown) > 1:
        corners, room, square = [], _SQUARE, area.centred(area.w, side)
    if kept:
        paper.box(square.inset(-side * 0.07), min(HEAVY, side * 0.07), side * 0.22)
    if corners:
        paper.polygon([(square.x + x * side, square.y + y * side) for x, y in corners])
    else:
        paper.box(square, THIN, side * 0.16)
    if face and not label and sides == 6 and all(1 <= each <= 6 for each in (face, *faces)):
        across = side * PIP_RADIUS * 2
        for x, y in pip_centres(face):
            paper.ring(Area.around(square.cx + x * side, square.cy + y * side, across, across), 0, fill=0)
    else:
        wider = square.w - side
        inside = Area(
            square.x + room.x * side, square.y + room.y * side, room.w * side + wider, room.h * side
        )
        paper.text(inside, shown, inside.h / POINT, "centre", bold=True)
