"""Where a table's names are: under which header row, and in which columns."""

import re
from collections.abc import Mapping
from itertools import islice
from typing import Literal

from classroom_dice.light_tuples import NamedTuple
from classroom_dice.storage.class_lists.clues import headings, names, words
from classroom_dice.storage.class_lists.clues.headings import Kind, kind_of, says_names
from classroom_dice.storage.class_lists.clues.words import key, keys_in
from classroom_dice.storage.class_lists.tables import Cells, Table

Role = Literal["given", "family", "whole", "preferred"]
Roles = Mapping[int, Role]  # by column, from 0
_WHOLE: tuple[Kind, ...] = ("family first", "given first", "whole", "name", "pupil")
_RUN_TOGETHER = re.compile(r"[^\W\d]+[a-z][A-Z][^\W\d]+")  # a login or a password
_SAMPLE = 60  # rows


class Column(NamedTuple):
    """A column that may hold names. No other column is ever shown."""

    number: int  # from 0
    heading: str
    examples: Cells  # only where there is no heading to go by

    @property
    def is_preferred(self) -> bool:
        return kind_of(self.heading) in ("preferred", "preferred family")


class Block(NamedTuple):
    """The part of a table that holds one list: its header, if any, and the rows below."""

    header: Cells
    rows: Table
    next_table: int = 0  # the row where another one starts
    title: Cells = ()  # the row above the header

    @property
    def width(self) -> int:
        return len(next(iter(self.rows.values()), ()))

    def cells(self, column: int) -> list[str]:
        return [row[column] for row in islice(self.rows.values(), _SAMPLE) if row[column]]

    def heading(self, column: int) -> str:
        return self.header[column] if self.header else ""


def block_in(table: Table) -> Block:
    """The rows under the likeliest header, as far as the next table."""
    top = list(islice(table, _SAMPLE))
    first = next((at for at, number in enumerate(top) if _is_header(table, number)), None)
    if first is None:
        return Block((), table)
    rivals = (number for number in top[first : first + 4] if _is_header(table, number))
    start = max(rivals, key=lambda number: _merit(table[number]))
    header = table[start]
    end = next(
        (number for number in table if number > start + 1 and _starts_another(table, number, header)), 0
    )
    end -= filled(table.get(end - 1, ())) == 1  # its title
    rows = {n: row for n, row in table.items() if n > start and not 0 < end <= n and row != header}
    return Block(header, rows, end, table.get(start - 1) or table.get(start - 2, ()))


def filled(row: Cells) -> int:
    return len(row) - row.count("")


def _merit(row: Cells) -> tuple[bool, int, bool]:
    """A title such as "Name: | Class 4" looks like a header too."""
    return len(_kinds(row)) > 1, filled(row), not any(cell.endswith(":") for cell in row)


def _starts_another(table: Table, number: int, header: Cells) -> bool:
    """A different header, after a blank row. The same one again is only a new page."""
    if (number - 1 in table and number - 2 in table) or table[number] == header:
        return False
    return bool(set(_kinds(table[number]).values()) - {"pupil"}) and _is_header(table, number)


def _kinds(row: Cells) -> dict[int, Kind]:
    return {at: kind for at, cell in enumerate(row[:100]) if cell and (kind := kind_of(cell))}


def _is_header(table: Table, number: int) -> bool:
    """A pupil may be called Child, and a role is often "Student": one such word is not always enough."""
    row, kinds = table[number], _kinds(table[number])
    if len(kinds) != 1:
        return any(kind != "pupil" for kind in kinds.values())
    ((at, kind),) = kinds.items()
    if not says_names(row[at]) or any("@" in cell or names.givenness([cell]) > 0 for cell in row):
        return False
    above = (table.get(number - back, ()) for back in (1, 2, 3))
    alike = [_shape(each) == _shape(row) and names.is_name(each[at]) for each in above]
    if kind != "pupil":
        return not all(alike)
    below = (table[n][at] for n in range(number + 1, number + 12) if n in table)
    return not (alike[0] and filled(row) > 1) and not all(alike) and "pupil" not in map(kind_of, below)


def _shape(row: Cells) -> list[bool]:
    return list(map(bool, row))


def columns_in(block: Block) -> tuple[Column, ...]:
    found = [at for at in range(block.width) if _may_hold_names(block, at)]
    # Beside names with capitals, words without them are logins or passwords.
    proper = [at for at in found if kind_of(block.heading(at)) or not "".join(block.cells(at)).islower()]
    return tuple(Column(at, block.heading(at), _examples(block, at)) for at in proper or found)


def _examples(block: Block, column: int) -> Cells:
    found = [names.bare(cell) for cell in block.cells(column) if names.is_name(cell)]
    return () if block.heading(column) else tuple(dict.fromkeys(found))[:3]


