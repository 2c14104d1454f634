"""Each row's pupil, and the reason for leaving out a row that is none."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from classroom_dice.engine.matches.players import LONGEST_NAME
from classroom_dice.lesson.classes import Pupil
from classroom_dice.messages import tr, tr_later
from classroom_dice.storage.class_lists.clues import headings, names, words
from classroom_dice.storage.class_lists.clues.words import key, keys_in
from classroom_dice.storage.class_lists.columns import Block, Roles, filled
from classroom_dice.storage.class_lists.formats.tables import Cells

# Why a row is left out. A pupil's row has the reason "".
_REASONS = {
    "heading": tr_later("a heading"),
    "adult": tr_later("an adult"),
    "gone": tr_later("has left"),
    "test": tr_later("a test student"),
    "long": tr_later("too long"),
    "no-name": tr_later("not a name"),
}


class Row(NamedTuple):
    """One name in the list, ticked if it is to be in the class."""

    number: int  # in the file, from 1
    pupil: Pupil  # with no name at all, if the cell is not fit to show
    ticked: bool
    reason: str = ""  # the id of the reason for leaving it out

    @property
    def why(self) -> str:
        """The reason, in words."""
        return tr(_REASONS[self.reason]) if self.reason else ""


def rows_in(block: Block, roles: Roles, family_first: bool) -> Iterator[Row]:
    role_columns = _role_columns(block, roles)
    usual = Counter(map(filled, block.rows.values())).most_common(1)[0][0]
    whole = [cell for at, role in roles.items() if role == "whole" for cell in block.cells(at)]
    given_only = sum(" " in names.bare(cell) for cell in whole) < len(whole) / 2 and not family_first
    heading_row = 0 if block.header else _unknown_header(block, roles) or _last_title(block)
    adults = set(_under_adults(block))
    for number, row in block.rows.items():
        lone = usual > 1 and filled(row) == 1
        for cells, pupil in _pupils(row, roles, family_first, given_only):
            is_heading = number <= heading_row or _section_word(row)
            reason = "heading" if is_heading else "adult" if number in adults else _by_role(row, role_columns)
            reason = reason or _by_name(cells, pupil, trusted=bool(block.header) and not lone)
            if names.is_private(pupil.given) or names.is_private(pupil.family):
                pupil, reason = Pupil(""), reason or "no-name"
            yield Row(
                number, Pupil(pupil.given[:LONGEST_NAME], pupil.family[:LONGEST_NAME]), not reason, reason
            )


def _pupils(row: Cells, roles: Roles, family_first: bool, given_only: bool) -> Iterator[tuple[str, Pupil]]:
    """Each with the text that it came from."""
    given, family = (
        [row[at] for at in roles if roles[at] == role and row[at]] for role in ("given", "family")
    )
    if given or family:
        parts = (" ".join(filter(None, map(names.bare, cells))) for cells in (given, family))
        yield " ".join(given + family), Pupil(next(parts), next(parts))
    for cell in (row[at] for at in roles if roles[at] == "whole" and row[at]):
        text = names.bare(cell)
        yield cell, (names.marked(text) or Pupil(text)) if given_only else names.split(text, family_first)


def _section_word(row: Cells) -> str:
    """As in a copied page with "Teachers" over some names and "Students" over the rest."""
    word = key("".join(row)) if filled(row) == 1 else ""
    return word if len(word) > 5 and (word in words.ADULT or word in words.PUPIL) else ""


def _under_adults(block: Block) -> Iterator[int]:
    inside = False
    for number, row in block.rows.items():
        word = _section_word(row)
        inside = word in words.ADULT if word else inside and number - 1 in block.rows
        if inside:
            yield number


def _role_columns(block: Block, roles: Roles) -> list[int]:
    def tells_roles(at: int) -> bool:
        if block.header:
            return key(block.header[at]) in words.ROLE or any(key(c) in words.PUPIL for c in block.cells(at))
        return any(key(cell) in words.PUPIL or key(cell) in words.ADULT for cell in block.cells(at))

    width = len(next(iter(block.rows.values())))
    return [at for at in range(width) if at not in roles and tells_roles(at)]


def _by_role(row: Cells, columns: list[int]) -> str:
    said = {word for at in columns for word in (key(row[at]), *keys_in(row[at]))}
    if said & words.ADULT:
        return "adult"
    return "gone" if said & words.GONE else ""


def _by_name(text: str, pupil: Pupil, trusted: bool) -> str:
    """A full row under a heading is trusted to be a name, however unusual."""
    said = keys_in(names.bare(text))
    if not said or not pupil.full:
        return "" if trusted and pupil.full.startswith("=") else "no-name"
    if key(pupil.full) in words.TEST_PUPIL or key(text) in words.TEST_PUPIL:
        return "test"
    labels = keys_in(" ".join(re.findall(r"[(\[（].*|.*[:：]| [-–] .*", text)))
    if (said[0] in words.HONORIFIC and len(said) > 1) or words.ADULT.intersection(labels):
        return "adult"
    if _is_a_label(said, text, trusted) and not (pupil.family and names.givenness([pupil.given]) > 0):
        return "no-name"
    if max(len(pupil.given), len(pupil.family)) > LONGEST_NAME:
        return "long"
    # "Sam 2" is one way to tell two pupils apart.
    return "" if trusted or names.is_name(re.sub(r" ?\d$", "", text)) else "no-name"


def _is_a_label(said: list[str], text: str, trusted: bool) -> bool:
    if trusted:
        return said[0] in words.NOT_A_NAME and (len(said) == 1 or said[1] in words.NOT_A_NAME | {"possible"})
    # Room and List are family names too, but those have a capital.
    small = words.NOT_A_NAME.intersection(key(word) for word in text.split() if word.islower())
    return said[0] in words.NOT_A_NAME or bool(small or words.GROUPINGS.intersection(said))


def _unknown_header(block: Block, roles: Roles) -> int:
    """The number of a header row in words that we don't know: it has words where the rest have numbers."""
    wide = [(number, row) for number, row in block.rows.items() if filled(row) > 1][:20]
    if len(wide) < 2:
        return 0
    (number, first), *rest = wide
    others = [at for at, cell in enumerate(first) if cell and at not in roles]
    over_numbers = [first[at] for at in others if all(re.search(r"[\d@]", row[at]) for _, row in rest)]
    worded = 2 * sum(map(names.is_name, over_numbers)) > len(over_numbers)
    known = any(names.is_name(first[at]) and headings.is_private(first[at]) for at in others)
    return number if (worded or known) and names.givenness(first[at] for at in roles) <= 0 else 0


def _last_title(block: Block) -> int:
    """In a plain list, the number of the last opening line that is written unlike every name below."""
    lines = [(number, names.bare("".join(row))) for number, row in block.rows.items() if filled(row) == 1]
    for count in (3, 2, 1):
        top, rest = [text for _, text in lines[:count]], [text for _, text in lines[count:]]
        if len(rest) < 3 or any(names.givenness([text]) > 0 for text in top):
            continue
        for is_usual in (lambda text: ", " in text, names.has_capitals):
            if all(map(is_usual, rest)) and not any(map(is_usual, top)):
                return lines[count - 1][0]
    return 0
