"""Rows of cells, as every kind of file ends up."""

from collections.abc import Iterable

from classroom_dice.storage.class_lists.clues import names
from classroom_dice.storage.class_lists.limits import check_size

Cells = tuple[str, ...]
Rows = list[Cells]  # as they were found: untidied, of any width, and with the blank ones
Table = dict[int, Cells]  # by row number, without blank rows; all are equally wide

_LONGEST_TYPED = 60_000  # characters


class HiddenRow(Cells):
    """A row that the workbook doesn't show, usually because of a filter."""


class GuessedRow(Cells):
    """A name that only a space parted from the next, so it may have been cut in the wrong place."""


def like(row: Cells, cells: Iterable[str]) -> Cells:
    """Other cells, hidden or guessed if the row is."""
    return type(row)(cells)


def is_short(rows: Rows) -> bool:
    """Whether it may have been laid out by hand. Anything longer is an export, a pupil on each row."""
    width = max(map(len, rows), default=0)
    return len(rows) < 1500 and len(rows) * width + sum(len("".join(row)) for row in rows) < _LONGEST_TYPED


def padded(rows: Rows) -> Rows:
    width = max(map(len, rows), default=0)
    return [like(row, row + ("",) * (width - len(row))) for row in rows]


def table_of(rows: Iterable[Cells]) -> Table:
    table: Table = {}
    for number, row in enumerate(rows, 1):
        cells = list(row)
        while cells and not cells[-1]:
            cells.pop()
        check_size(len(table), len(cells))
        if any(tidied := like(row, map(names.tidy, cells))):
            table[number] = tidied
    check_size(len(table))
    return dict(zip(table, padded(list(table.values())), strict=True))
