"""Tables that share a page: a list continued beside itself, or a summary above the list."""

import re
from itertools import groupby, pairwise, takewhile

from classroom_dice.storage.class_lists.clues import names, words
from classroom_dice.storage.class_lists.clues.headings import kind_of, says_names
from classroom_dice.storage.class_lists.clues.words import keys_in
from classroom_dice.storage.class_lists.tables import Cells, Rows, like, padded

_NUMBER = re.compile(r"\s*[(#]?(\d{1,3})(?:(?:[.)]|\.0)?\s*$|[.) ]+(?=[^\W\d]{2}))")
_WIDEST = 80  # columns


def without_summary(rows: Rows) -> Rows:
    """Blanks what is above the list's own header, if that only looks like a list."""
    headers = [at for at, row in enumerate(rows[:40]) if any(map(says_names, row)) and _words_only(row)]
    if len(headers) < 2:
        return _without_figures(rows, headers[0]) if headers else rows
    sizes = {at: _names_under(rows, at, headers) for at in headers}
    start = next((at for at in headers if sizes[at] > 1), max(headers, key=sizes.__getitem__))
    summaries = [at for at in headers if at < start and rows[at] != rows[start]]
    is_apart = summaries and (not all(map(any, rows[summaries[-1] : start])) or not sizes[summaries[-1]])
    return [() for _ in range(start)] + rows[start:] if is_apart and start - summaries[0] > 1 else rows


def _without_figures(rows: Rows, header: int) -> Rows:
    """A heading such as "Participants" may be over a count, with the names in a table further down."""
    end = next((at for at in range(header, len(rows)) if not any(rows[at])), 0)
    columns = [at for at, cell in enumerate(rows[header]) if says_names(cell)]
    cells = [row[at].strip() for row in rows[header + 1 : end] for at in columns if at < len(row)]
    is_a_summary = 0 < len(cells) < 4 and all(map(str.isdecimal, cells)) and any(map(any, rows[end:]))
    return [() for _ in range(end)] + rows[end:] if is_a_summary else rows


def _words_only(row: Cells) -> bool:
    """A pupil's row may say "Student" too."""
    kinds = {kind_of(cell) for cell in row} - {None, "pupil"}
    return bool(kinds) or not any("@" in cell or names.givenness([cell]) > 0 for cell in row)


def _names_under(rows: Rows, header: int, headers: list[int]) -> int:
    columns = [at for at, cell in enumerate(rows[header]) if says_names(cell)]
    others = {at for at in headers if at > header and _is_a_new_table(rows, at, header)}
    below = (rows[at] for at in takewhile(lambda at: at not in others, range(header + 1, len(rows))))
    return sum(any(names.is_name(names.tidy(row[at])) for at in columns if at < len(row)) for row in below)


def _is_a_new_table(rows: Rows, at: int, header: int) -> bool:
    says_more_than_student = any(kind_of(cell) not in (None, "pupil") for cell in rows[at])
    return rows[at] != rows[header] and (says_more_than_student or not any(rows[at - 1]))


def one_under_another(rows: Rows) -> Rows:
    """Tables side by side show themselves by the same headings again, or by numbers that count on."""
    grid = padded(rows)
    width = len(grid[0]) if grid else 0
    starts = (_by_headings(grid) or _by_numbers(grid)) if 1 < width <= _WIDEST else []
    if not starts:
        return rows
    edges = pairwise([*starts, width])
    panels = [[like(row, row[left:right]) for row in grid] for left, right in edges]
    if _are_relatives(panels):
        return rows
    titles = [
        like(row, row[: starts[0]]) for row in grid if any(row[: starts[0]]) and not any(row[starts[0] :])
    ]
    stacked = [row for panel in panels for row in _trimmed(panel)]
    return titles + _in_number_order(stacked)


def _by_headings(grid: Rows) -> list[int]:
    header = next((row for row in grid[:20] if sum(map(says_names, row)) > 1), ())
    headed = [(at, cell.strip().casefold()) for at, cell in enumerate(header) if cell.strip()]
    for size in range(1, len(headed) // 2 + 1):
        labels = [label for _, label in headed]
        if labels == labels[:size] * (len(labels) // size):
            starts = [at for at, _ in headed[::size]]
            counted = all(at > 0 and not header[at - 1] and _counts(grid, at - 1) for at in starts)
            return [at - counted for at in starts]
    return []


def _by_numbers(grid: Rows) -> list[int]:
    starts = [at for at in range(len(grid[0])) if _numbers(grid, at) and _leads_names(grid, at)]
    numbers = sorted(number for at in starts for number in _numbers(grid, at))
    # A number or two may be missing, where a pupil has left.
    counts_on = len(set(numbers)) == len(numbers) >= max(numbers, default=0) - len(numbers) // 5
    starts_again = all(_counts(grid, at) and len(_numbers(grid, at)) > 2 for at in starts)
    evenly_spaced = len({right - left for left, right in pairwise(starts)}) == 1
    return starts if evenly_spaced and (counts_on or starts_again) else []


def _number(cell: str) -> int:
    return int(found[1]) if (found := _NUMBER.match(cell)) else 0


def _numbers(grid: Rows, column: int) -> list[int]:
    return [number for row in grid if (number := _number(row[column]))]


def _counts(grid: Rows, column: int) -> bool:
    numbers = _numbers(grid, column)
    return bool(numbers) and all(after == before + 1 for before, after in pairwise(numbers))


def _leads_names(grid: Rows, column: int) -> bool:
    """The name is in the same cell as its number, or in the next."""
    rows = [row[column : column + 2] for row in grid if _number(row[column])]
    cells = [names.tidy(row[0] if any(map(str.isalpha, row[0])) else row[-1]) for row in rows]
    found = [names.bare(cell) for cell in cells if names.is_name(cell) and len(cell) > 1]
    return len(set(found)) > 0.7 * len(found) and not words.LABELS.intersection(map(str.casefold, found))


def _are_relatives(panels: list[Rows]) -> bool:
    """Pupils beside their parents or teachers, under the same headings."""
    said = [[set(keys_in(" ".join(row))) for row in panel] for panel in panels[:2]]
    if any(row & words.ADULT for row in said[1][:3]):
        return True
    rows = [pair for pair in zip(*panels[:2], strict=True) if not any(map(says_names, pair[0]))]
    longest = [[set(max(row, key=len).split()[-1:]) for row in pair] for pair in rows if any(pair[1])]
    shared = {word for left, right in longest for word in left & right if word.isalpha()}
    return len(shared) > len(longest) / 2


def _trimmed(panel: Rows) -> Rows:
    """Without the blank rows, and the numbered places that nobody fills."""
    return [row for row in panel if any(c.isalpha() for cell in row for c in cell)]


def _in_number_order(rows: Rows) -> Rows:
    """Numbers may run across the page rather than down it."""
    ordered: Rows = []
    for _, group in groupby(rows, lambda row: bool(_number(row[0]))):
        run = list(group)
        distinct = len({_number(row[0]) for row in run}) == len(run)
        ordered += sorted(run, key=lambda row: _number(row[0])) if distinct else run
    return ordered
