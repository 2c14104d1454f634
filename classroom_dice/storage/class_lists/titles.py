"""The opening rows of a list with no known heading, which may be a title and not a pupil."""

import re

from classroom_dice.light_tuples import NamedTuple
from classroom_dice.storage.class_lists.clues import headings, names, words
from classroom_dice.storage.class_lists.clues.words import key
from classroom_dice.storage.class_lists.columns import Block, Roles, filled


class Titles(NamedTuple):
    """Row numbers, or 0."""

    last: int = 0  # everything down to here is a title
    doubtful: int = 0


def titles_in(block: Block, roles: Roles) -> Titles:
    if block.header:
        return Titles()
    if header := _unknown_header(block, roles):
        return Titles(header)
    lines = {n: names.bare(" ".join(row[at] for at in roles)) for n, row in block.rows.items()}
    numbers = [number for number, text in lines.items() if text]
    doubtful = 0
    for count in (3, 2, 1):
        top, rest = numbers[:count], [lines[number] for number in numbers[count:]]
        if len(rest) < 2 or any(names.givenness([lines[number]]) > 0 for number in top):
            continue
        # A blank row means little in a list that has them all the way down.
        apart = top[-1] + 1 not in lines and numbers[-1] - numbers[count] < len(rest)
        alone = filled(block.rows[top[-1]]) == 1 < filled(block.rows[numbers[count]])
        if len(rest) < 3 and not (apart and count == 1):
            continue
        over_a_title = count > 1 and not names.is_name(lines[top[-1]]) and apart
        signs = [(apart or alone) + over_a_title + _oddness(lines[number], rest) for number in top]
        if min(signs) >= 2:
            return Titles(top[-1])
        named = [number for number in top if names.is_name(lines[number])]
        if len(named) == 1 and signs[top.index(named[0])] >= 1:
            doubtful = named[0]
    return Titles(0, doubtful)


def _oddness(line: str, rest: list[str]) -> int:
    """How unlike the names below a line is written. Two is enough to make it a title."""
    habits = (
        (2, lambda text: ", " in text),
        (2, names.has_capitals),
        (1, lambda text: " " in text),
        (1, lambda text: not text.isupper()),
    )
    odd = sum(weight for weight, habit in habits if not habit(line) and all(map(habit, rest)))
    return odd + 2 * (key(line.removeprefix("The ")) in words.MASCOTS) + (not names.is_name(line))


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
