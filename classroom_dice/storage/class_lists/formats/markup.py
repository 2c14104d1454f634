"""Tables in HTML or Excel's old XML, which many school systems export under the name .xls."""

import re
from collections.abc import Iterator
from html import unescape

from classroom_dice.messages import tr
from classroom_dice.storage.class_lists.layouts.arranging import arranged
from classroom_dice.storage.class_lists.limits import MOST_COLUMNS, check_size, not_a_list
from classroom_dice.storage.class_lists.tables import Cells, Table

_TAG = re.compile(r"<(/?)(?:\w{1,20}:)?([\w!?-]{1,40})([^<>]{0,2000})>")
_ROWS, _CELLS = ("tr", "row", "table-row"), ("td", "th", "cell", "table-cell")
_UNSEEN = ("script", "style", "comment", "annotation")


def is_markup(text: str) -> bool:
    start = text[:2000].lstrip()
    return start.startswith("<") and bool(_TAG.search(start))


def tables_in(text: str) -> dict[str, Table]:
    tables = [table for rows in _tables(text) if (table := arranged(list(map(_texts, rows))))]
    if not tables:
        raise not_a_list("no-table")
    return {tr("Table {number}", number=number): table for number, table in enumerate(tables, 1)}


def _texts(row: list[list[str]]) -> Cells:
    return tuple(unescape("".join(pieces)) for pieces in row)


def _tables(text: str) -> Iterator[list[list[list[str]]]]:
    """Forgiving, as browsers are: cells and rows need not be closed."""
    rows: list[list[list[str]]] = []
    cell: list[str] | None = None
    hidden, end, row_count, spanned = False, 0, 0, 0
    for tag in _TAG.finditer(text):
        if cell is not None and not hidden:
            cell.append(text[end : tag.start()])
        opens, name, end = not tag[1], tag[2].lower(), tag.end()
        if name in _UNSEEN:
            hidden = opens and not tag[3].endswith("/")
        elif name == "table" and rows:
            yield rows
            rows, cell = [], None
        elif name in _ROWS and opens:
            rows.append([])
            cell, spanned, row_count = None, 0, row_count + 1
            check_size(max(len(rows), row_count // 10))
        elif name in _CELLS and opens and rows:
            skipped = max(spanned, _number("index", tag[3]) - 1 - len(rows[-1]))
            rows[-1] += [*([] for _ in range(skipped)), cell := []]
            spanned = max(_number("colspan|columns-repeated", tag[3]) - 1, _number("mergeacross", tag[3]))
            check_size(0, len(rows[-1]) // 2)
        elif name in _CELLS:
            cell = None
        elif name in ("br", "p", "div") and cell is not None:
            cell.append(" ")
    if cell is not None:
        cell.append(text[end:])
    yield rows


def _number(attribute: str, attributes: str) -> int:
    found = attributes and re.search(rf"(?i)[ :-](?:{attribute})=[\"']?(\d{{1,6}})", attributes)
    return min(int(found[1]), MOST_COLUMNS) if found else 0
