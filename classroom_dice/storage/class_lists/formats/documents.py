"""Word documents. Only the body is read: not headers, footers, comments, or what was deleted or hidden."""

from collections.abc import Iterator
from itertools import zip_longest
from xml.etree.ElementTree import Element

from classroom_dice.engine.matches.players import LONGEST_NAME
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import tr
from classroom_dice.storage.class_lists import limits
from classroom_dice.storage.class_lists.clues import names, words
from classroom_dice.storage.class_lists.clues.headings import says_names
from classroom_dice.storage.class_lists.clues.words import keys_in
from classroom_dice.storage.class_lists.formats.packed import Parts, tree_of
from classroom_dice.storage.class_lists.formats.text import table_in
from classroom_dice.storage.class_lists.groups import class_title
from classroom_dice.storage.class_lists.layouts.arranging import arranged
from classroom_dice.storage.class_lists.layouts.runs import is_a_group
from classroom_dice.storage.class_lists.tables import Rows, Table

_UNSEEN = ("del", "moveFrom", "Fallback", "pPr", "rt")  # Fallback repeats a text box for older programs.
_SIGNS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_UNSEEN_STYLES = ("vanish", "strike", "dstrike")


class _Grid(NamedTuple):
    """One of the document's tables, with the paragraph above it."""

    caption: str
    rows: Rows


def is_document(parts: Parts) -> bool:
    return any(name.startswith("word/") for name in parts)


def tables_in(parts: Parts) -> dict[str, Table]:
    """Its tables and its text, leaving out those that have few names beside the rest."""
    lines, grids = _contents(parts)
    found: dict[str, Table] = {}
    for number, grid in enumerate(grids, 1):
        title = names.tidy(grid.caption)[:LONGEST_NAME]
        if not title or title in found:
            title = tr("Table {number}", number=number)
        found[title] = arranged(grid.rows)
    sizes = {title: _size(table) for title, table in found.items()}
    text = table_in("\n".join(lines))
    found[tr("Text")], sizes[tr("Text")] = text, _size(text) - sum(bool(grid.caption) for grid in grids)
    most = max(sizes.values())
    return {title: table for title, table in found.items() if sizes[title] > most / 2}


def _size(table: Table) -> int:
    """How many rows may be pupils. In a form, as in "Teacher: | Jo Fox", none are."""
    rows = [row for row in table.values() if not any(cell.endswith(":") for cell in row)]
    return sum(any(names.is_name(cell) and not _is_a_title(cell) for cell in row) for row in rows)


def _is_a_title(cell: str) -> bool:
    return bool((words.NOT_A_NAME | words.HONORIFIC | words.ADULT).intersection(keys_in(cell)))


def _contents(parts: Parts) -> tuple[list[str], list[_Grid]]:
    bodies = (part for name, part in sorted(parts.items()) if name.startswith("word/document"))
    root = tree_of(next(bodies, b""))
    if root is None:
        raise limits.damaged_document()
    lines: list[str] = []
    grids: list[_Grid] = []
    caption, row_count = "", 0
    try:
        for block in _within(root, "p", "tbl"):
            if block.tag == "p":
                lines += _text(block).split("\n")
                caption = lines[-1].strip() or caption
                continue
            for table in _innermost(block):
                rows = _rows(table)
                limits.check_size(row_count := row_count + len(rows))
                _add(grids, _Grid(caption, rows))
                caption = ""
    except RecursionError:
        raise limits.damaged_document() from None
    return lines, grids


def _add(grids: list[_Grid], grid: _Grid) -> None:
    """A table like the last one carries it on, unless a caption makes it another class."""
    if not grid.rows:
        return
    last = grids[-1] if grids else _Grid("", [()])
    is_as_wide = max(map(len, last.rows)) == max(map(len, grid.rows))
    has_own_header = any(map(says_names, grid.rows[0])) and grid.rows[0] not in last.rows
    is_same_class = grid.caption in ("", last.caption) or is_a_group(grid.caption)
    if is_as_wide and is_same_class and not has_own_header:
        last.rows.extend(grid.rows)
    else:
        grids.append(grid)


def _within(element: Element, *tags: str) -> Iterator[Element]:
    for child in element:
        if child.tag in tags:
            yield child
        elif child.tag not in _UNSEEN:
            yield from _within(child, *tags)


def _innermost(table: Element) -> list[Element]:
    """A table around other tables only lays out the page."""
    return [each for inner in _within(table, "tbl") for each in _innermost(inner)] or [table]


def _text(element: Element) -> str:
    if element.tag in _UNSEEN or (element.tag == "r" and _is_unseen(element)):
        return ""
    if element.tag == "t":
        return element.text or ""
    pieces = (f"\n{_text(child)}\n" if child.tag == "p" else _text(child) for child in element)
    return _SIGNS.get(element.tag) or "".join(pieces)


def _is_unseen(run: Element) -> bool:
    """Hidden or crossed out."""
    styles = run.iterfind("rPr/*")
    return any(each.tag in _UNSEEN_STYLES and each.get("val") not in ("0", "false", "off") for each in styles)


def _rows(table: Element) -> Rows:
    rows: Rows = []
    for row in _within(table, "tr"):
        if row.find("trPr/del") is None:
            cells: list[list[str]] = [[] for _ in range(_count(row, "trPr/gridBefore"))]
            for cell in _within(row, "tc"):
                lines = [line.strip() for line in _text(cell).split("\n") if line.strip()]
                cells += [_entries(lines), *([] for _ in range(_count(cell, "tcPr/gridSpan") - 1))]
                limits.check_size(len(rows), len(cells))
            rows += _spread(cells)
    return rows


def _count(element: Element, path: str) -> int:
    value = "" if (found := element.find(path)) is None else found.get("val", "")[:6]
    return min(int(value), limits.MOST_COLUMNS) if value.isdecimal() else 0


def _entries(lines: list[str]) -> list[str]:
    """A cell's lines may be several pupils, one name that wraps, or a name with a remark under it."""
    if len(lines) < 2 or says_names(" ".join(lines)):
        return [" ".join(lines)]
    first, rest = lines[0], " ".join(lines[1:])
    pupils = [names.bare(line) for line in lines if names.is_name(line) and not names.bare(line).islower()]
    are_whole = all(" " in name and names.has_capitals(name) for name in pupils)
    are_given = all(" " not in name for name in pupils) and names.givenness(lines[1:]) > 0
    are_two = len(pupils) == 2 and not first.endswith(",") and (are_whole or are_given)
    if are_two or len(pupils) > 2 or is_a_group(first):
        return lines
    wraps = first.endswith(",") or (" " not in first and rest in pupils)
    return [f"{first} {rest}" if wraps else f"{first} ({rest.replace('(', '').replace(')', '')})"]


def _spread(cells: list[list[str]]) -> Rows:
    """A row for each entry. Where only lists share a row, they are read one after the other."""
    lists = [cell for cell in cells if len(cell) > 1]
    only_lists = len(lists) > 1 and all(len(cell) > 1 or not any(cell) for cell in cells)
    if only_lists and (all(is_a_group(cell[0]) for cell in lists) or len(set(map(len, lists))) > 1):
        return [(entry,) for cell in lists for entry in cell if not is_a_group(entry)]
    depth = max(map(len, cells), default=0)
    columns = (cell * depth if len(cell) == 1 and class_title(tuple(cell)) else cell for cell in cells)
    return list(zip_longest(*columns, fillvalue=""))
