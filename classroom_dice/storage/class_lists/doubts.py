"""What may have been misread in a list, and the question that would settle it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from classroom_dice.engine.errors import quoted
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import tr, tr_count
from classroom_dice.storage.class_lists import columns
from classroom_dice.storage.class_lists.clues import names
from classroom_dice.storage.class_lists.clues.headings import kind_of
from classroom_dice.storage.class_lists.clues.order import order_of
from classroom_dice.storage.class_lists.columns import Block, Column, Roles
from classroom_dice.storage.class_lists.formats.decoding import ENCODINGS
from classroom_dice.storage.class_lists.rows import Row
from classroom_dice.storage.class_lists.tables import GuessedRow

_TOSS_UP = 0.75  # how little ahead an encoding may be before it is only a guess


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


def _yes_or_no(words: str, yes: Choices, no: Choices) -> Question:
    return Question(words, ((tr("Yes"), yes), (tr("No"), no)))


def _is_it_given(name: str, yes: Choices, no: Choices) -> Question:
    return _yes_or_no(tr("Is {name} a first name?", name=own(name)), yes, no)


def choose_roles(block: Block, found: tuple[Column, ...], choices: Choices) -> tuple[Roles, list[Doubt]]:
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


def choose_order(
    block: Block, roles: Roles, choices: Choices, last_title: int
) -> tuple[bool | None, list[Doubt]]:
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


def about_groups(groups: Sequence[str], choices: Choices) -> Iterator[Doubt]:
    if len(groups) > 1 and choices.group is None:
        labels = {**{name: own(name) for name in groups}, "": tr("All of them")}
        answers = tuple((label, choices._replace(group=name)) for name, label in labels.items())
        words = tr("The list has more than one class, and all were read.")
        yield Doubt("groups", words, False, Question(tr("Which class?"), answers))


def about_title(rows: Sequence[Row], number: int, choices: Choices) -> Iterator[Doubt]:
    if name := next((row.pupil.full for row in rows if row.number == number and row.ticked), ""):
        answers = (choices._replace(last_title=each) for each in (0, number))
        words = tr("{name} was read as a pupil, but may be a title.", name=quoted(name))
        yield Doubt("title", words, False, _yes_or_no(tr("Is {name} a pupil?", name=own(name)), *answers))


def about_letters(
    rows: Sequence[Row], encoding: str, encodings: Mapping[str, float], choices: Choices
) -> Iterator[Doubt]:
    damaged = (row for row in rows if "\ufffd" in row.pupil.full or _is_garbled(row.pupil.full))
    if row := next(damaged, None):
        yield Doubt(
            "encoding",
            tr("Some letters are damaged, as in row {row}. Save it again as CSV UTF-8.", row=row.number),
        )
    accented = any(not row.pupil.full.isascii() for row in rows)
    if accented and not choices.encoding and len(encodings) > 1:
        rival, gap = list(encodings.items())[1]
        chosen, other = (ENCODINGS[name].label for name in (encoding, rival))
        words = tr(
            "The letters were read as {chosen}, but may be {other}. Check the spelling.",
            chosen=chosen,
            other=other,
        )
        yield Doubt("encoding", words, gap < _TOSS_UP, _which_spelling(rows, encoding, rival, choices))


def _which_spelling(rows: Sequence[Row], encoding: str, rival: str, choices: Choices) -> Question | None:
    for word in (word for row in rows for word in row.pupil.full.split()):
        other = names.tidy(word.encode(encoding, "replace").decode(rival, "replace"))
        if other != word:
            spellings = {encoding: word, rival: other}
            answers = tuple((own(each), choices._replace(encoding=name)) for name, each in spellings.items())
            return Question(tr("Which spelling is right?"), answers)
    return None


def _is_garbled(text: str) -> bool:
    """As in "ZoÃ«" and "Ma?gorzata", which some other program has already misread."""
    return "?" in text.rstrip("?") or "??" in text or bool(re.search("[ÃÂÅÄÐÑ][¡-¿‚-›™]", text))


def about_sheets(sheets: Sequence[str], sheet: str, choices: Choices) -> Iterator[Doubt]:
    if len(sheets) > 1 and not choices.sheet:
        yield Doubt(
            "tables",
            tr_count(
                "{count} sheet has names. Only {sheet} was read.",
                "{count} sheets have names. Only {sheet} was read.",
                len(sheets),
                sheet=quoted(sheet),
            ),
            question=Question(
                tr("Which sheet?"),
                tuple((own(name), Choices(choices.encoding, name)) for name in sheets),
            ),
        )


def about_layout(block: Block) -> Iterator[Doubt]:
    if any(isinstance(row, GuessedRow) for row in block.rows.values()):
        yield Doubt("tables", tr("The names have only spaces between them. Check where each one ends."))
    if block.next_table:
        yield Doubt("tables", tr("Another table starts at row {row}. It was not read.", row=block.next_table))
