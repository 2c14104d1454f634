"""Pages that keep a list of what is drawn on them."""

from collections.abc import Sequence
from typing import Literal

from classroom_dice.drawing.area import Area
from classroom_dice.drawing.facing import Facing
from classroom_dice.drawing.letters import OPEN
from classroom_dice.sheets.paper import lettering
from classroom_dice.sheets.paper.marks import Mark, Point, Shape, Words

Align = Literal["start", "centre", "end"]

SIZES = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
POINT = 25.4 / 72  # in millimetres
THIN, HEAVY = 0.35, 0.9  # lines that survive a photocopier
GREY = 0.55  # for lines that only guide the eye
SMALLEST = 7  # in points
_MARGIN = 13


def line_height(size: float) -> float:
    return size * POINT * 1.35


class Paper(Facing):
    """Starts with one empty page. `area` is the part of a page that any printer can reach."""

    def __init__(self, size: str = "a4") -> None:
        self.size = SIZES[size]
        super().__init__(self.size[0])
        self.area = Area(0, 0, *self.size).inset(_MARGIN)
        self.title = ""  # what a viewer shows in its title bar
        self.pages: list[list[Mark]] = [[]]

    def new_page(self) -> None:
        self.pages.append([])

    def heading(self, area: Area, title: str, size: float = 26) -> Area:
        """The title at the top of an area, and the room that is left under it."""
        self.title = self.title or title
        top, rest = area.cut_top(line_height(size), 2)
        small = size / 2
        if self.width(title, small, True) <= top.w:
            self.text(top, title, size, bold=True)
        else:
            self.paragraph(top, title, small, bold=True)
        return rest

    def width(self, text: str, size: float, bold: bool = False) -> float:
        return lettering.ems(self.written(text), bold) * size * POINT

    def lines(self, text: str, size: float, width: float, bold: bool = False) -> list[str]:
        return lettering.wrapped(self.written(text), width / (size * POINT), bold)

    def height(self, text: str, size: float, width: float, bold: bool = False) -> float:
        """Of a paragraph."""
        return len(self.lines(text, size, width, bold)) * line_height(size)

    def text(self, area: Area, text: str, size: float, align: Align = "start", bold: bool = False) -> Area:
        """One line, half way up the area, and where it went. It shrinks to fit, and only names are cut."""
        text = self.written(text)
        if not (ems := lettering.ems(text, bold)):
            return area._replace(w=0)
        size = min(size, max(SMALLEST, min(area.w / ems, area.h) / POINT))
        if OPEN in text:
            text = lettering.shortened(text, area.w / (size * POINT), bold)
        width = self.width(text, size, bold)
        x = area.x + (area.w - width) * {"start": 0, "centre": 0.5, "end": 1}[align]
        taken = Area(x, area.cy - size * POINT / 2, width, size * POINT)
        self.pages[-1].append(
            Words(self.placed(taken), text, size, lettering.runs(text, bold), self.placed(area))
        )
        return taken

    def paragraph(
        self, area: Area, text: str, size: float, align: Align = "start", bold: bool = False
    ) -> Area:
        """Lines from the top of an area, and the room that is left under them. It shrinks to fit."""
        while size > SMALLEST and self.height(text, size, area.w, bold) > area.h + 1e-6:
            size = max(SMALLEST, size - 0.5)
        rest = area
        for line in self.lines(text, size, area.w, bold):
            row, rest = rest.cut_top(line_height(size))
            self.text(row._replace(h=max(0, min(row.h, area.bottom - row.y))), line, size, align, bold)
        return rest

    def box(self, area: Area, weight: float = THIN, radius: float = 1.5, fill: float | None = None) -> None:
        """`fill` is a shade from black, 0, to white, 1."""
        radius = min(radius, area.w / 2, area.h / 2)
        self.pages[-1].append(Shape(self.placed(area), weight, fill=fill, radius=radius))

    def ring(self, area: Area, weight: float = THIN, fill: float | None = None) -> None:
        """The largest circle that fits."""
        across = min(area.w, area.h)
        self.box(area.centred(across, across), weight, across / 2, fill)

    def line(self, start: Point, end: Point, weight: float = THIN, shade: float = 0) -> None:
        points = self._points([start, end])
        self.pages[-1].append(Shape(_around(points), weight, shade, points=points))

    def rule(self, area: Area, weight: float = THIN, shade: float = 0) -> None:
        """A line along the foot of an area."""
        self.line((area.x, area.bottom), (area.end, area.bottom), weight, shade)

    def polygon(self, points: Sequence[Point], weight: float = THIN, fill: float | None = None) -> None:
        points = self._points(points)
        self.pages[-1].append(Shape(_around(points), weight, fill=fill, points=points))

    def _points(self, points: Sequence[Point]) -> tuple[Point, ...]:
        return tuple((self.placed(Area(x, y, 0, 0)).x, y) for x, y in points)

    def blank(self, area: Area, label: str, size: float = 12) -> None:
        """A label, and a line to write on that takes the rest of the area."""
        said = self.text(area.cut_start(area.w * 0.6)[0], label, size)
        self.line((said.end + 2, said.bottom), (area.end, said.bottom))


def _around(points: Sequence[Point]) -> Area:
    xs, ys = zip(*points, strict=True)
    return Area(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
