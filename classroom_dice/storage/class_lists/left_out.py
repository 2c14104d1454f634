"""Why a row is no pupil of this class: by its name, its other cells or the section that it is in."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

from classroom_dice.engine.matches.players import LONGEST_NAME
from classroom_dice.lesson.pupils.classes import Pupil
from classroom_dice.messages import tr_later
from classroom_dice.storage.class_lists.clues import headings, names, words
from classroom_dice.storage.class_lists.clues.words import key, keys_in
from classroom_dice.storage.class_lists.columns import Block, Roles, filled
from classroom_dice.storage.class_lists.groups import class_title
from classroom_dice.storage.class_lists.tables import Cells, HiddenRow

# A pupil's row has the reason "".
REASONS = {
    "heading": tr_later("a heading"),
    "instruction": tr_later("an instruction"),
    "adult": tr_later("an adult"),
    "gone": tr_later("has left"),
    "test": tr_later("a test student"),
    "long": tr_later("too long"),
    "no-name": tr_later("not a name"),
    "hidden": tr_later("a hidden row"),
    "repeat": tr_later("a repeat"),
    "elsewhere": tr_later("another class"),
}


def by_row(block: Block, roles: Roles) -> dict[int, str]:
    """What all but the name itself says, by row number."""
    reasons = dict(_by_section(block))
    for at in range(block.width):
        if at not in roles:
            reasons = dict(_by_column(block, at)) | reasons
    for number in list(block.rows)[: 3 if block.header else 0]:
        row = block.rows[number]
        if sum(headings.says_names(row[at]) for at in roles) > 1:
            reasons[number] = "heading"
        elif words.EXAMPLE.intersection(key(names.bare(cell)) for cell in row):
            reasons[number] = "instruction"
    return reasons | {number: "hidden" for number, row in block.rows.items() if isinstance(row, HiddenRow)}


def _section(row: Cells) -> str | None:
    """As in a copied page with "Teachers" over some names and "Students" over the rest."""
    word = key("".join(row)) if filled(row) == 1 else ""
    sections = {"adult": words.ADULT, "gone": words.GONE, "": words.PUPIL}
    found = next((reason for reason, said in sections.items() if len(word) > 5 and word in said), None)
    return "" if class_title(row) else found


def _by_section(block: Block) -> Iterator[tuple[int, str]]:
    reason = ""
    for number, row in block.rows.items():
        if (started := _section(row)) is not None:
            reason = started
            yield number, "heading"
        elif reason := reason if number - 1 in block.rows else "":
            yield number, reason


def _by_column(block: Block, column: int) -> Iterator[tuple[int, str]]:
    heading, values = block.heading(column), set(map(key, block.cells(column)))
    cells = {number: row[column] for number, row in block.rows.items() if row[column]}
    tells_roles = bool(values & words.PUPIL) or (
        headings.is_one_of(heading, words.ROLE) if block.header else bool(values & words.ADULT)
    )
    if tells_roles:
        for number, cell in cells.items():
            said = {key(cell), *keys_in(cell)}
            if said & words.ADULT or (said & words.GONE and not said & words.STILL_HERE):
                yield number, "adult" if said & words.ADULT else "gone"
    gone: list[int] = []
    if headings.is_one_of(heading, words.LEAVING):
        gone = [number for number, cell in cells.items() if not _says_no(cell)]
        # A date that most pupils have is the end of the school year.
        gone = gone if 2 * len(gone) <= len(block.rows) or any(values) else []
    elif headings.is_one_of(heading, words.ENROLLED):
        gone = [number for number, cell in cells.items() if _says_no(cell)]
    elif tells_roles or headings.is_one_of(heading, words.REMARKS) or not (heading or "right" in values):
        gone = [number for number, cell in cells.items() if _says_gone(cell)]
    yield from ((number, "gone") for number in gone)


def _says_no(cell: str) -> bool:
    return key(cell) in words.NO or not cell.strip("0-–./ ")


def _says_gone(remark: str) -> bool:
    """ "Left in May" does, but not "left-handed" or "sits on the left"."""
    said = keys_in(remark)
    starts = {"".join(said[:count]) for count in (1, 2, 3)}
    return bool(starts & words.GONE) and not words.STILL_HERE & {*said, *starts}


def by_name(text: str, pupil: Pupil, trusted: bool) -> str:
    """A full row under a heading is trusted to be a name, however unusual."""
    name = names.bare(text)
    said = keys_in(name)
    if not said or not pupil.full:
        return "" if trusted and pupil.full.startswith("=") else "no-name"
    if key(pupil.full) in words.TEST_PUPIL or key(text) in words.TEST_PUPIL:
        return "test"
    if said[0] in words.INSTRUCTION or (trusted and names.is_sentence(name)):
        return "instruction"
    note = text.partition(name.split()[-1])[2]
    if (said[0] in words.HONORIFIC and len(said) > 1) or _is_labelled_adult(text, note):
        return "adult"
    if _says_gone(note):
        return "gone"
    is_known = pupil.family and names.givenness([pupil.given]) > 0
    if (_is_a_label(said, name, trusted) and not is_known) or (not trusted and words.IN_TITLES & set(said)):
        return "no-name"
    if max(len(pupil.given), len(pupil.family)) > LONGEST_NAME:
        return "long"
    # "Sam 2" is one way to tell two pupils apart.
    return "" if trusted or names.is_name(re.sub(r" ?\d$", "", pupil.full)) else "no-name"


def _is_labelled_adult(text: str, note: str) -> bool:
    """ "Teacher: Jo Fox" and "Jo Fox (class teacher)" are, but not "Ava - needs a TA"."""
    before = keys_in("".join(re.findall(r"^[^:：(–-]*[:：]|^[(\[].*?[)\]]", text)))
    after = keys_in(note)
    about_a_pupil = (words.STILL_HERE | words.NOTES).intersection(after) or "1:1" in note
    return bool(words.ADULT.intersection(before if about_a_pupil else before + after[-1:]))


def _is_a_label(said: list[str], text: str, trusted: bool) -> bool:
    if trusted:
        return said[0] in words.NOT_A_NAME and (len(said) == 1 or said[1] in words.NOT_A_NAME | {"possible"})
    # Room and List are family names too, but those have a capital.
    small = words.NOT_A_NAME.intersection(key(word) for word in text.split() if word.islower())
    return said[0] in words.NOT_A_NAME or bool(small)


def repeats(block: Block, pupils: Mapping[int, Pupil]) -> set[int]:
    """The rows whose pupil and id have both come before. Without an id they may be namesakes."""
    found: set[int] = set()
    for column in (at for at in range(block.width) if _may_be_ids(block, at)):
        rows = defaultdict(list)
        for number in pupils:
            if cell := block.rows[number][column]:
                rows[cell].append(number)
        # A class's or a family's number is shared by different pupils.
        if all(len({key(pupils[number].full) for number in same}) == 1 for same in rows.values()):
            found.update(number for same in rows.values() for number in same[1:])
    return found


def _may_be_ids(block: Block, column: int) -> bool:
    if not block.header:
        return all(re.search(r"\d{3}|@", cell) for cell in block.cells(column))
    heading = block.heading(column)
    said = {key(heading), key(heading)[-2:], *keys_in(heading)}  # STUDENTID is one word
    return bool(words.IDS & said) or heading == "#"
