"""Text to rows of cells, whatever separates them."""

import csv
import re
from collections import Counter
from html import unescape
from itertools import islice

from classroom_dice.storage.class_lists.clues import markers, names, words
from classroom_dice.storage.class_lists.clues.headings import kind_of, says_names
from classroom_dice.storage.class_lists.clues.words import key
from classroom_dice.storage.class_lists.layouts import cell_per_line, printed, runs
from classroom_dice.storage.class_lists.layouts.arranging import arranged
from classroom_dice.storage.class_lists.limits import MOST_COLUMNS, MOST_ROWS, check_size, not_a_list
from classroom_dice.storage.class_lists.tables import Rows, Table, is_short, table_of

_SEPARATORS = "\t;|,，；、،؛:"
_LINE_END = re.compile("\r*\n|[\r\v\f\x85\u2028\u2029]")
_FILLED_LINE = re.compile(r"[^\s,;\"][^\r\n]*")
_QUOTED = re.compile(r'"[^"]*"')
_ENTITY = re.compile("&(?:nbsp|amp|apos|#0?39);")
_GAP = re.compile(r"(?<=\S) {2,}(?=\S)")


def table_in(text: str) -> Table:
    # A quoted cell may span lines, so this count is only a quick bound.
    check_size(sum(1 for _ in islice(_FILLED_LINE.finditer(text), 5 * MOST_ROWS + 5)) // 5)
    text = _ENTITY.sub(lambda found: unescape(found[0]), text)  # Its semicolon is no separator.
    lines = _LINE_END.split(text.rstrip(" \t\r\n\x1a\0,;"), 100 * MOST_ROWS)
    check_size(len(lines) // 50)
    if max(map(len, lines)) > 100 * MOST_COLUMNS:
        raise not_a_list("long-lines")
    if declared := re.fullmatch(r'(?i)"?sep=(.)"?[,;\s]*', lines[0]):
        return arranged(_rows(["", *lines[1:]], declared[1]))
    if not is_short([(line,) for line in lines]):
        return table_of(_separated(lines))
    lines = markers.without_bullets(printed.without_page_furniture(lines))
    return arranged(cell_per_line.folded(lines) or _typed(lines) or _separated(lines))


def _typed(lines: list[str]) -> Rows:
    """Nothing, unless the lines are something other than cells with one sign between them."""
    filled = [line for line in lines if line.strip()]
    if any('"' in line or "\t" in line.strip() for line in filled) or _is_aligned(filled):
        return []
    is_spaced = sum(bool(re.search(r"[;|]|,\S", line)) for line in filled) < len(filled) / 2
    return (
        runs.one_a_row([(line,) for line in lines])
        or runs.between_spaces(lines)
        or (printed.in_columns(lines) if is_spaced else [])
    )


def _separated(lines: list[str]) -> Rows:
    filled = [line for line in lines if line.strip()][:200]
    separator = _separator(filled)
    if not separator and _is_aligned(filled):
        return [tuple(_GAP.split(line.strip())) for line in lines]
    if _is_a_run_of_names(filled, separator):
        return [(cell,) for cell in _rows(filled, separator)[0] if cell.strip()]
    if separator == "," and _commas_are_in_names(filled):
        return [tuple(re.split(r",(?! )", line)) for line in lines]
    return _rows(lines, separator or "\t")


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


def _is_aligned(lines: list[str]) -> bool:
    """Columns lined up with spaces, as opposed to names typed with a space too many."""
    gapped = [_GAP.split(line.strip()) for line in lines if _GAP.search(line)]
    mixed = any(kind_of(cell) or not names.is_name(cell) for cells in gapped for cell in cells)
    numbered = any(cell[0].isdecimal() for cells in gapped for cell in cells[1:])
    return len(gapped) > max(1, len(lines) * 0.6) and (mixed or numbered)


def _rows(lines: list[str], separator: str) -> Rows:
    if separator in '" \r\n':
        return [tuple(line.split(separator)) for line in lines]
    try:
        ended = (f"{line}\n" for line in lines)
        return list(map(tuple, csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)))
    except csv.Error:  # A stray quotation mark must not swallow the lines after it.
        return [tuple(_line(line, separator)) for line in lines]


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
    noteless = [name if ", " in (name := names.bare(line)) else line for line in map(names.tidy, spaced)]
    pairs = [[part for part in line.split(", ") if key(part) not in words.SUFFIXES] for line in noteless]
    if any(kind_of(part) for pair in pairs[:4] for part in pair):
        return len(spaced) == 1 < len(lines)  # one heading, "Surname, forename", over whole names
    whole = [all(names.is_name(p) and len(p) > 1 for p in pair) for pair in pairs if len(pair) < 3]
    return sum(whole) > 0.6 * len(pairs)
