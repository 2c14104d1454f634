"""Text to rows of cells, whatever separates them."""

import csv
import re
from collections import Counter
from collections.abc import Container, Iterable
from html import unescape
from itertools import islice

from classroom_dice.storage.class_lists.clues import names
from classroom_dice.storage.class_lists.clues.headings import kind_of, says_names
from classroom_dice.storage.class_lists.clues.words import key
from classroom_dice.storage.class_lists.limits import MOST_COLUMNS, MOST_ROWS, check_size, not_a_list

Cells = tuple[str, ...]
Table = dict[int, Cells]  # by row number, without blank rows; all are equally wide

_SEPARATORS = "\t;|,，；、:"
_LINE_END = re.compile("\r*\n|[\r\v\f\x85\u2028\u2029]")
_FILLED_LINE = re.compile(r"[^\s,;\"][^\r\n]*")
_QUOTED = re.compile(r'"[^"]*"')
_ENTITY = re.compile("&(?:nbsp|amp|apos|#0?39);")
_GAP = re.compile(r"(?<=\S) {2,}(?=\S)")


class HiddenRow(Cells):
    """A row that the workbook doesn't show, usually because of a filter."""


def table_of(rows: Iterable[Iterable[str]], hidden: Container[int] = ()) -> Table:
    table: Table = {}
    for number, row in enumerate(rows, 1):
        cells = list(row)
        while cells and not cells[-1]:
            cells.pop()
        check_size(len(table), len(cells))
        if any(tidied := tuple(map(names.tidy, cells))):
            table[number] = tidied
    check_size(len(table))
    width = max(map(len, table.values()), default=0)
    padded = {number: cells + ("",) * (width - len(cells)) for number, cells in table.items()}
    return {number: HiddenRow(cells) if number in hidden else cells for number, cells in padded.items()}


def table_in(text: str) -> Table:
    # A quoted cell may span lines, so this count is only a quick bound.
    check_size(sum(1 for _ in islice(_FILLED_LINE.finditer(text), 5 * MOST_ROWS + 5)) // 5)
    text = _ENTITY.sub(lambda found: unescape(found[0]), text)  # Its semicolon is no separator.
    lines = _LINE_END.split(text.rstrip(" \t\r\n\x1a\0,;"), 100 * MOST_ROWS)
    check_size(len(lines) // 50)
    if max(map(len, lines)) > 100 * MOST_COLUMNS:
        raise not_a_list("long-lines")
    if declared := re.fullmatch(r'(?i)"?sep=(.)"?[,;\s]*', lines[0]):
        return table_of(_rows(["", *lines[1:]], declared[1]))
    filled = [line for line in lines if line.strip()]
    separator = _separator(filled[:200])
    if not separator and len(filled) == 1 and _are_given_names(filled[0].split()):
        return table_of([word] for word in filled[0].split())
    if not separator and _is_aligned(filled[:200]):
        return table_of(_GAP.split(line.strip()) for line in lines)
    if _is_a_run_of_names(filled, separator):
        cells = [cell for row in _rows(filled, separator) for cell in row if cell.strip()]
        last = re.split(r"(?:^| )(?:and|und|et|&) ", cells.pop())
        return table_of([cell] for cell in cells + last)
    if separator == "," and _commas_are_in_names(filled[:200]):
        return table_of(re.split(r",(?! )", line) for line in lines)
    return table_of(_rows(lines, separator or "\t"))


def _separator(lines: list[str]) -> str:
    """The one that most lines have equally often. Commas also come inside cells, so they yield."""
    unquoted = [line for line in _QUOTED.sub("q", "\n".join(lines)).split("\n") if line]

    def steadiness(separator: str) -> float:
        counts = Counter(line.count(separator) for line in unquoted if separator in line)
        share = (counts.total() + max(counts.values(), default=0)) / (2 * len(unquoted) or 1)
        if separator == ":":
            return 0.5 * (share > 0.9 and len(unquoted) > 1)
        headed = any(
            kind_of(cell) for line in lines[:20] if separator in line for cell in line.split(separator)
        )
        return (share + 0.5 * headed) * (1.6 if separator in "\t;|" else 1)

    best = max(_SEPARATORS, key=steadiness)
    return best if steadiness(best) > 0 else ""


def _are_given_names(parts: list[str]) -> bool:
    return len(parts) > 3 and names.givenness(parts[:200]) >= 0.5 and all(map(str.istitle, parts))


def _is_aligned(lines: list[str]) -> bool:
    """Columns lined up with spaces, as opposed to names typed with a space too many."""
    gapped = [_GAP.split(line.strip()) for line in lines if _GAP.search(line)]
    mixed = any(kind_of(cell) or not names.is_name(cell) for cells in gapped for cell in cells)
    return len(gapped) > max(1, len(lines) * 0.6) and mixed


def _rows(lines: list[str], separator: str) -> list[list[str]]:
    if separator in '" \r\n':
        return [line.split(separator) for line in lines]
    try:
        ended = (f"{line}\n" for line in lines)
        return list(csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:  # A stray quotation mark must not swallow the lines after it.
        return [_line(line, separator) for line in lines]


def _line(line: str, separator: str) -> list[str]:
    paired = line.replace('"', "") if line.count('"') % 2 else line
    try:
        return next(csv.reader([paired], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        return paired.split(separator)


def _is_a_run_of_names(lines: list[str], separator: str) -> bool:
    """As in "Ava, Ben, Cleo" on a line of its own."""
    if len(lines) != 1 or not separator:
        return False
    cells = [names.tidy(cell) for cell in _rows(lines, separator)[0] if cell.strip()]
    if len(cells) == 2 and separator == "," and names.givenness(cells[:1]) <= 0 and " " not in cells[0]:
        return False
    return sum(map(names.is_name, cells)) > 0.7 * len(cells) and not any(map(says_names, cells))


def _commas_are_in_names(lines: list[str]) -> bool:
    """Whether "Hill, Ava" is one cell, although nobody put quotes round it."""
    spaced = [line for line in lines if ", " in line]
    if not spaced or any('"' in line for line in lines):
        return False
    if any("," in line.replace(", ", "").rstrip(", ") for line in lines):
        tight = {line.replace(", ", "").count(",") for line in lines if "," in line}
        return len(tight) == 1 and len(spaced) < len(lines)
    pairs = [
        [names.tidy(part) for part in line.split(", ") if key(part) not in names.SUFFIXES] for line in spaced
    ]
    if any(kind_of(part) for pair in pairs for part in pair):
        return len(spaced) == 1 < len(lines)  # one heading, "Surname, forename", over whole names
    whole = [all(names.is_name(p) and len(p) > 1 for p in pair) for pair in pairs if len(pair) < 3]
    return sum(whole) > 0.6 * len(pairs)
