"""What was found in a list, as a value that a preview shows and adjusts."""

import re
from collections.abc import Callable, Iterator, Mapping
from itertools import groupby
from typing import Literal, NamedTuple

from classroom_dice.engine.errors import quoted
from classroom_dice.engine.matches.players import LONGEST_NAME
from classroom_dice.lesson.classes import Pupil
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.messages import tr, tr_count
from classroom_dice.storage.class_lists import columns
from classroom_dice.storage.class_lists.clues import names
from classroom_dice.storage.class_lists.clues.headings import kind_of
from classroom_dice.storage.class_lists.clues.order import order_of
from classroom_dice.storage.class_lists.columns import Block, Column, Role, Roles
from classroom_dice.storage.class_lists.formats.decoding import ENCODINGS
from classroom_dice.storage.class_lists.formats.tables import GuessedRow, Table
from classroom_dice.storage.class_lists.groups import groups_in
from classroom_dice.storage.class_lists.rows import Row, of_one_class, rows_in
from classroom_dice.storage.class_lists.titles import Titles, titles_in
from classroom_dice.storage.files import StorageError

_TOSS_UP = 0.75  # how little ahead an encoding may be before it is only a guess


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
    group: str | None = None  # "" for all of them
    last_title: int | None = None  # the row's number, or 0


class Question(NamedTuple):
    """A doubt put to the teacher, with what each answer settles."""

    words: str
    answers: tuple[tuple[str, Choices], ...]


class Doubt(NamedTuple):
    """Something that may have been misread, for the teacher to check."""

    about: Literal["columns", "order", "encoding", "tables", "groups", "title"]
    words: str
    open: bool = False  # the names can't be relied on until someone has settled it
    question: Question | None = None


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
    groups: tuple[str, ...]  # the classes that the sheet names
    rows: tuple[Row, ...]
    doubts: tuple[Doubt, ...]

    @property
    def title(self) -> str:
        name = self.choices.group or (self.sheet if len(self.sheets) > 1 else self.source.title)
        return name[:LONGEST_NAME]

    @property
    def pupils(self) -> list[Pupil]:
        return [row.pupil for row in self.rows if row.ticked]

    @property
    def question(self) -> Question | None:
        """One at a time, as its answer may settle the rest."""
        return next((doubt.question for doubt in self.doubts if doubt.question), None)

    def with_tick(self, index: int, ticked: bool) -> "Reading":
        row = self.rows[index]
        return self._with_row(index, row._replace(ticked=ticked and bool(row.pupil.full)))

    def with_name(self, index: int, pupil: Pupil) -> "Reading":
        return self._with_row(index, self.rows[index]._replace(pupil=pupil, ticked=True, edited=True))

    def _with_row(self, index: int, row: Row) -> "Reading":
        return self._replace(rows=(*self.rows[:index], row, *self.rows[index + 1 :]))

    def with_group(self, group: str) -> "Reading":
        return self.with_choices(self.choices._replace(group=group))

    def with_sheet(self, sheet: str) -> "Reading":
        return read(self.source, Choices(self.choices.encoding, sheet))

    def with_encoding(self, encoding: str) -> "Reading":
        return self.with_choices(self.choices._replace(encoding=encoding))

    def with_order(self, family_first: bool) -> "Reading":
        return self.with_choices(self.choices._replace(family_first=family_first))

    def with_roles(self, roles: Roles) -> "Reading":
        return self.with_choices(self.choices._replace(roles=roles))

    def with_role(self, column: int, role: Role | None) -> "Reading":
        """Given and family names swap places; whole names, in any number of columns, replace both."""
        old = self.roles.get(column)
        kept = {at: each for at, each in self.roles.items() if at != column}
        if role:
            kept = {
                at: each
                for at, each in kept.items()
                if "preferred" in (each, role) or (each == "whole") == (role == "whole")
            }
        if role in ("given", "family"):
            rivals = [at for at, each in kept.items() if each == role]
            kept = {at: each for at, each in kept.items() if each != role}
            if rivals and old in ("given", "family") and old != role:
                kept[rivals[0]] = old
        return self.with_roles(dict(sorted((kept | {column: role} if role else kept).items())))

    def with_choices(self, choices: Choices) -> "Reading":
        """The teacher's own ticks and spellings last, as long as the rows are the same."""
        fresh = read(self.source, choices)
        old, new = self._by_place(), fresh._by_place()
        if fresh.sheet != self.sheet or old.keys() != new.keys():
            return fresh
        return fresh._replace(rows=tuple(row.as_left_in(old[place]) for place, row in new.items()))

    def _by_place(self) -> dict[tuple[int, int], Row]:
        """By row, and by place in a row that has several names."""
        lines = groupby(self.rows, lambda row: row.number)
        return {(number, at): row for number, rows in lines for at, row in enumerate(rows)}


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
    block = blocks[sheet]
    roles, about_columns = _roles(block, found[sheet], choices)
    titles = titles_in(block, roles) if choices.last_title is None else Titles(choices.last_title)
    family_first, about_order = _order(block, roles, choices, titles.last)
    rows = list(rows_in(block, roles, bool(family_first), titles.last))
    group_of = groups_in(block, roles)
    groups = tuple(sorted({group_of[row.number] for row in rows if row.ticked} - {""}))
    ours = of_one_class(block, rows, group_of, choices.group or "")
    reading = Reading(
        source, choices, encoding, tuple(found), sheet, found[sheet], roles, family_first, groups, ours, ()
    )
    doubts = [
        *about_columns,
        *_about_groups(reading),
        *about_order,
        *_about_title(reading, titles.doubtful),
        *_about_letters(reading),
        *_about_tables(reading, block),
    ]
    return reading._replace(doubts=tuple(sorted(doubts, key=lambda doubt: not doubt.open)))


