"""The parts of a line in a recording grid. Their widths are in boxes, whatever size those come out."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from classroom_dice.engine.core.expressions import Formula, written
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import number
from classroom_dice.sheets.paper import GREY, HEAVY, POINT, Area, Paper, dice


class Cell(NamedTuple):
    """`draw` is given an area that is one box high."""

    width: float
    draw: Callable[[Paper, Area], object]
    caption: str = ""  # over its column
    stretches: bool = False
    is_a_word: bool = False  # The others are maths, which no language turns round.


Cells = tuple[Cell, ...]


def width_of(cells: Iterable[Cell]) -> float:
    return sum(cell.width for cell in cells)


def placed(cells: Sequence[Cell], area: Area, box: float) -> list[Area]:
    """Spare room goes to the cells that stretch, or else to both sides."""
    spare, stretching = area.w - width_of(cells) * box, sum(cell.stretches for cell in cells)
    rest = area if stretching else area.inset(spare / 2, 0)
    areas = []
    for cell in cells:
        own, rest = rest.cut_start(cell.width * box + (spare / stretching if cell.stretches else 0))
        areas.append(own)
    return areas


def gap(width: float = 0.2) -> Cell:
    return Cell(width, lambda paper, area: None)


def spaced(cells: Iterable[Cell]) -> Cells:
    return tuple(each for cell in cells for each in (gap(0.14), cell))[1:]


def slot(letter: str = "", width: float = 1, caption: str = "") -> Cell:
    """For a die's number."""

    def draw(paper: Paper, area: Area) -> None:
        paper.box(area, radius=area.h * 0.16)
        paper.text(Area(area.x + 0.9, area.y + 0.4, 3, 3), letter, 8)

    return Cell(width, draw, caption)


def places(count: int) -> Cell:
    """A box for each digit of one number."""

    def draw(paper: Paper, area: Area) -> None:
        for place in area.columns(count):
            paper.box(place, radius=0)

    return Cell(0.9 * count, draw)


def answer(digits: int = 2, caption: str = "") -> Cell:
    width = min(2.6, max(1.3, 0.4 * digits))
    return Cell(width, lambda paper, area: paper.box(area, HEAVY, 0.4), caption)


def ring(caption: str) -> Cell:
    return Cell(1.15, lambda paper, area: paper.ring(area.inset(area.h * 0.06)), caption)


def sign(text: str) -> Cell:
    width = 0.28 if text in "()" else 0.15 + 0.3 * len(text)
    size = (0.46 if text[-1].isdigit() else 0.56) / POINT
    return Cell(width, lambda paper, area: paper.text(area, text, area.h * size, "centre", True))


EQUALS = sign("=")._replace(width=0.54)


def writing_line(width: float = 5, caption: str = "") -> Cell:
    return Cell(width, lambda paper, area: paper.rule(area.inset(1, 0.5), shade=GREY / 2), caption, True)


def small_die(face: int) -> Cell:
    return Cell(0.62, partial(dice.die, face=face))


def tile(value: int) -> Cell:
    """To cross out."""

    def draw(paper: Paper, area: Area) -> None:
        paper.box(face := area.inset(area.h * 0.04, area.h * 0.08), radius=1)
        paper.text(face.inset(0.4), number(value), area.h * 0.42 / POINT, "centre", True)

    return Cell(0.68, draw)


def open_working(digits: int = 2) -> Cells:
    """For a sum whose shape is not known beforehand."""
    return writing_line(), EQUALS, answer(digits)


def unboxed(line: Cells) -> Cells:
    """With a line to write on in place of all that stands before its equals sign."""
    return (writing_line(), *line[line.index(EQUALS) :]) if EQUALS in line else line


def working(formula: Formula, digits: int, lettered: bool = False, die_width: float = 1) -> Cells:
    """A box for each letter of a formula, and one for what it makes."""
    if isinstance(formula, str):
        return (answer(digits),)
    parts = re.findall(r"[()]|[^() ]+", written(formula, number))
    cells = (slot(part * lettered, die_width) if part.isalpha() else sign(part) for part in parts)
    return (*cells, EQUALS, answer(digits))


def digits_in(numbers: Iterable[int]) -> int:
    return max(len(str(each)) for each in numbers)
