"""Questions with dice pictures for each pupil, and a last page of answers for the teacher."""

from collections.abc import Sequence
from itertools import groupby

from classroom_dice.app.second_language import Twin
from classroom_dice.drawing.facing import keeps_order
from classroom_dice.lesson.beats.dice_row import RowDie, tally_for
from classroom_dice.lesson.questions.facts import Fact, Form, WithRemainder, numbers_in, unsolved
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.lesson.worksheets.exercises import Exercise, Worksheet
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import number, tr, tr_count
from classroom_dice.sheets.paper import GREY, POINT, THIN, Area, Paper, dice

_GRIDS = ((4, 5), (3, 7), (2, 10), (1, 10))  # columns and rows; the first in which the sums fit is used
_LARGEST, _SMALLEST = 20, 14.5  # type for the sums, in points; smaller only in the last grid
_GAP, _PAD, _LABEL = 2.0, 1.5, 6.0
_BOX_HEIGHT, _DIGIT, _SPACE = 1.75, 0.8, 0.3  # in ems; a child's digits are wider than printed ones
_WITH_SPOTS, _WITH_NUMERALS = 19, 15  # the largest dice
_DIE_GAP, _GROUP_GAP = 0.15, 0.6  # in dice


class _Sizes(NamedTuple):
    """One size for the sums and one for the boxes, so that no box tells its answer's length."""

    size: float
    digits: int

    @property
    def em(self) -> float:
        return self.size * POINT

    @property
    def box(self) -> float:
        return (self.digits * _DIGIT + 0.6) * self.em


def draw(paper: Paper, sheet: Worksheet) -> None:
    digits = max(2, *(len(number(part)) for each in sheet.exercises for part in numbers_in(each.fact.answer)))
    widest = max(_width(paper, each.fact, _Sizes(1, digits)) for each in sheet.exercises)
    fitting = {grid: (paper.area.columns(grid[0], _GAP)[0].w - 3.5 * _PAD) / widest for grid in _GRIDS}
    columns, rows = next((grid for grid in _GRIDS if fitting[grid] >= _SMALLEST), _GRIDS[-1])
    numbered = list(enumerate(sheet.exercises, 1))
    for first in range(0, len(numbered), columns * rows):
        cells = _cells(_top(paper, sheet), columns, rows)
        sizes = _Sizes(min(fitting[columns, rows], _LARGEST, cells[0].h * 0.38 / _BOX_HEIGHT / POINT), digits)
        here = numbered[first : first + len(cells)]
        for cell, (place, exercise) in zip(cells, here, strict=False):
            _question(paper, cell, place, exercise, sizes)
        for cell in cells[len(here) :][: -len(here) % columns]:
            paper.box(cell, THIN, 2.5)
            paper.paragraph(cell.inset(2 * _PAD), paper.both(lambda: tr("Make up one of your own.")), 10)
        paper.new_page()
    _answers(paper, sheet, columns)


def _cells(area: Area, columns: int, rows: int) -> list[Area]:
    return [cell for row in area.rows(rows, _GAP) for cell in row.columns(columns, _GAP)]


def _above_the_foot(paper: Paper, sheet: Worksheet) -> Area:
    """The foot tells which answers go with which questions."""
    foot, rest = paper.area.cut_bottom(3.5, 1.5)
    paper.text(foot, str(sheet.subtitle), 9)
    paper.text(foot, tr("Set {seed}", seed=sheet.seed), 9, "end")
    return rest


def _top(paper: Paper, sheet: Worksheet) -> Area:
    line, rest = paper.heading(_above_the_foot(paper, sheet), sheet.title, 22).cut_top(7, 1)
    name, date = line.shared([2, 1], 6)
    paper.blank(name, paper.both(lambda: tr("Name:")))
    paper.blank(date, paper.both(lambda: tr("Date:")))
    return paper.paragraph(rest, sheet.task, 14, bold=True).cut_top(2)[1]


def _question(paper: Paper, cell: Area, place: int, exercise: Exercise, sizes: _Sizes) -> None:
    paper.box(cell, THIN, 2.5)
    inside = cell.inset(_PAD)
    label, _ = inside.cut_top(4)[0].cut_start(_LABEL)
    paper.text(label, _place(place), 9)
    height = sizes.em * _BOX_HEIGHT
    if not exercise.dice and not exercise.note:
        _sum(paper, inside.centred(inside.w, height), exercise.fact, sizes)
        return
    line, above = inside.cut_bottom(min(height + 4, max(height, inside.h * 0.36)), 1)
    _sum(paper, line, exercise.fact, sizes)
    # In a tall cell the dice go under the number, and in a wide one beside it.
    above = above.cut_top(4)[1] if above.h > 22 else above.inset(_LABEL, 0.5)
    if exercise.note:
        tall = 6.2 if isinstance(exercise.note, Twin) else 3.2
        note, above = above.cut_end(above.w * 0.55, 1) if above.w > 60 else above.cut_bottom(tall, 0.3)
        paper.text(note, exercise.note, 9, "centre")
    _dice(paper, above, exercise.dice)


