"""A table copied from a word processor or a web page, which arrives with each cell on its own line."""

import re
from collections import Counter
from itertools import takewhile

from classroom_dice.storage.class_lists.clues import headings, names, words
from classroom_dice.storage.class_lists.clues.words import key
from classroom_dice.storage.class_lists.tables import Rows

_WIDEST = 12  # columns
_MOST_TITLES = 6  # lines


def folded(lines: list[str]) -> Rows:
    """Nothing, unless the lines fall into columns that each hold one kind of thing."""
    cells = [names.tidy(line) for line in lines]
    if any("\t" in line.strip() or ";" in line for line in lines) or _is_csv(cells):
        return []
    # A blank line may be an empty cell, or only spacing.
    for each in (cells, [cell for cell in cells if cell], cells[::2] if not any(cells[1::2]) else []):
        for start in range(min(_MOST_TITLES, len(each))):
            for width in range(2, _WIDEST + 1):
                rows = _cut(each[start:], width)
                if len(rows) > 1 and (_is_headed(rows) or _is_regular(rows)):
                    return [(title,) for title in each[:start]] + rows
            if headings.says_names(each[start]) and not any(map(_is_a_heading, each[start + 1 : start + 3])):
                break
    return []


def _is_csv(lines: list[str]) -> bool:
    return sum(bool(re.search(r",\S", line)) for line in lines) > sum(map(bool, lines)) / 2


def _cut(cells: list[str], width: int) -> Rows:
    filled = cells + [""] * (-len(cells) % width)
    return [tuple(filled[at : at + width]) for at in range(0, len(filled), width)]


def _is_a_heading(cell: str) -> bool:
    label = names.bare(cell) or cell
    # Sen and Street are family names too.
    is_private = headings.is_private(label.split()[0] if label.istitle() else label)
    is_known = key(cell) in words.ROLE | words.NOT_A_NAME or is_private or cell in ("#", "№")
    return headings.says_names(cell) or (is_known and not re.search(r"\d", cell))


def _kind(cell: str) -> str:
    if not names.is_name(cell):
        return "data" if cell else ""
    return "label" if key(cell) in words.LABELS else "names" if " " in names.bare(cell) else "name"


def _kinds(rows: Rows) -> list[str]:
    """What each column mostly holds, or "mixed"."""
    found = []
    for column in zip(*rows, strict=True):
        kinds = Counter(filter(None, map(_kind, column)))
        worded = kinds["name"] + kinds["names"]
        kind, count = kinds.most_common(1)[0] if kinds else ("", 0)
        found.append(
            kind if (worded if kind.startswith("name") else count) >= 0.8 * kinds.total() else "mixed"
        )
    return found


def _is_headed(rows: Rows) -> bool:
    header, body = rows[0], rows[1:]
    named = [at for at, cell in enumerate(header) if headings.says_names(cell)]
    if not named or not header[0] or any(map(headings.says_names, body[0])):
        return False
    are_names = [names.is_name(row[at]) and _kind(row[at]) != "label" for row in body for at in named]
    if sum(are_names) < 0.9 * len(are_names) or _is_a_heading(body[0][0]):
        return False
    kinds = _kinds(body)
    others = [at for at in range(len(header)) if at != named[0]]
    unknown = [at for at in others if not _is_a_heading(header[at])]
    if not any(header[at] for at in others) or (unknown and len(body) < 2):
        return False
    beside = kinds[named[0]] if len(named) == 1 else ""
    return all(_is_unlike(header[at], [row[at] for row in body], kinds[at], beside) for at in unknown)


def _is_unlike(heading: str, cells: list[str], kind: str, beside: str) -> bool:
    """A heading that we don't know has to be over something other than more pupils."""
    if kind in ("", "data"):
        is_a_pupil = not kind and heading and _kind(heading) == beside
        return not is_a_pupil and not re.fullmatch(r"[\d\W]+", heading)
    if kind in ("mixed", beside) or heading in cells or names.givenness([heading, *cells]) > 0:
        return False
    repeats = len(set(cells)) <= 0.7 * len(cells)
    return kind == "label" or repeats or (beside == "names" and all(_kind(cell) == "name" for cell in cells))


def _is_regular(rows: Rows) -> bool:
    """With no header, numbers or dates must come round as regularly as names."""
    if len(rows) < 3 or not all(map(all, rows)) or any(map(headings.says_names, rows[0])):
        return False
    kinds = _kinds(rows)
    plain = [
        all(not any(map(str.isalpha, cell)) or "@" in cell or _kind(cell) == "label" for cell in column)
        for column in zip(*rows, strict=True)
    ]
    named = list(takewhile(lambda kind: kind.startswith("name"), kinds[plain[0] :]))
    return "mixed" not in kinds and any(plain) and named in (["names"], ["name"], ["name", "name"])
