"""Each row's pupil, and whether it is ticked."""

from collections import Counter
from collections.abc import Iterator, Mapping

from classroom_dice.engine.matches.players import LONGEST_NAME
from classroom_dice.lesson.pupils.classes import Pupil
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import tr
from classroom_dice.storage.class_lists import left_out
from classroom_dice.storage.class_lists.clues import names, notes, words
from classroom_dice.storage.class_lists.clues.headings import kind_of, mentions
from classroom_dice.storage.class_lists.clues.words import key, keys_in
from classroom_dice.storage.class_lists.columns import Block, Role, Roles, filled
from classroom_dice.storage.class_lists.tables import Cells

_PROSE = words.HONORIFIC | words.NOT_A_NAME


class Row(NamedTuple):
    """One name in the list, ticked if it is to be in the class."""

    number: int  # in the file, from 1
    pupil: Pupil  # with no name at all, if the cell is not fit to show
    ticked: bool
    reason: str = ""  # the id of the reason for leaving it out
    edited: bool = False

    @property
    def why(self) -> str:
        """The reason, in words."""
        return tr(left_out.REASONS[self.reason]) if self.reason else ""

    def without(self, reason: str) -> "Row":
        return self._replace(ticked=False, reason=reason)

    def as_left_in(self, earlier: "Row") -> "Row":
        """With what the teacher did to it in an earlier reading."""
        row = self._replace(pupil=earlier.pupil, edited=True) if earlier.edited else self
        by_hand = earlier.ticked == bool(earlier.reason)
        return row._replace(ticked=earlier.ticked and bool(row.pupil.full)) if by_hand else row


def rows_in(block: Block, roles: Roles, family_first: bool, last_title: int) -> Iterator[Row]:
    usual = Counter(map(filled, block.rows.values())).most_common(1)[0][0]
    reasons, reader = left_out.by_row(block, roles), _NameReader(block, roles, family_first)
    for number, row in block.rows.items():
        trusted = bool(block.header) and not (usual > 1 and filled(row) == 1)
        for text, pupil in reader.pupils(row):
            reason = "heading" if number <= last_title else reasons.get(number, "")
            reason = reason or left_out.by_name(text, pupil, trusted)
            if names.is_private(pupil.given) or names.is_private(pupil.family):
                pupil, reason = Pupil(""), reason or "no-name"
            yield Row(
                number, Pupil(pupil.given[:LONGEST_NAME], pupil.family[:LONGEST_NAME]), not reason, reason
            )


def of_one_class(block: Block, rows: list[Row], groups: Mapping[int, str], group: str) -> tuple[Row, ...]:
    """Each pupil of the class once, with the other classes at the end."""
    others = {row.number for row in rows if group and row.ticked and groups[row.number] != group}
    ours = [row for row in rows if row.number not in others]
    repeats = left_out.repeats(block, {row.number: row.pupil for row in ours if row.ticked})
    return (
        *(row.without("repeat") if row.number in repeats else row for row in ours),
        *(row.without("elsewhere") for row in rows if row.number in others),
    )


class _NameReader:
    """Puts a row's cells together, in the way that the whole list is written."""

    def __init__(self, block: Block, roles: Roles, family_first: bool) -> None:
        self._block, self._roles, self._family_first = block, roles, family_first
        self._one_family_name = mentions(block.header, words.FAMILY_THEN_GIVEN)
        bared = {at: list(map(names.bare, block.cells(at))) for at in roles}
        self._plain = {at: notes.is_plain(cells) for at, cells in bared.items()}
        whole = [name for at in roles if roles[at] == "whole" for name in bared[at]]
        self._given_only = sum(" " in name for name in whole) < len(whole) / 2 and not family_first

    def pupils(self, row: Cells) -> Iterator[tuple[str, Pupil]]:
        """Each with the text that it came from."""
        given, family = self._filled(row, "given"), self._filled(row, "family")
        if given or family:
            pupil = Pupil(self._name(row, given), self._name(row, family))
            # The cell with a note goes last, where a note is looked for.
            cells = sorted((row[at] for at in given + family), key=lambda cell: names.bare(cell) != cell)
            yield " ".join(cells), self._as_preferred(pupil, row)
        for at in self._filled(row, "whole"):
            text = self._name(row, [at])
            yield row[at], self._as_preferred(self._split(text), row)

    def _split(self, name: str) -> Pupil:
        if self._given_only:
            return names.marked(name) or Pupil(name)
        # Titles and "Mrs Fox" are not written as the pupils are.
        is_prose = not _PROSE.isdisjoint(keys_in(name)[:1]) or names.is_sentence(name)
        return names.split(name, self._family_first and not is_prose, self._one_family_name)

    def _filled(self, row: Cells, role: Role) -> list[int]:
        return [at for at, each in self._roles.items() if each == role and row[at]]

    def _name(self, row: Cells, columns: list[int]) -> str:
        return " ".join(filter(None, (names.bare(row[at], self._plain[at]) for at in columns)))

    def _as_preferred(self, pupil: Pupil, row: Cells) -> Pupil:
        for at in self._filled(row, "preferred"):
            name = self._name(row, [at])
            if not names.is_name(name) or name.casefold() in words.NOTHING:
                continue
            if kind_of(self._block.heading(at)) == "preferred family":
                pupil = pupil._replace(family=name)
            else:  # Some schools put the whole name here.
                kept = [part for part in name.split() if key(part) not in map(key, pupil.family.split())]
                pupil = pupil._replace(given=" ".join(kept).strip(",") or name)
        return pupil
