"""Several pupils on a line: "Ava, Ben and Cleo", perhaps after the name of their group."""

import re

from classroom_dice.light_tuples import NamedTuple
from classroom_dice.storage.class_lists.clues import markers, names, words
from classroom_dice.storage.class_lists.clues.headings import kind_of, says_names
from classroom_dice.storage.class_lists.clues.words import key, keys, keys_in
from classroom_dice.storage.class_lists.groups import class_title
from classroom_dice.storage.class_lists.tables import Cells, GuessedRow, Rows, like

_COMMAS = ",，、،"
_OUTSIDE_BRACKETS = r"(?![^()]{0,80}\))"
_SEPARATORS = [
    re.compile(f"(?:{each}){_OUTSIDE_BRACKETS}") for each in ("[;；؛|•]| [/·+] ", f"[{_COMMAS}]", r"\s{3,}")
]
_AND = re.compile(r"(?:^| )(?:and|und|et|&) ")
_LAST_AND = re.compile(r"(?:^| )(?:y|e|en|i|a|och|og|ja|ve|és|dan|và|и|і|και|و) (?=[^a-z])")
_FULL_STOP = re.compile(r"(?<=[^\W\d]{2})(?<![JS]r)[.!。]$")
_LABEL = re.compile(r"([^:：,;]{1,40}?)(?:[:：]| [-–—=] )\s*(?=\S)")
_GROUPS = keys("""
    table tables group groups team teams row set house boys girls tisch gruppe jungen mädchen groupe équipe
    garçons filles mesa grupo equipo tavolo gruppo groep tafel grupa группа стол ряд команда""")
_COLOURS = keys("red orange yellow green blue purple pink gold silver reds yellows greens blues")


class _Line(NamedTuple):
    """A row, read as a run of names."""

    row: Cells
    label: str
    items: list[str]
    is_prose: bool  # it has "and" before the last name, or a comma that leads on to the next line

    @property
    def is_a_run(self) -> bool:
        enough = len(self.items) > 1 or (self.items and is_a_group(self.label))
        return bool(enough) and sum(map(_is_a_pupil, self.items)) > 0.7 * len(self.items)


def one_a_row(rows: Rows) -> Rows:
    """Nothing, unless these are runs of names rather than a table of each pupil's details."""
    lines = [_line(row) for row in rows]
    runs = [line for line in lines if line.is_a_run]
    if not runs or any(says_names(item) for line in lines if len(line.items) > 1 for item in line.items):
        return []
    top = next(at for at, line in enumerate(lines) if len(line.items) > 1 or line.is_a_run)
    if not lines[top].label and all(map(is_a_group, lines[top].items)) and lines[top + 1 :]:
        return _down_the_columns(rows, top)
    labels = _labels_above(lines)
    others = [len(line.items) for at, line in enumerate(lines) if not line.is_a_run and at not in labels]
    is_a_table = sum(count > 2 for count in others) >= len(runs) / 2
    if (
        is_a_table
        or sum(others) > sum(len(line.items) for line in runs)
        or not _are_pupils(runs, bool(labels))
    ):
        return []
    return [row for at, line in enumerate(_rejoined(lines)) if at not in labels for row in _rows(line)]


def spread_under_heading(rows: Rows) -> Rows:
    """As in a table of groups, with all of a group's pupils in one cell."""
    headed = ((n, at) for n, row in enumerate(rows[:20]) for at, cell in enumerate(row) if says_names(cell))
    start, column = next(headed, (len(rows), 0))
    lines = [_line(row[column : column + 1]) for row in rows[start + 1 :]]
    runs = [line for line in lines if line.is_a_run]
    if 2 * len(runs) <= sum(bool(line.items) for line in lines) or not _are_pupils(runs, False):
        return rows
    if len(runs) == 1 and len(runs[0].items) < 4 and not runs[0].is_prose:
        return rows
    return rows[: start + 1] + [
        like(row, (*row[:column], item, *row[column + 1 :]))
        for row, line in zip(rows[start + 1 :], lines, strict=True)
        for item in line.items or [""]
    ]


