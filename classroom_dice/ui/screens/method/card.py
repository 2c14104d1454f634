"""The card that shows how: a title, the steps, and their picture."""

from collections.abc import Iterator, Sequence
from math import ceil

from classroom_dice.drawing.area import Area
from classroom_dice.drawing.facing import keeps_order
from classroom_dice.lesson.methods import Equation, Method
from classroom_dice.lesson.methods.method import (
    Array,
    Between,
    Number,
    NumberLine,
    Picture,
    Statement,
    TenFrames,
)
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import number, numerals, tr
from classroom_dice.ui.screens.common.frame import SCORE, SMALL
from classroom_dice.ui.screens.method import array
from classroom_dice.ui.screens.method import pictures as method_pictures
from classroom_dice.ui.screens.method.ink import ROW, Pen, ink
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Screen
from classroom_dice.ui.toolkit.theme import Colour

# Sizes and columns. One column is easier to follow, so it is kept for as long as it is large enough.
_SETTINGS = (
    (6, 1),
    (5.5, 1),
    (5, 1),
    (4.5, 1),
    (4, 1),
    (5, 2),
    (4.5, 2),
    (4, 2),
    (3.5, 1),
    (3.5, 2),
    (3, 1),
    (3, 2),
)
_PITCH = 1.42  # from one step to the next, in capitals
_SPACE = 0.36  # beside a sign, in capitals
_GAP = 5
_LEAST_BELOW = 22  # the height that a picture needs under a row of steps


class _Word(NamedTuple):
    """A numeral or a sign."""

    text: str
    colour: Colour
    bold: bool


_Line = list[_Word]


class _Block(NamedTuple):
    """The steps, set out in columns at one size."""

    size: float
    columns: list[Sequence[_Line]]
    widths: list[float]
    paged: bool = False  # one column at a time
    gap: float = _GAP

    @property
    def width(self) -> float:
        return (
            max(self.widths) + widgets.ARROWS
            if self.paged
            else sum(self.widths, -self.gap) + self.gap * len(self.widths)
        )


def lay_out(page: Page, screen: Screen, area: Area, method: Method, way: int, ways: int) -> None:
    page.box(area, page.theme.card, 3)
    top, body = area.inset(4, 2).cut_top(6.5, 0.5)
    free, body = _heading(page, top, body, method, _which(method, way, ways))
    rows: list[Equation | Statement] = [*method.steps, *method.statements]
    pen = Pen(page, numerals(each for row in rows for each in row.numbers))
    lines = [line for step in method.steps for line in _wrapped(pen, step, body.w - widgets.ARROWS)]
    lines += [_stated(pen, statement) for statement in method.statements]
    picture = method.picture
    if picture and not lines:
        method_pictures.draw(pen, body, picture)
    elif picture and (block := _in_a_row(pen, lines, body, picture)):
        row, below = body.cut_top(block.size * 1.7, 0.5)
        _steps(page, screen, row.centred(block.width, row.h), block)
        method_pictures.draw(pen, below, picture)
    elif picture and (block := _beside(pen, lines, body, picture)):
        steps, rest = body.cut_start(block.width, _GAP)
        _steps(page, screen, steps, block)
        if isinstance(picture, Array) and body.y - free.bottom < 1:
            rest = _taller(pen, rest, free, picture)
        method_pictures.draw(pen, rest.inset(0, 0.5), picture)
    else:
        block = _fitted(page, lines, body.w, body.h) or _paged(page, lines, SMALL, body.h)
        _steps(page, screen, body.centred(min(body.w, block.width), body.h), block)


def _in_a_row(pen: Pen, lines: Sequence[_Line], body: Area, picture: Picture) -> _Block | None:
    """Width is what frames and lines lack, so the steps go above them where there is height for that."""
    if (
        not isinstance(picture, TenFrames | NumberLine | Between)
        or method_pictures.least_width(pen, picture) > body.w
    ):
        return None
    sizes = (size for size in (6, 5.5, 5, 4.5) if body.h - size * 1.6 >= _LEAST_BELOW)
    blocks = (_block(pen.page, lines, size, 1) for size in sizes)
    spaced = (block._replace(gap=2 * _GAP) for block in blocks)
    return next((block for block in spaced if block.width <= body.w), None)


def _beside(pen: Pen, lines: Sequence[_Line], body: Area, picture: Picture) -> _Block | None:
    """The picture has half of the width, if that leaves the steps large enough."""
    room = body.w - method_pictures.least_width(pen, picture) - _GAP
    modest = _fitted(pen.page, lines, min(room, body.w / 2 - _GAP), body.h)
    return modest if modest and modest.size >= 4.5 else _fitted(pen.page, lines, room, body.h)


def _which(method: Method, way: int, ways: int) -> str:
    if method.portions > 1:
        return tr("Step {step} of {steps}", step=number(method.portion + 1), steps=number(method.portions))
    return tr("Way {way} of {ways}", way=number(way + 1), ways=number(ways)) if ways > 1 else ""


