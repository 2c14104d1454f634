"""Builds a layout. Screens measure in units: a hundredth of the height of a 16:9 screen."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from typing import Literal

from pygame import Rect

from classroom_dice.drawing.area import Area
from classroom_dice.drawing.breaks import same_words
from classroom_dice.drawing.facing import Facing
from classroom_dice.engine.core.slow import Ask
from classroom_dice.lesson.pupils.teams import animal_of
from classroom_dice.lesson.settings import Settings
from classroom_dice.ui.toolkit import text
from classroom_dice.ui.toolkit.dice import Look
from classroom_dice.ui.toolkit.icons import TEAM_SHAPES
from classroom_dice.ui.toolkit.items import Action, Box, Content, Icon, Item, RestingDie, Text
from classroom_dice.ui.toolkit.pictures import STORE
from classroom_dice.ui.toolkit.theme import NAVY, THEMES, Colour

Align = Literal["start", "centre", "end"]
_MIRRORED = {"start": "end", "end": "start"}  # the icons that point
LINE = 1.85  # from one baseline to the next, in heights of a capital letter
LEAST = 1.7  # the smallest text, for the teacher alone
_FOLDED = 1.5  # from one line of a label to the next, in capitals


def _nothing_yet(job: Callable[..., object], /, *arguments: Hashable) -> None:
    return None


class Page(Facing):
    """A layout in the making: its items, and the keys whose action depends on it."""

    def __init__(
        self, size: tuple[int, int], settings: Settings, least_width: float, ask: Ask = _nothing_yet
    ) -> None:
        STORE.make_room_for(size)
        self.unit = min(size[1] / 100, size[0] / least_width)
        self.area = Area(0, 0, size[0] / self.unit, size[1] / self.unit)
        super().__init__(self.area.w)
        self.settings = settings
        self.theme = THEMES[settings.theme]
        self.ask = ask
        self.items: list[Item] = []
        self.keys: dict[str, Action] = {}
        self._names_met: set[str] = set()
        self._names_to_tell_apart: frozenset[str] = frozenset()
        self._cut_names: set[str] = set()  # what was left of them, which is nobody's name

    def fill(self, lay_out: Callable[["Page"], None], names: Iterable[str] = ()) -> None:
        """If a name is cut, lays out again knowing all the others, so that no two are cut alike."""
        lay_out(self)
        if self._cut_names:
            self.items, self.keys = [], {}
            self._names_to_tell_apart = frozenset((self._names_met - self._cut_names).union(names))
            lay_out(self)

    def roomy(self, height: float) -> float:
        """A row's height, grown to use some of the spare height of a squarer screen."""
        return height * min(1.25, self.area.h / 100)

    def rect(self, area: Area) -> Rect:
        area = self.placed(area)
        start, top = round(area.x * self.unit), round(area.y * self.unit)
        return Rect(start, top, round(area.end * self.unit) - start, round(area.bottom * self.unit) - top)

    def pixels(self, length: float) -> int:
        return math.ceil(length * self.unit - 1e-6)

    def add(self, area: Area, content: Content | None, id: str = "") -> None:
        self.items.append(Item(self.rect(area), content, id=id))

    def target(self, area: Area, action: Action, id: str) -> None:
        self.items.append(Item(self.rect(area), None, action, id))

    def item(self, id: str) -> Item | None:
        return next((item for item in self.items if item.id == id), None)

    @contextmanager
    def fleeting(self, hidden: bool = True) -> Iterator[None]:
        """What is added inside is hidden while the dice move."""
        first = len(self.items)
        yield
        self.items[first:] = [item._replace(fleeting=hidden) for item in self.items[first:]]

    def box(
        self,
        area: Area,
        fill: Colour | None,
        radius: float = 2,
        edge: Colour | None = None,
        thickness: float = 0.35,
        id: str = "",
    ) -> None:
        self.add(area, Box(fill, self.pixels(radius), edge, self.pixels(thickness) if edge else 0), id)

    def _square(self, area: Area) -> Rect:
        side, area = self.pixels(min(area.w, area.h)), self.placed(area)
        return Rect(round(area.cx * self.unit - side / 2), round(area.cy * self.unit - side / 2), side, side)

    def icon(self, area: Area, name: str, colour: Colour, id: str = "") -> None:
        name = _MIRRORED.get(name, name) if self.mirrored else name
        self.items.append(Item(self._square(area), Icon(name, colour), id=id))

    def badge(self, area: Area, player: int, name: str) -> None:
        self.icon(area, *self.emblem(player, name))

    def emblem(self, player: int, name: str) -> Icon:
        """A built-in team's animal. Eight shapes and seven colours tell 56 other players apart."""
        if animal := animal_of(name):
            return Icon(animal, NAVY)
        colours = self.theme.teams
        return Icon(TEAM_SHAPES[player % len(TEAM_SHAPES)], colours[player % len(colours)])

    def die(self, area: Area, look: Look, id: str = "", tilt: float = 0, spots: bool = False) -> None:
        rect = self._square(area)
        self.items.append(
            Item(rect, RestingDie(look._replace(pips=spots or self.settings.pips), rect.w, tilt), id=id)
        )

    def width(self, words: str, size: float, bold: bool = False) -> float:
        return text.width(self.written(words), self.pixels(size), bold) / self.unit

    def fitting(self, words: str, room: float, sizes: tuple[float, ...], bold: bool = False) -> float:
        """The first size at which the words fit. Past the last, names are cut and all else shrinks."""
        size = next((size for size in sizes if self.width(words, size, bold) <= room), sizes[-1])
        while not text.has_names(words) and self.width(words, size, bold) > room and size > 1:
            size *= 0.95
        return size

    def text(
        self,
        area: Area,
        words: str,
        size: float,
        colour: Colour | None = None,
        align: Align = "start",
        bold: bool = False,
        id: str = "",
    ) -> Area:
        """One line, level with the middle of the area. Returns the part of the area that it takes."""
        height = self.pixels(size)
        words = self.shortened(words, size, area.w, bold)
        wide = text.width(words, height, bold)
        x = area.x + (area.w - wide / self.unit) * {"start": 0, "centre": 0.5, "end": 1}[align]
        taken = Area(x, area.y, wide / self.unit, area.h)
        if wide:
            left = round(self.placed(taken).x * self.unit)
            rect = Rect(left, round(area.cy * self.unit - height / 2), wide, height)
            self.items.append(Item(rect, Text(words, height, bold, colour or self.theme.ink), id=id))
        return taken

    def label(
        self,
        area: Area,
        words: str,
        size: float,
        colour: Colour | None = None,
        align: Align = "start",
        bold: bool = False,
        id: str = "",
        least: float = LEAST,
    ) -> Area:
        """For words that may be too long: they shrink a little, then fold, then shrink more."""
        size, lines = self._folded(area, words, size, bold, least)
        block = area if len(lines) == 1 else area.centred(area.w, len(lines) * size * _FOLDED)
        rows = zip(block.rows(len(lines)), lines, strict=True)
        taken = [self.text(row, line, size, colour, align, bold, id) for row, line in rows]
        return max(taken, key=lambda each: each.w)._replace(y=area.y, h=area.h)

    def _folded(
        self, area: Area, words: str, size: float, bold: bool, least: float
    ) -> tuple[float, list[str]]:
        def fits(line: str, size: float) -> bool:
            return self.width(self.shortened(line, size, area.w, bold), size, bold) <= area.w + 1 / self.unit

        if fits(words, size):
            return size, [words]
        sizes = [max(least, size * share / 100) for share in range(100, 45, -5)]
        for smaller in sizes:
            if fits(words, roomier := max(least, smaller * 0.85)):
                return next((each for each in sizes if fits(words, each)), roomier), [words]
            if "=" in words:  # The end of an equation would read as a false one.
                continue
            lines = self.lines(words, smaller, area.w, bold)
            if len(lines) * smaller * _FOLDED <= area.h and same_words(lines, [self.written(words)]):
                return smaller, lines
        return self.fitting(words, area.w, (least,), bold), [words]

    def shortened(self, words: str, size: float, room: float, bold: bool = False) -> str:
        pixels = math.ceil(room * self.unit)
        short = text.shorten(self.written(words), self.pixels(size), bold, pixels, self._names_to_tell_apart)
        self._note_names(words, [short])
        return short

    def lines(self, words: str, size: float, room: float, bold: bool = False) -> list[str]:
        lines = text.wrap(self.written(words), self.pixels(size), bold, int(room * self.unit))
        self._note_names(words, lines)
        return lines

    def _note_names(self, words: str, shown: list[str]) -> None:
        if names := text.names_in(words):
            self._names_met.update(names)
            self._cut_names.update(
                name for line in shown for name in text.names_in(line) if name not in names
            )

    def paragraph(
        self, area: Area, words: str, size: float, colour: Colour | None = None, align: Align = "start"
    ) -> Area:
        """Wrapped text from the top of the area. Returns what is left below it."""
        for line in self.lines(words, size, area.w):
            row, area = area.cut_top(size * LINE)
            self.text(row, line, size, colour, align)
        return area