def between_spaces(lines: list[str]) -> Rows:
    """Nothing, unless the lines are too long to be one name each."""
    filled = [line.split() for line in lines if line.strip()]
    said = [word for line in filled for word in line if word not in ("and", "&")]
    if len(said) < 4 or not all(names.is_name(word) and not (word.islower() or "," in word) for word in said):
        return []
    if any(says_names(word) or key(word) in words.NOT_A_NAME for word in said):
        return []
    first, second = names.givenness(said[::2]), names.givenness(said[1::2])
    if len(filled) > 1:
        are_long = all(len(line) > 3 for line in filled[:-1]) and len(filled[-1]) <= len(filled[0]) + 2
        end_as_given_names = names.givenness(word for line in filled for word in line[-2:]) >= 0.4
        if not (are_long and (end_as_given_names or len(said) > 6 * len(filled))):
            return []
    elif len(said) == 4 and first + second < 1:
        return []
    if len(said) % 2 == 0 and first > 0 >= second and first - second > 0.5:
        return [GuessedRow((" ".join(pair),)) for pair in zip(said[::2], said[1::2], strict=True)]
    return [(word,) if min(first, second) >= 0.5 else GuessedRow((word,)) for word in said]


def _line(row: Cells) -> _Line:
    cells = [cell.strip() for cell in row if cell.strip()]
    label = ""
    is_a_label = len(cells) > 1 and is_a_group(cells[0]) and not _LABEL.match(cells[0])
    heads_names = is_a_label and not all(map(is_a_group, cells))
    if heads_names or (len(cells) == 2 and len(_items(cells[1])) > 2):
        label = cells.pop(0)
    elif cells and (found := _LABEL.match(cells[0])):
        label, cells[0] = found[1], cells[0][found.end() :]
    if len(cells) != 1:
        return _Line(row, label, [name for cell in cells for name in _AND.split(cell) if name], False)
    text = cells[0]
    leads_on = text[-1] in _COMMAS and not re.search(r",[^\s]", text)
    return _Line(row, label, _items(text), leads_on or bool(_AND.search(text)))


def _items(text: str) -> list[str]:
    separator = next((each for each in _SEPARATORS if each.search(text)), _SEPARATORS[0])
    pieces = [piece.strip() for piece in separator.split(text) if piece.strip()]
    if len(pieces) > 2:  # With fewer, "y" may be part of a family name.
        pieces[-1:] = _LAST_AND.split(pieces[-1])
    items = [item for piece in pieces for part in _AND.split(piece) if (item := part.strip(' "'))]
    return [_FULL_STOP.sub("", item) for item in items] if len(items) > 1 else items


def _is_a_pupil(item: str) -> bool:
    return names.is_name(names.tidy(item)) and (len(item) > 1 or not item.isascii())


def is_a_group(label: str) -> bool:
    said = keys_in(names.bare(label))
    is_named = bool((_GROUPS | _COLOURS).issuperset(said) or _GROUPS.intersection(said))
    is_a_pupil = "," in label or (len(said) > 1 and names.givenness([label]) > 0 and label.istitle())
    return is_named and 0 < len(said) < 4 and not is_a_pupil


def _labels_above(lines: list[_Line]) -> set[int]:
    """The lines that name or introduce the run below. A word of any kind does, if every run has one."""
    runs = [at for at, line in enumerate(lines) if line.is_a_run and not line.label]
    above = {at - 1 for at in runs if at and lines[at - 1].items and not lines[at - 1].is_a_run}
    texts = {at: " ".join(lines[at].row).strip() for at in above}
    if any(class_title((text,)) for text in texts.values()):
        return set()
    named = {at for at in above if is_a_group(texts[at]) or texts[at].endswith(":")}
    alone = {at for at in above if len(lines[at].items) == 1 and len(lines[at + 1].items) > 2}
    over_each = len(above) == len(runs) > 1 and names.givenness(texts.values()) <= 0
    return named | alone if over_each else named


