"""What was found in a list, as a value that a preview shows and adjusts."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Literal, NamedTuple

from classroom_dice.engine.errors import quoted
from classroom_dice.lesson.classes import Pupil
from classroom_dice.messages import tr, tr_count
from classroom_dice.storage.class_lists import columns
from classroom_dice.storage.class_lists.clues import names
from classroom_dice.storage.class_lists.clues.headings import kind_of
from classroom_dice.storage.class_lists.columns import Block, Column, Role, Roles
from classroom_dice.storage.class_lists.formats.decoding import ENCODINGS
from classroom_dice.storage.class_lists.formats.tables import Table
from classroom_dice.storage.class_lists.rows import Row, rows_in
from classroom_dice.storage.files import StorageError

_TOSS_UP = 0.75  # how little ahead an encoding may be before it is only a guess


class Doubt(NamedTuple):
    """Something that may have been misread, for the teacher to check."""

    about: Literal["columns", "order", "encoding", "tables"]
    words: str
    open: bool = False  # the names can't be relied on until someone has settled it


class Source(NamedTuple):
    """An opened file or pasted text, which can be read again with other choices."""

    title: str
    sheets: Callable[[str], Mapping[str, Table]]  # given an encoding
    encodings: Mapping[str, float]  # the likely ones, with how far each is behind the best


class Choices(NamedTuple):
    """What the teacher has settled. The rest is worked out."""

    encoding: str = ""
    sheet: str = ""
    roles: Roles | None = None
    family_first: bool | None = None


class Reading(NamedTuple):
    """The names found in a source, with how they were found and what is in doubt."""

    source: Source
    choices: Choices
    encoding: str
    sheets: tuple[str, ...]  # those with names
    sheet: str
    columns: tuple[Column, ...]
    roles: Roles
    family_first: bool | None  # None where the names show their own order
    rows: tuple[Row, ...]
    doubts: tuple[Doubt, ...]

    @property
    def title(self) -> str:
        return self.sheet if len(self.sheets) > 1 else self.source.title

    @property
    def pupils(self) -> list[Pupil]:
        return [row.pupil for row in self.rows if row.ticked]

    def with_tick(self, index: int, ticked: bool) -> "Reading":
        row = self.rows[index]._replace(ticked=ticked and bool(self.rows[index].pupil.full))
        return self._replace(rows=(*self.rows[:index], row, *self.rows[index + 1 :]))

    def with_sheet(self, sheet: str) -> "Reading":
        return read(self.source, Choices(self.choices.encoding, sheet))

    def with_encoding(self, encoding: str) -> "Reading":
        return self._again(self.choices._replace(encoding=encoding))

    def with_order(self, family_first: bool) -> "Reading":
        return self._again(self.choices._replace(family_first=family_first))

    def with_roles(self, roles: Roles) -> "Reading":
        return self._again(self.choices._replace(roles=roles))

    def with_role(self, column: int, role: Role | None) -> "Reading":
        """Given and family names swap places; whole names, in any number of columns, replace both."""
        old = self.roles.get(column)
        kept = {at: each for at, each in self.roles.items() if at != column}
        if role:
            kept = {at: each for at, each in kept.items() if (each == "whole") == (role == "whole")}
        if role in ("given", "family"):
            rivals = [at for at, each in kept.items() if each == role]
            kept = {at: each for at, each in kept.items() if each != role}
            if rivals and old in ("given", "family") and old != role:
                kept[rivals[0]] = old
        return self.with_roles(dict(sorted((kept | {column: role} if role else kept).items())))

    def _again(self, choices: Choices) -> "Reading":
        """The teacher's own ticks last, as long as the rows are the same."""
        fresh = read(self.source, choices)
        if [row.number for row in fresh.rows] == [row.number for row in self.rows]:
            for index, row in enumerate(self.rows):
                if row.ticked == bool(row.reason):
                    fresh = fresh.with_tick(index, row.ticked)
        return fresh


def read(source: Source, choices: Choices) -> Reading:
    encoding = choices.encoding or next(iter(source.encodings), "")
    blocks = {name: columns.block_in(table) for name, table in source.sheets(encoding).items()}
    found = {name: each for name, block in blocks.items() if (each := columns.columns_in(block))}
    if not found:
        raise StorageError(
            tr("No names were found in it. Put one pupil on each line, or under the heading Name.")
        )
    sheet = (
        choices.sheet if choices.sheet in found else max(found, key=lambda name: bool(blocks[name].header))
    )
    block, doubts = blocks[sheet], list[Doubt]()
    roles = choices.roles
    if roles is None or not set(roles) <= {each.number for each in found[sheet]}:
        roles, doubts = _roles(block, found[sheet])
    family_first, about_order = _order(block, roles, choices)
    rows = tuple(rows_in(block, roles, bool(family_first)))
    reading = Reading(
        source, choices, encoding, tuple(found), sheet, found[sheet], roles, family_first, rows, ()
    )
    doubts += [*about_order, *_about_letters(reading), *_about_tables(reading, block)]
    return reading._replace(doubts=tuple(sorted(doubts, key=lambda doubt: not doubt.open)))


