"""What was found in a list, as a value that a preview shows and adjusts."""

from collections.abc import Callable, Mapping
from itertools import groupby

from classroom_dice.engine.matches.players import LONGEST_NAME
from classroom_dice.lesson.pupils.classes import Pupil
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import tr
from classroom_dice.storage.class_lists import columns, doubts
from classroom_dice.storage.class_lists.columns import Column, Role, Roles
from classroom_dice.storage.class_lists.doubts import Choices, Doubt, Question
from classroom_dice.storage.class_lists.groups import groups_in
from classroom_dice.storage.class_lists.rows import Row, of_one_class, rows_in
from classroom_dice.storage.class_lists.tables import Table
from classroom_dice.storage.class_lists.titles import Titles, titles_in
from classroom_dice.storage.files import StorageError


class Source(NamedTuple):
    """An opened file or pasted text, which can be read again with other choices."""

    title: str
    sheets: Callable[[str], Mapping[str, Table]]  # given an encoding
    encodings: Mapping[str, float]  # the likely ones, with how far each is behind the best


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
        title = name[:LONGEST_NAME]
        return self.source.title if title == self.source.title else title  # which may be built in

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
    roles, about_columns = doubts.choose_roles(block, found[sheet], choices)
    titles = titles_in(block, roles) if choices.last_title is None else Titles(choices.last_title)
    family_first, about_order = doubts.choose_order(block, roles, choices, titles.last)
    rows = list(rows_in(block, roles, bool(family_first), titles.last))
    group_of = groups_in(block, roles)
    groups = tuple(sorted({group_of[row.number] for row in rows if row.ticked} - {""}))
    ours = of_one_class(block, rows, group_of, choices.group or "")
    unsure = [
        *doubts.about_sheets(tuple(found), sheet, choices),
        *about_columns,
        *doubts.about_groups(groups, choices),
        *about_order,
        *doubts.about_title(ours, titles.doubtful, choices),
        *doubts.about_letters(ours, encoding, source.encodings, choices),
        *doubts.about_layout(block),
    ]
    unsure.sort(key=lambda doubt: not doubt.open)
    return Reading(
        source,
        choices,
        encoding,
        tuple(found),
        sheet,
        found[sheet],
        roles,
        family_first,
        groups,
        ours,
        tuple(unsure),
    )
