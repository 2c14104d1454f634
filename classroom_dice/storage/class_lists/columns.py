"""Where a table's names are: under which header row, and in which columns."""

from collections.abc import Mapping
from itertools import islice
from typing import Literal, NamedTuple

from classroom_dice.storage.class_lists import headings, names, words
from classroom_dice.storage.class_lists.headings import Kind, kind_of
from classroom_dice.storage.class_lists.tables import Cells, Table
from classroom_dice.storage.class_lists.words import key, keys_in

Role = Literal["given", "family", "whole"]
Roles = Mapping[int, Role]  # by column, from 0
_WHOLE: tuple[Kind, ...] = ("family first", "given first", "whole", "name", "pupil")
_SAMPLE = 60  # rows


class Column(NamedTuple):
    """One that may hold names. No other column is ever shown."""

    number: int  # from 0
    heading: str
    examples: Cells  # only where there is no heading to go by


class Block(NamedTuple):
    header: Cells
    rows: Table
    next_table: int = 0  # the row where another one starts

    def cells(self, column: int) -> list[str]:
        return [row[column] for row in islice(self.rows.values(), _SAMPLE) if row[column]]

    def heading(self, column: int) -> str:
        return self.header[column] if self.header else ""


def block_in(table: Table) -> Block:
    """The rows under the likeliest header, as far as the next table."""
    headers = [number for number in islice(table, _SAMPLE) if _is_header(table, number)]
    if not headers:
        return Block((), table)
    nearby = [number for number in headers if _filled_between(table, headers[0], number) < 3]
    start = max(nearby, key=lambda n: (len(_kinds(table[n])) > 1, sum(map(bool, table[n])), n))
    header, rows = table[start], {number: row for number, row in table.items() if number > start}
    for number in rows:
        if _starts_another(table, number, header):
            end = number - 1 if sum(map(bool, table.get(number - 1, ()))) == 1 else number
            return Block(header, {n: row for n, row in rows.items() if n < end}, end)
    return Block(header, {n: row for n, row in rows.items() if row != header})


def _filled_between(table: Table, first: int, last: int) -> int:
    return sum(first < number < last for number in islice(table, _SAMPLE))


def _starts_another(table: Table, number: int, header: Cells) -> bool:
    """A different header, after a blank row. The same one again is only a new page."""
    after_a_gap = number - 1 not in table or number - 2 not in table
    is_named = set(_kinds(table[number]).values()) - {"pupil"}
    return after_a_gap and bool(is_named) and table[number] != header and _is_header(table, number)


def _kinds(row: Cells) -> dict[int, Kind]:
    return {at: kind for at, cell in enumerate(row[:100]) if cell and (kind := kind_of(cell))}


def _is_header(table: Table, number: int) -> bool:
    """A pupil may be called Ad or Child, and a role is often "Student": one such word is not enough."""
    row, kinds = table[number], _kinds(table[number])
    if not kinds:
        return False
    below = [each for n in range(number + 1, number + 12) if (each := table.get(n))]
    if set(kinds.values()) == {"pupil"} and any(
        kind_of(each[at]) == "pupil" for each in below for at in kinds
    ):
        return False
    if len(kinds) > 1:
        return True
    above = [each for n in range(number - 3, number) if (each := table.get(n))]
    (at,) = kinds
    in_a_list = len(above) == 3 and all(names.is_name(e[at]) and _shape(e) == _shape(row) for e in above)
    has_data = any("@" in cell or names.givenness([cell]) > 0 for cell in row)
    return not in_a_list and not has_data


def _shape(row: Cells) -> list[bool]:
    return list(map(bool, row))


def columns_in(block: Block) -> tuple[Column, ...]:
    width = len(next(iter(block.rows.values()), ()))
    found = [at for at in range(width) if _may_hold_names(block, at)]
    # Beside names with capitals, words without them are logins or passwords.
    proper = [at for at in found if kind_of(block.heading(at)) or not "".join(block.cells(at)).islower()]
    return tuple(Column(at, block.heading(at), _examples(block, at)) for at in proper or found)


def _examples(block: Block, column: int) -> Cells:
    found = [names.bare(cell) for cell in block.cells(column) if names.is_name(cell)]
    return () if block.heading(column) else tuple(found[:3])


def _may_hold_names(block: Block, column: int) -> bool:
    cells, heading = block.cells(column), block.heading(column)
    if kind_of(heading):
        return (
            sum(any(map(str.isalpha, c)) and not names.is_private(names.bare(c)) for c in cells)
            > len(cells) / 3
        )
    if not cells or headings.is_private(heading) or (not heading and headings.is_private(cells[0])):
        return bool(cells) and len(block.rows) > 1 and _is_alone(block, column) and _mostly_names(cells[1:])
    wide = [row[column] for row in islice(block.rows.values(), _SAMPLE) if sum(map(bool, row)) > 1]
    return _mostly_names([cell for cell in wide if cell] if len(wide) > len(cells) / 2 else cells)


def _is_alone(block: Block, column: int) -> bool:
    """Then its first cell is a title, such as "Date: 3 May", rather than a heading."""
    return not block.header and sum(map(bool, next(iter(block.rows.values())))) == 1


def _mostly_names(cells: list[str]) -> bool:
    plain = [cell for cell in cells if not words.NOT_A_NAME.intersection(keys_in(cell)[:1])]
    found = [cell for cell in plain if names.is_name(cell) and (len(cell) > 1 or not cell.isascii())]
    return len(found) >= max(1, 0.6 * len(plain), 0.3 * len(cells))


def roles_by_heading(block: Block, columns: tuple[Column, ...]) -> Roles:
    def headed(*kinds: Kind) -> list[int]:
        return [each.number for kind in kinds for each in columns if kind_of(each.heading) == kind]

    given, family, whole = headed("given", "preferred")[:1], headed("family"), headed(*_WHOLE)
    if family and not given:
        given = [at for at in headed("name")[:1] if not _holds(block, at, family[0])]
    elif given and not family:
        family = [at for at in headed("name")[:1] if not _holds(block, at, given[0])]
    if given and family:
        # Spanish lists have two family names, and Dutch ones keep "van der" apart.
        two = len(family) > 1 and all("apellido" in key(block.header[at]) for at in family[:2])
        parts = headed("particle")[:1] + family[: 1 + two]
        return {given[0]: "given", **dict.fromkeys(parts, "family")}
    return dict.fromkeys((whole or given or family)[:1], "whole")


def _holds(block: Block, column: int, part: int) -> bool:
    rows = [row for row in islice(block.rows.values(), _SAMPLE) if row[part]]
    return sum(row[part] in row[column] and " " in row[column] for row in rows) > len(rows) / 2


def roles_by_guess(block: Block, columns: tuple[Column, ...]) -> tuple[Roles, bool]:
    """With whether the evidence is good enough to go ahead on."""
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
