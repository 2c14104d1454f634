"""A worked example on a card."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

from classroom_dice import notation
from classroom_dice.engine.core.dice import WHITE
from classroom_dice.lesson.beats.dice_row import RowDie, Status
from classroom_dice.lesson.beats.example import Example, Line
from classroom_dice.lesson.wording.colours import colour_name
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.messages import number, tr
from classroom_dice.sheets.pairs import cells
from classroom_dice.sheets.pairs.cells import Cell, Cells, placed, width_of
from classroom_dice.sheets.paper import POINT, THIN, Area, Paper, dice, line_height

_PADDING = 3.5
_SIDES = (13, 12, 11, 10, 9, 8, 7, 6)  # of a die, in millimetres
_LEAST_UNBROKEN = 8  # A line is broken rather than drawn smaller than this.
_PITCH = 1.27  # in dice
_WORDS, _COLOUR = 11, 7.5  # in points


class Card:
    """With the largest dice that keep it within the height that is hoped for."""

    def __init__(self, paper: Paper, example: Example, width: float, hoped: float) -> None:
        self._paper, self._example, self._width = paper, example, width - 2 * _PADDING
        coloured = any(die.colour != WHITE for line in example.lines for die in line.dice)
        self._under = line_height(_COLOUR) * coloured
        self._size = self._equations_size()
        for self._side in _SIDES:
            self._rows = [row for line in example.lines for row in self._broken(tuple(self._cells(line)))]
            whole = len(self._rows) == len(example.lines) or self._side <= _LEAST_UNBROKEN
            if whole and self.height <= hoped:
                break

    @property
    def height(self) -> float:
        paper, example = self._paper, self._example
        words = line_height(_WORDS) + 1 + paper.height(example.caption, _WORDS, self._width)
        words += paper.height(example.equation, self._size, self._width, bold=True)
        return 2 * _PADDING + words + len(self._rows) * (self._side * _PITCH + self._under)

    def draw(self, area: Area) -> None:
        paper, side = self._paper, self._side
        paper.box(area, radius=3)
        title, rest = area.inset(_PADDING).cut_top(line_height(_WORDS), 1)
        paper.text(title, paper.both(lambda: tr("For example")), _WORDS, bold=True)
        for row in self._rows:
            line, rest = rest.cut_top(side * _PITCH, self._under)
            for are_words, same in groupby(row, lambda cell: cell.is_a_word):
                part = tuple(same)
                room, line = line.cut_start(width_of(part) * side)
                with paper.facing(room, are_words and paper.mirrored):
                    for cell, place in zip(part, placed(part, room, side), strict=True):
                        cell.draw(paper, place.centred(place.w, side))
        rest = paper.paragraph(rest, self._example.caption, _WORDS)
        paper.paragraph(rest, self._example.equation, self._size, "end", bold=True)

    def _equations_size(self) -> float:
        """On one line if it can be read so, and never with a number broken."""
        equation = self._example.equation

        def fitting(text: str) -> float:
            return 0.99 * self._width / max(self._paper.width(text, 1, bold=True), 1e-6)

        return min(18, max(12, fitting(equation)), *map(fitting, equation.split(" ")))

    def _cells(self, line: Line) -> Iterator[Cell]:
        yield from map(self._die, line.dice)
        for word in filter(None, line.note.split(" ")):
            width = self._paper.width(f" {word}", _WORDS) / self._side
            yield Cell(width, partial(_word, word=word), is_a_word=True)
        if line.tiles:
            yield cells.gap()._replace(is_a_word=True)
            yield from map(cells.tile, line.tiles)
        for part in line.boxes:
            yield cells.sign(part) if isinstance(part, str) else Cell(0.9, partial(_digit, value=part))

    def _die(self, die: RowDie) -> Cell:
        word = own(notation.on_a_die(die.words[die.face - 1])) if die.words and die.face else ""
        size = _WORDS if word else _COLOUR
        label = self._paper.width(word or number(die.face or 0), size, bold=True) + 2
        name = colour_name(die.colour) if die.colour != WHITE else ""
        wide = min(max(self._side, label), self._width - self._side * (_PITCH - 1))

        def draw(paper: Paper, area: Area) -> None:
            face = area.centred(wide, area.h)
            dice.die(paper, face, die.face, die.faces, die.status is Status.KEPT, word)
            under = Area(area.x, area.bottom + area.h * 0.1, area.w, self._under)
            paper.text(under, name, _COLOUR, "centre")

        room = max(wide + self._side * (_PITCH - 1), self._paper.width(name, _COLOUR) + 0.5)
        return Cell(room / self._side, draw)

    def _broken(self, line: Cells) -> list[Cells]:
        rows: list[Cells] = [()]
        for cell in line:
            if rows[-1] and (width_of(rows[-1]) + cell.width) * self._side > self._width + 1e-6:
                rows.append(())
            rows[-1] += (cell,)
        return rows


def _word(paper: Paper, area: Area, word: str) -> None:
    paper.text(area, word, _WORDS, "end")


def _digit(paper: Paper, area: Area, value: int) -> None:
    paper.box(area, THIN, 0)
    paper.text(area, number(value), area.h * 0.6 / POINT, "centre", bold=True)
