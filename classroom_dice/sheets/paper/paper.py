"""Pages that keep a list of what is drawn on them."""

from collections.abc import Callable, Sequence
from typing import Literal, TypeVar

from classroom_dice import notation
from classroom_dice.app.second_language import Twin, both
from classroom_dice.drawing.area import Area
from classroom_dice.drawing.facing import Facing
from classroom_dice.drawing.letters import CLOSE, OPEN, drawable
from classroom_dice.sheets.paper import lettering
from classroom_dice.sheets.paper.marks import Mark, Point, Shape, Words

T = TypeVar("T")
Align = Literal["start", "centre", "end"]

SIZES = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
POINT = 25.4 / 72  # in millimetres
THIN, HEAVY = 0.35, 0.9  # lines that survive a photocopier
GREY = 0.55  # for lines that only guide the eye
SMALLEST = 7  # in points
_MARGIN = 13
_COLONS = ":\uff1a\u00a0\u202f "  # One at the end of a pair of labels is enough.
_ASIDE = 2.2  # the room for the line that marks a paragraph in the second language


def line_height(size: float) -> float:
    return size * POINT * 1.35


class Paper(Facing):
    """Starts with one empty page. `area` is the part of a page that any printer can reach."""

    def __init__(self, size: str = "a4", second_language: str = "") -> None:
        self.size = SIZES[size]
        super().__init__(self.size[0])
        self.second_language = second_language
        self.area = Area(0, 0, *self.size).inset(_MARGIN)
        self.title = ""  # what a viewer shows in its title bar
        self.pages: list[list[Mark]] = [[]]

    def both(self, make: Callable[[], T]) -> T:
        """Texts that are made this way are drawn in the second language too."""
        return both(self.second_language, make)

    def new_page(self) -> None:
        self.pages.append([])

    def heading(self, area: Area, title: str, size: float = 26) -> Area:
        """The title at the top of an area, and the room that is left under it."""
        self.title = self.title or title
        top, rest = area.cut_top(line_height(size), 2)
        small = size / 2
        if self.width(_joined(title), small, True) <= top.w:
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
        lines = self.lines(text, size, width, bold)
        if isinstance(text, Twin):
            with self.facing(self.area, text.from_right):
                lines = lines + self.lines(text.second, size, width - _ASIDE, bold)
        return len(lines) * line_height(size)

    def text(self, area: Area, text: str, size: float, align: Align = "start", bold: bool = False) -> Area:
        """One line, half way up the area, and where it went. It shrinks to fit, and only names are cut."""
        if isinstance(text, Twin):
            return self._twin_text(area, text, size, align, bold)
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

    def _twin_text(self, area: Area, twin: Twin, size: float, align: Align, bold: bool) -> Area:
        """Side by side or one above the other, whichever is larger. The first is never the one to go."""

        def fitting(text: str, rows: int) -> float:
            return min(size, area.w / self.width(text, 1, bold), area.h / rows / POINT / (1 + (rows > 1) / 5))

        beside, above = fitting(_joined(twin), 1), min(fitting(each, 2) for each in (twin, twin.second))
        if max(beside, above) < SMALLEST:
            return self.text(area, str(twin), size, align, bold)
        if beside >= above:
            return self.text(area, _joined(twin), beside, align, bold)
        top, bottom = area.centred(area.w, min(area.h, 2 * line_height(above))).rows(2)
        first = self.text(top, str(twin), above, align, bold)
        second = self.text(bottom, _apart(twin.second), above, align, bold)
        return max(first, second, key=lambda each: each.w)._replace(y=second.y)

    def paragraph(
        self, area: Area, text: str, size: float, align: Align = "start", bold: bool = False
    ) -> Area:
        """Lines from the top of an area, and the room that is left under them. It shrinks to fit."""
        while size > SMALLEST and self.height(text, size, area.w, bold) > area.h + 1e-6:
            size = max(SMALLEST, size - 0.5)
        rest = self._write(area, text, size, align, bold)
        return self._second(rest, text, size, align, bold) if isinstance(text, Twin) else rest

    def _second(self, area: Area, twin: Twin, size: float, align: Align, bold: bool) -> Area:
        """From its own side. A grey line down that side tells it from the first language on a photocopy."""
        with self.facing(area, twin.from_right):
            words = area.cut_start(_ASIDE)[1] if align == "start" else area.inset(_ASIDE / 2, 0)
            bottom = self._write(words, twin.second, size, align, bold).y
            if align == "start":
                self.line((area.x + 0.3, area.y + 0.7), (area.x + 0.3, bottom - 0.5), 0.6, GREY)
        return area.cut_top(bottom - area.y)[1]

    def _write(self, area: Area, text: str, size: float, align: Align, bold: bool) -> Area:
        rest = area
        for line in self.lines(text, size, area.w, bold):
            row, rest = rest.cut_top(line_height(size))
            self.text(row._replace(h=max(0, min(row.h, area.bottom - row.y))), str(line), size, align, bold)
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

    def polygon(self, points: Sequence[Point]) -> None:
        points = self._points(points)
        self.pages[-1].append(Shape(_around(points), THIN, points=points))

    def _points(self, points: Sequence[Point]) -> tuple[Point, ...]:
        return tuple((self.placed(Area(x, y, 0, 0)).x, y) for x, y in points)

    def blank(self, area: Area, label: str) -> None:
        """A label, and a line to write on that takes the rest of the area."""
        said = self.text(area.cut_start(area.w * 0.6)[0], label, 12)
        self.line((said.end + 2, said.bottom), (area.end, said.bottom))


def _apart(words: str) -> str:
    """Isolated, so that it keeps its own direction on a line of the first language."""
    return f"{OPEN}{drawable(notation.written(words))}{CLOSE}"


def _joined(text: str) -> str:
    """On one line. A slash between "Player 1" and a 1 from the right would look like a fraction."""
    if not isinstance(text, Twin):
        return text
    label = text.rstrip(_COLONS)
    return f"{label} | {_apart(text.second.rstrip(_COLONS))}{text[len(label) :]}"


def _around(points: Sequence[Point]) -> Area:
    xs, ys = zip(*points, strict=True)
    return Area(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