def _may_hold_names(block: Block, column: int) -> bool:
    cells, heading = block.cells(column), block.heading(column)
    if kind_of(heading):
        plain = [cell for cell in cells if key(cell) and not names.is_private(names.bare(cell))]
        return len(plain) > len(cells) / 3
    wide = [row[column] for row in islice(block.rows.values(), _SAMPLE) if row[column] and filled(row) > 1]
    top = "".join(wide[:1])
    if key(heading) in words.ROLE or headings.is_private(heading or names.bare(top) or top):
        return False
    if sum(bool(_RUN_TOGETHER.fullmatch(cell)) for cell in cells) > max(1, len(cells) / 2):
        return False
    return _mostly_names(wide if len(wide) > len(cells) / 2 else cells)


def _mostly_names(cells: list[str]) -> bool:
    plain = [cell for cell in cells if not words.NOT_A_NAME.intersection(keys_in(cell)[:1])]
    found = [cell for cell in plain if names.is_name(cell) and (len(cell) > 1 or not cell.isascii())]
    titles = min(5, plain.index(found[0])) if len(found) > 1 else 0
    return len(found) >= max(1, 0.6 * (len(plain) - titles), 0.3 * len(cells))


def roles_by_heading(block: Block, columns: tuple[Column, ...]) -> Roles:
    headed = _Headed(block, columns)
    given, family = headed.given_and_family()
    whole = headed.best(*_WHOLE)
    roles: dict[int, Role]
    if given and family and headed.fuller(given + whole) == given:
        # Spanish lists have two family names, and Dutch ones keep "van der" apart.
        both = [at for at in headed.every("family")[:2] if "apellido" in key(block.header[at])]
        parts = headed.best("particle") + (both if len(both) == 2 else family)
        roles = {given[0]: "given", **dict.fromkeys(parts, "family")}
    else:
        roles = dict.fromkeys(headed.fuller(whole + given + family), "whole")
    preferred = headed.best("preferred") + headed.best("preferred family")
    return roles | {at: "preferred" for at in preferred if at not in roles}


class _Headed:
    """Finds columns by their headings. A choice is a list of one column, or of none."""

    def __init__(self, block: Block, columns: tuple[Column, ...]) -> None:
        self._block, self._columns = block, columns
        self._fullest = max(len(block.cells(each.number)) for each in columns)

    def every(self, *kinds: Kind) -> list[int]:
        return [each.number for kind in kinds for each in self._columns if kind_of(each.heading) == kind]

    def fuller(self, rivals: list[int]) -> list[int]:
        """The first that isn't mostly empty, if there is one."""
        return sorted(rivals, key=lambda at: len(self._block.cells(at)) <= self._fullest / 2)[:1]

    def best(self, *kinds: Kind) -> list[int]:
        return self.fuller(self.every(*kinds))

    def given_and_family(self) -> tuple[list[int], list[int]]:
        """A column headed just "Name" is whichever is missing, unless it holds both."""
        given, family, whole = self.best("given"), self.best("family"), self.best(*_WHOLE)
        given = given or self._name_beside(family)
        if not given and not (whole and _share_of_long(self._block.cells(whole[0])) > 0.5):
            given = self.best("preferred")
        family = self.fuller(family + self._name_beside(given))
        return given, family or (self.best("preferred family") if given or not whole else [])

    def _name_beside(self, part: list[int]) -> list[int]:
        named = self.best("name") if part else []
        return [at for at in named if at != part[0] and not _holds(self._block, at, part[0])]


def _holds(block: Block, column: int, part: int) -> bool:
    rows = [row for row in islice(block.rows.values(), _SAMPLE) if row[part]]
    return sum(row[part] in row[column] and " " in row[column] for row in rows) > len(rows) / 2


def roles_by_guess(block: Block, columns: tuple[Column, ...]) -> tuple[Roles, bool]:
    """The roles, and whether the evidence is good enough to go ahead on."""
    numbers = [each.number for each in columns]
    varied = [at for at in numbers if _is_varied(block, at)] or numbers
    if len(varied) == 1:
        return {varied[0]: "whole"}, True
    score = {at: names.givenness(block.cells(at)) for at in varied}
    whole = [at for at in varied if _share_of_long(block.cells(at)) > 0.7]
    if whole:
        return {whole[0]: "whole"}, len(whole) == 1 and all(
            _holds(block, whole[0], at) for at in varied if at != whole[0]
        )
    given = max(varied, key=score.__getitem__)
    family = min((at for at in varied if at != given), key=lambda at: abs(at - given))
    return {given: "given", family: "family"}, len(varied) == 2 and score[given] - score[
        family
    ] >= 0.4 > score[family]


def _is_varied(block: Block, column: int) -> bool:
    """Unlike a class, a gender or a role."""
    cells = block.cells(column)
    labels = sum(key(cell) in words.PUPIL | words.ADULT | words.LABELS for cell in cells)
    return len(set(cells)) > len(cells) / 2 > labels and len(cells) >= min(len(block.rows), _SAMPLE) / 3


def _share_of_long(cells: list[str]) -> float:
    return sum(" " in names.bare(cell) for cell in cells) / len(cells)