def _heading(page: Page, top: Area, body: Area, method: Method, which: str) -> tuple[Area, Area]:
    """Returns the room that it leaves beside the title, and below. A long note goes under the title."""
    if which:
        _, top = top.cut_end(page.text(top, which, SMALL, page.theme.soft, "end").w, 3)
    size = page.fitting(method.title, top.w, (SCORE, 3.5, SMALL), bold=True)
    _, top = top.cut_start(page.text(top, method.title, size, page.theme.accent, bold=True, id="method").w, 4)
    if method.note and page.width(method.note, SMALL) <= top.w:
        baseline = top._replace(y=top.y + (size - SMALL) / 2)
        _, top = top.cut_start(page.text(baseline, method.note, SMALL, page.theme.soft).w, 2)
    elif method.note:
        for words in page.lines(method.note, SMALL, body.w):
            row, body = body.cut_top(ROW - 0.8)
            page.text(row, words, SMALL, page.theme.soft)
    return top, body


def _taller(pen: Pen, area: Area, free: Area, picture: Array) -> Area:
    """Height is what an array lacks, so it reaches up into the heading where there is a gap."""
    left = max(area.x, free.x)
    tall = Area(left, free.y, free.end - left, area.bottom - free.y)
    fits = tall.w >= array.least_width(pen, picture)
    return max(area, tall, key=lambda room: array.cell_size(pen, room, picture)) if fits else area


def _fitted(page: Page, lines: Sequence[_Line], width: float, height: float) -> _Block | None:
    return next((block for block in _blocks(page, lines, height) if block.width <= width), None)


def _blocks(page: Page, lines: Sequence[_Line], height: float) -> Iterator[_Block]:
    """Every way to set out the steps, the most readable first."""
    for size, columns in _SETTINGS:
        if (rows := ceil(len(lines) / columns)) <= _rows(size, height):
            yield _block(page, lines, size, rows)
    for size in (4, 3.5, SMALL):
        yield _paged(page, lines, size, height)


def _rows(size: float, height: float) -> int:
    return max(1, int(height / (size * _PITCH)))


def _paged(page: Page, lines: Sequence[_Line], size: float, height: float) -> _Block:
    rows = _rows(size, height)
    return _block(page, lines, size, rows)._replace(paged=len(lines) > rows)


def _block(page: Page, lines: Sequence[_Line], size: float, rows: int) -> _Block:
    columns = [lines[first : first + rows] for first in range(0, len(lines), rows)]
    return _Block(size, columns, [max(_width(page, line, size) for line in each) for each in columns])


def _steps(page: Page, screen: Screen, area: Area, block: _Block) -> None:
    if block.paged:
        page.box(area.inset(-1, -0.3), page.theme.page, 2)  # or the arrows would not look like buttons
    count = len(block.columns)
    shown, area = widgets.paged(page, screen, "steps", area, count, 1 if block.paged else count, 0)
    rows = len(block.columns[0])
    area = area.centred(area.w, min(area.h, rows * block.size * 1.85))
    for index in shown:
        column, area = area.cut_start(block.widths[index], block.gap)
        if index != shown[0]:
            trailing = block.size * _SPACE * (-1 if page.mirrored else 1)  # the space after a step
            page.box(
                column.inset(0, 1.5)._replace(x=column.x - (block.gap + trailing) / 2, w=0.25),
                page.theme.greyed,
                0,
            )
        for line, row in zip(block.columns[index], column.rows(rows), strict=False):
            _line(page, row, line, block.size)


def _wrapped(pen: Pen, step: Equation, width: float) -> list[_Line]:
    """One line, unless its numbers are too long for that at the smallest size. It breaks before a sign."""

    page, numeral = pen

    def word(text: str, tint: int | None = None) -> _Word:
        return _Word(text, page.theme.soft if step.aside else ink(page, tint), bold=not step.aside)

    first, *others = step.terms
    pieces = [
        [word(step.operator.sign), word(numeral(term) if term >= 0 else f"({numeral(term)})", tint)]
        for term, tint in others
    ]
    lines = [[word(numeral(first.value), first.tint)]]
    for piece in (*pieces, [word("="), word(numeral(step.result.value), step.result.tint)]):
        if _width(page, lines[-1] + piece, SMALL) > width:
            lines.append([])
        lines[-1] += piece
    return lines


def _stated(pen: Pen, statement: Statement) -> _Line:
    return [
        _Word(pen.numeral(part.value), ink(pen.page, part.tint), True)
        if isinstance(part, Number)
        else _Word(part, pen.page.theme.ink, True)
        for part in statement.parts
    ]


def _width(page: Page, line: _Line, size: float) -> float:
    return sum(page.width(word.text, size, word.bold) + size * _SPACE for word in line)


@keeps_order
def _line(page: Page, row: Area, line: _Line, size: float) -> None:
    for word in line:
        taken = page.text(row, word.text, size, word.colour, bold=word.bold, id="step")
        _, row = row.cut_start(taken.w, size * _SPACE)
