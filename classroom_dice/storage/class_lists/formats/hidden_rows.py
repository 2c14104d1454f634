"""The rows of xlsx and ods sheets that a filter or their owner has hidden, which calamine doesn't tell."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from classroom_dice.storage.class_lists.formats.packed import Parts, tree_of
from classroom_dice.storage.class_lists.limits import MOST_ROWS

_ROW = re.compile(rb"<(?:\w{1,9}:)?row\b([^<>]{0,500})>")
_NUMBER = re.compile(rb"""\sr=["'](\d{1,9})""")
_HIDDEN = re.compile(rb"""\shidden=["'](?:1|true)""")


def by_sheet(parts: Parts) -> dict[str, set[int]]:
    if b"visibility=" in parts.get("content.xml", b""):
        sheets = _all(parts["content.xml"], "table")
        return {sheet.get("name", ""): set(_in_ods(sheet)) for sheet in sheets}
    hidden = {name: set(_in_xlsx(part)) for name, part in parts.items() if _HIDDEN.search(part)}
    paths = {
        link.get("Id"): "xl/" + link.get("Target", "").removeprefix("/xl/")
        for link in _all(parts.get("xl/_rels/workbook.xml.rels", b""), "Relationship")
    }
    return {
        sheet.get("name", ""): hidden.get(paths.get(sheet.get("id"), ""), set())
        for sheet in _all(parts.get("xl/workbook.xml", b""), "sheet")
    }


def _all(part: bytes, tag: str) -> list[Element]:
    return [] if (tree := tree_of(part)) is None else list(tree.iter(tag))


def _in_xlsx(sheet: bytes) -> Iterator[int]:
    number = 0
    for row in _ROW.finditer(sheet):
        number = int(stated[1]) if (stated := _NUMBER.search(row[1])) else number + 1
        if number > MOST_ROWS:
            return
        if _HIDDEN.search(row[1]):
            yield number


def _in_ods(sheet: Element) -> Iterator[int]:
    first = 1
    for row in sheet.iter("table-row"):
        repeats = row.get("number-rows-repeated", "")[:9]
        after = first + (int(repeats) if repeats.isdecimal() else 1)
        if row.get("visibility") in ("filter", "collapse"):
            yield from range(first, min(after, MOST_ROWS + 1))
        first = after