def _yes_or_no(words: str, yes: Choices, no: Choices) -> Question:
    return Question(words, ((tr("Yes"), yes), (tr("No"), no)))


def _is_it_given(name: str, yes: Choices, no: Choices) -> Question:
    return _yes_or_no(tr("Is {name} a first name?", name=own(name)), yes, no)


def _roles(block: Block, found: tuple[Column, ...], choices: Choices) -> tuple[Roles, list[Doubt]]:
    if choices.roles is not None and set(choices.roles) <= {each.number for each in found}:
        return choices.roles, []
    if roles := columns.roles_by_heading(block, found):
        return roles, list(_about_headings(block, found, roles))
    roles, sure = columns.roles_by_guess(block, found)
    question = None
    if len(roles) == 2:
        given, family = roles
        swapped: Roles = {family: "given", given: "family"}
        if example := next(
            (names.bare(cell) for cell in block.cells(given)[::-1] if names.is_name(cell)), ""
        ):
            question = _is_it_given(example, choices._replace(roles=roles), choices._replace(roles=swapped))
    if block.header or not sure:
        words = tr("No heading says which columns hold the given and family names.")
        return roles, [Doubt("columns", words, True, question)]
    if len(roles) == 1:
        return roles, []
    words = tr(
        "There are no headings: column {given} was taken for given names and {family} for family names.",
        given=given + 1,
        family=family + 1,
    )
    return roles, [Doubt("columns", words, False, question)]


def _about_headings(block: Block, found: tuple[Column, ...], roles: Roles) -> Iterator[Doubt]:
    used = {block.header[at].casefold() for at in roles}
    only = kind_of(block.header[min(roles)]) if len(roles) == 1 else None
    if any(each.heading.casefold() in used for each in found if each.number not in roles):
        yield Doubt("columns", tr("Two columns have the same heading, and only one was read."), True)
    elif only in ("family", "preferred family"):
        yield Doubt("columns", tr("No column is headed as the given name."), len(found) > 1)
    elif only == "given" and len(found) > 1:
        yield Doubt("columns", tr("No column is headed as the family name."))


def _order(block: Block, roles: Roles, choices: Choices, last_title: int) -> tuple[bool | None, list[Doubt]]:
    whole = [at for at, role in roles.items() if role == "whole"]
    below = block._replace(rows={number: row for number, row in block.rows.items() if number > last_title})
    cells = [names.bare(cell) for at in whole for cell in below.cells(at)]
    pairs = [cell.split(", ", 1) for cell in cells if ", " in cell]
    before, after = (names.givenness(pair[at] for pair in pairs) for at in (0, 1))
    if before >= 0.5 and before - after > 0.4 and choices.roles is None:
        words = tr('The names were read as "Family, Given", but given names seem to come before the comma.')
        return None, [Doubt("columns", words, True)]
    unmarked = [cell for cell in cells if " " in cell and not names.marked(cell) and names.is_name(cell)]
    if not unmarked:
        return None, []
    if choices.family_first is not None:
        return choices.family_first, []
    family_first, sure = order_of(unmarked, block.heading(whole[0]), block.header)
    # A few double names among single ones say nothing about the order.
    if sure or 2 * len(unmarked) < sum(" " not in cell for cell in cells):
        return family_first and sure, []
    words = (
        tr("The family name seems to come first, so the names were turned round.")
        if family_first
        else tr("The given name was taken to come first, but the order may be the other way round.")
    )
    answers = (choices._replace(family_first=each) for each in (False, True))
    example = min(unmarked, key=lambda name: name.count(" ")).split()[0]
    return family_first, [Doubt("order", words, False, _is_it_given(example, *answers))]


def _about_groups(reading: Reading) -> Iterator[Doubt]:
    if len(reading.groups) > 1 and reading.choices.group is None:
        labels = {**{name: own(name) for name in reading.groups}, "": tr("All of them")}
        answers = tuple((label, reading.choices._replace(group=name)) for name, label in labels.items())
        words = tr("The list has more than one class, and all were read.")
        yield Doubt("groups", words, False, Question(tr("Which class?"), answers))


def _about_title(reading: Reading, number: int) -> Iterator[Doubt]:
    if name := next((row.pupil.full for row in reading.rows if row.number == number and row.ticked), ""):
        answers = (reading.choices._replace(last_title=each) for each in (0, number))
        words = tr("{name} was read as a pupil, but may be a title.", name=quoted(name))
        yield Doubt("title", words, False, _yes_or_no(tr("Is {name} a pupil?", name=own(name)), *answers))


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
            question=Question(
                tr("Which sheet?"),
                tuple((own(name), Choices(reading.choices.encoding, name)) for name in reading.sheets),
            ),
        )
    if any(isinstance(row, GuessedRow) for row in block.rows.values()):
        yield Doubt("tables", tr("The names have only spaces between them. Check where each one ends."))
    if block.next_table:
        yield Doubt("tables", tr("Another table starts at row {row}. It was not read.", row=block.next_table))
