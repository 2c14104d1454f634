"""Which class each row is in, where a sheet holds several."""

import re

from classroom_dice.storage.class_lists.clues import headings, names, words
from classroom_dice.storage.class_lists.clues.words import keys_in
from classroom_dice.storage.class_lists.columns import Block, Roles, filled
from classroom_dice.storage.class_lists.tables import Cells

_CODE = re.compile(r"\d{1,2}[ ./-]?[^\W\d]{1,2}")  # as in 3A or 3.a


def groups_in(block: Block, roles: Roles) -> dict[int, str]:
    """By row number: from a column, or else from the titles between the names."""
    others = [at for at in range(block.width) if at not in roles]
    headed = [at for at in others if headings.is_one_of(block.heading(at), words.CLASS) and block.cells(at)]
    if found := headed or [at for at in others if _holds_codes(block, at)]:
        column = min(found, key=lambda at: all(map(str.isdigit, block.cells(at))))
        spellings: dict[str, str] = {}
        return {
            number: spellings.setdefault(group_key(row[column]), row[column])
            for number, row in block.rows.items()
        }
    groups, current = {}, class_title(block.title)
    for number, row in block.rows.items():
        groups[number] = current = class_title(row) or current
    return groups


def group_key(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


def class_title(row: Cells) -> str:
    """As in "Class 3A", "Oak Class" or "3A", on a line of its own."""
    if filled(row) != 1:
        return ""
    text = names.bare("".join(row)).rstrip(":")
    said, parts = keys_in(text), text.split()
    if not said or words.ADULT.intersection(said) or words.LISTS.intersection(said):
        return ""
    named = 1 < len(parts) < 5 and words.CLASS_TITLES.intersection((said[0], said[-1]))
    return text if named or _CODE.fullmatch(text) else ""


def _holds_codes(block: Block, column: int) -> bool:
    """Levels and seats look the same, so the heading must allow it."""
    cells, heading = block.cells(column), block.heading(column)
    allowed = not heading or headings.is_one_of(heading, words.MAYBE_CLASS)
    return allowed and 0 < len(set(cells)) <= len(cells) / 2 and all(map(_CODE.fullmatch, cells))