def _place(place: int) -> str:
    return tr("{place})", place=number(place))


@keeps_order
def _dice(paper: Paper, area: Area, row: Sequence[RowDie]) -> None:
    """A photocopy has no colours, so dice with different jobs stand apart."""
    notes, area = area.cut_bottom(2.8 * any(die.note for die in row))
    groups = [list(same) for _, same in groupby(row, lambda die: die.colour)]
    length = len(row) + _DIE_GAP * (len(row) - len(groups)) + _GROUP_GAP * (len(groups) - 1)
    largest = _WITH_SPOTS if all(die.faces and max(die.faces) <= 6 for die in row) else _WITH_NUMERALS
    side = min(area.h, (area.w - _PAD) / length, largest)
    x = area.cx - side * length / 2
    for group in groups:
        for die in group:
            label = die.words[die.face - 1] if die.words and die.face else ""
            dice.die(paper, Area(x, area.cy - side / 2, side, side), die.face, die.faces, label=label)
            if die.note:  # why the sum has something other than its face
                paper.text(Area(x, area.cy + side / 2 + 0.2, side, notes.h), own(die.note), 7, "centre")
            x += side * (1 + _DIE_GAP)
        x += side * (_GROUP_GAP - _DIE_GAP)


def _pieces(fact: Fact) -> list[str]:
    """The words before, between and after the boxes."""
    asked = unsolved(fact)
    if isinstance(fact.answer, WithRemainder):
        asked = asked.replace("?", tr("{whole} r {left}", whole="?", left="?"))
    return [piece.strip() for piece in asked.split("?")]


def _width(paper: Paper, fact: Fact, sizes: _Sizes) -> float:
    pieces = _pieces(fact)
    words = sum(paper.width(piece, sizes.size) for piece in pieces)
    return words + (len(pieces) - 1) * (sizes.box + 2 * _SPACE * sizes.em)


def _sum(paper: Paper, area: Area, fact: Fact, sizes: _Sizes) -> None:
    rest = area.centred(_width(paper, fact, sizes), sizes.em * _BOX_HEIGHT)
    with paper.in_order(area, "".join(_pieces(fact))):
        for at, piece in enumerate(_pieces(fact)):
            if at:
                box, rest = rest.cut_start(sizes.box, _SPACE * sizes.em)
                paper.box(box, 0.5, 1)
            room, rest = rest.cut_start(paper.width(piece, sizes.size), _SPACE * sizes.em)
            paper.text(room, piece, sizes.size)


def _answers(paper: Paper, sheet: Worksheet, columns: int) -> None:
    """In the same places as the questions, to mark by. It is for the teacher, so in one language."""
    area = paper.heading(_above_the_foot(paper, sheet), tr("Answers: {title}", title=sheet.title), 22)
    rows = -(-len(sheet.exercises) // columns)
    cells = _cells(area.cut_top(min(area.h, rows * 24))[0], columns, rows)
    equations = [_solved(each) for each in sheet.exercises]
    widest = max(paper.width("".join(parts), 1, bold=True) for parts in equations)
    size = min(16, (cells[0].w - 2 * _LABEL) / widest)
    for place, (cell, parts) in enumerate(zip(cells, equations, strict=False), 1):
        paper.rule(cell._replace(h=cell.h + _GAP / 2), 0.2, GREY)
        # From the right, a question's number comes next to its answer, and must not seem part of it.
        label, rest = cell.cut_start(_LABEL, 4 if paper.mirrored else 1)
        paper.text(label, _place(place), min(size, 9))
        rest = rest._replace(w=sum(paper.width(part, size, bold=at == 1) for at, part in enumerate(parts)))
        with paper.in_order(rest, parts[0] + parts[2]):
            for at, part in enumerate(parts):
                room, rest = rest.cut_start(paper.width(part, size, bold=at == 1))
                paper.text(room, part, size, bold=at == 1)


def _solved(exercise: Exercise) -> tuple[str, str, str]:
    """A whole equation, with the answer as its middle part."""
    fact = exercise.fact
    before, answer, after, _ = tally_for(fact, hidden=False)
    if fact.form is Form.COUNT and not before:
        return "", tr_count("{count} spot", "{count} spots", *numbers_in(fact.answer)), ""
    before += "" if before[-1:] in ("", "(") else " "
    return before, answer or "", after if after[:1] in ("", ")") else f" {after}"