def _roles(block: Block, found: tuple[Column, ...]) -> tuple[Roles, list[Doubt]]:
    if roles := columns.roles_by_heading(block, found):
        used = {block.header[at].casefold() for at in roles}
        if any(each.heading.casefold() in used for each in found if each.number not in roles):
            return roles, [
                Doubt("columns", tr("Two columns have the same heading, and only one was read."), True)
            ]
        if len(roles) == 1 and kind_of(block.header[min(roles)]) == "family":
            return roles, [Doubt("columns", tr("No column is headed as the given name."), len(found) > 1)]
        if len(roles) == 1 < len(found) and kind_of(block.header[min(roles)]) == "given":
            return roles, [Doubt("columns", tr("No column is headed as the family name."))]
        return roles, []
    roles, sure = columns.roles_by_guess(block, found)
    if block.header or not sure:
        return roles, [
            Doubt("columns", tr("No heading says which columns hold the given and family names."), True)
        ]
    if len(roles) == 1:
        return roles, []
    given, family = (at + 1 for at in roles)
    words = tr(
        "There are no headings: column {given} was taken for given names and {family} for family names.",
        given=given,
        family=family,
    )
    return roles, [Doubt("columns", words)]


def _order(block: Block, roles: Roles, choices: Choices) -> tuple[bool | None, list[Doubt]]:
    whole = [at for at, role in roles.items() if role == "whole"]
    cells = [names.bare(cell) for at in whole for cell in block.cells(at)]
    pairs = [cell.split(", ", 1) for cell in cells if ", " in cell]
    before, after = (names.givenness(pair[at] for pair in pairs) for at in (0, 1))
    if before >= 0.5 and before - after > 0.4 and choices.roles is None:
        words = tr('The names were read as "Family, Given", but given names seem to come before the comma.')
        return None, [Doubt("columns", words, True)]
    if not any(" " in cell and not names.marked(cell) for cell in cells):
        return None, []
    if choices.family_first is not None:
        return choices.family_first, []
    if (kind := kind_of(block.heading(whole[0]))) in ("given first", "family first"):
        return kind == "family first", []
    if names.looks_family_first(cells):
        return True, [
            Doubt("order", tr("The family name seems to come first, so the names were turned round."))
        ]
    return False, []


def _about_letters(reading: Reading) -> Iterator[Doubt]:
    damaged = (row for row in reading.rows if "\ufffd" in row.pupil.full or _is_garbled(row.pupil.full))
    if row := next(damaged, None):
        yield Doubt(
            "encoding",
            tr("Some letters are damaged, as in row {row}. Save it again as CSV UTF-8.", row=row.number),
        )
    accented = any(not row.pupil.full.isascii() for row in reading.rows)
    if accented and not reading.choices.encoding and len(reading.source.encodings) > 1:
        rival, gap = list(reading.source.encodings.items())[1]
        chosen, other = (ENCODINGS[name].label for name in (reading.encoding, rival))
        words = tr(
            "The letters were read as {chosen}, but may be {other}. Check the spelling.",
            chosen=chosen,
            other=other,
        )
        yield Doubt("encoding", words, gap < _TOSS_UP)


def _is_garbled(text: str) -> bool:
    """As in "ZoÃ«" and "Ma?gorzata", which some other program has already misread."""
    return "?" in text.rstrip("?") or "??" in text or bool(re.search("[ÃÂÅÄÐÑ][¡-¿‚-›™]", text))


def _about_tables(reading: Reading, block: Block) -> Iterator[Doubt]:
    if len(reading.sheets) > 1 and not reading.choices.sheet:
        yield Doubt(
            "tables",
            tr_count(
                "{count} sheet has names. Only {sheet} was read.",
                "{count} sheets have names. Only {sheet} was read.",
                len(reading.sheets),
                sheet=quoted(reading.sheet),
            ),
        )
    if block.next_table:
        yield Doubt("tables", tr("Another table starts at row {row}. It was not read.", row=block.next_table))
