"""What is drawn on a page. The PDF is made from these, and the tests read them."""

from classroom_dice.drawing.area import Area
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.sheets.paper.lettering import Run

Point = tuple[float, float]


class Words(NamedTuple):
    """One line of text, and the room that it really takes."""

    area: Area
    text: str
    size: float
    runs: tuple[Run, ...]
    room: Area  # what it was given


class Shape(NamedTuple):
    """A box with round corners or, if it has points, a line or a polygon. Shades run from black, 0, to 1."""

    area: Area
    weight: float  # of its outline, if it has one
    shade: float = 0
    fill: float | None = None
    radius: float = 0
    points: tuple[Point, ...] = ()


Mark = Words | Shape