def _are_pupils(runs: list[_Line], labelled: bool) -> bool:
    """Rather than the parts of one pupil's name, their details, or their parents."""
    items = [names.bare(names.tidy(item)) for line in runs for item in line.items]
    labels = [line.label for line in runs if line.label]
    are_families = len(runs) > 1 and sum(map(_is_a_family, runs)) > len(runs) / 2
    if are_families or len(set(items)) < 0.75 * len(items):
        return False
    groups = [line for line in runs if is_a_group(line.label) or class_title((line.label,))]
    # In a cell of its own, "Green" may be a family name.
    if labelled or len(groups) > len(runs) / 2 or any(len(line.row) == 1 for line in groups):
        return True
    if labels:
        return len(labels) >= len(runs) / 2 and not groups and _are_under_labels(runs, items, labels)
    return _are_a_plain_run(runs, items)


def _are_under_labels(runs: list[_Line], items: list[str], labels: list[str]) -> bool:
    """A group, as in "Otters: Ava, Ben", and not a pupil with notes."""
    are_notes = sum(item.islower() or item.isupper() for item in items) > len(items) / 3
    if are_notes or names.givenness(labels) > 0:
        return False
    are_single_words = sum(" " in label for label in labels) <= len(labels) / 2
    are_many = any(len(line.items) > 2 for line in runs)
    return names.givenness(items) > 0 or (are_many and are_single_words) or all(map(kind_of, labels))


def _are_a_plain_run(runs: list[_Line], items: list[str]) -> bool:
    widest = max(len(line.items) for line in runs)
    whole = sum(" " in item for item in items) > 0.8 * len(items)
    is_prose = sum(line.is_prose for line in runs) >= len(runs) / 2
    if widest < 3:
        return is_prose and (whole or any(_AND.search(line.row[0]) for line in runs))
    if is_prose or len(runs) == 1:
        return True
    written_alike = len({item.islower() for item in items}) == 1
    return written_alike and (whole or _given_names_all_over(runs, widest))


def _is_a_family(line: _Line) -> bool:
    last_words = [name.split()[-1] for name in (line.label, *line.items) if " " in name.strip()]
    return len(set(last_words)) < len(last_words)


def _given_names_all_over(runs: list[_Line], widest: int) -> bool:
    """In a table they would keep to a column or two, and stay out of its header."""
    known = [[at for at, item in enumerate(line.items) if names.givenness([item]) > 0] for line in runs]
    columns = {at for line in known for at in line}
    is_ragged = len({len(line.items) for line in runs}) > 1
    is_typed = all(len(line.row) == 1 and re.search(r"\W ", line.row[0]) for line in runs)
    return (len(columns) > 2 and bool(known[0])) or (is_typed and widest > 4 - is_ragged)


def _rejoined(lines: list[_Line]) -> list[_Line]:
    """Among whole names, a single word on each side of a line's end is one name that wrapped."""
    items = [item for line in lines if line.is_a_run for item in line.items]
    if sum(" " in item for item in items) <= len(items) / 2:
        return lines
    joined = lines[:1]
    for line in lines[1:]:
        above = joined[-1]
        wraps = above.is_a_run and line.is_a_run and not line.label and len(line.row) == 1
        if wraps and above.row[0].rstrip()[-1:].isalpha() and " " not in above.items[-1] + line.items[0]:
            joined[-1] = above._replace(items=[*above.items[:-1], f"{above.items[-1]} {line.items[0]}"])
            rest = line.items[1:]
            line = line._replace(row=like(line.row, [", ".join(rest)]), items=rest)
        joined.append(line)
    return joined


def _rows(line: _Line) -> Rows:
    if not line.is_a_run and not (line.label and line.items and all(map(_is_a_pupil, line.items))):
        return [like(line.row, [" ".join(line.row).strip(_COMMAS + " ")])]
    # Who they are must not be lost with the label, as in "Teachers: Jo, Al".
    note = f" ({line.label})" if words.ADULT.intersection(keys_in(line.label)) else ""
    title = [line.label] if class_title((line.label,)) else []
    texts = [markers.without(item) + note for item in line.items]
    return [like(line.row, [text]) for text in title + texts]


def _down_the_columns(rows: Rows, header: int) -> Rows:
    """Under a row of group names."""
    below = [_line(row).items if len(row) == 1 else row for row in rows[header + 1 :]]
    width = max(map(len, below), default=0)
    cells = (row[at] for at in range(width) for row in below if at < len(row) and row[at].strip())
    return rows[:header] + [(cell,) for cell in cells]
