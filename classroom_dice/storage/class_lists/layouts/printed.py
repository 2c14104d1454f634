"""Text copied from a PDF, which has its pages' headers and footers, and only spaces between its columns."""

import re
from collections import Counter
from itertools import dropwhile, groupby, pairwise

from classroom_dice.storage.class_lists.clues import headings, names, words
from classroom_dice.storage.class_lists.clues.words import key
from classroom_dice.storage.class_lists.tables import Cells, Rows

_PAGE = r"(?:page|seite|p[áa]gina|p[áa]g|strona|sida|side|стр|страница)\.?:? ?\d{1,3}"
_OF = r" ?(?:of|von|sur|de|di|van|z|av|из|/) ?\d{1,3}"
_PAGE_NUMBER = re.compile(
    rf"(?i)\b{_PAGE}{_OF}\b|(?:^|[-–|\d] +){_PAGE}$|^\d{{1,2}} of \d{{1,2}}$|^- ?\d+ ?-$"
)
_NEXT_HEADING = re.compile(r"(?<! of)(?<! de) (?=[^a-z])")  # "Date of Birth" is one
_SEXES = frozenset("MFWLPМЖ")
_DATE = r"\d{1,2}\.? (?:jan|feb|mar|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]{0,6}\.? (?:19|20)\d\d"
_WORD = re.compile(rf"(?i)\([^()]{{0,80}}\)|{_DATE}|\S+")


class _Detail(str):
    """A word that is no part of a name."""


def without_page_furniture(lines: list[str]) -> list[str]:
    """Blanks the page numbers, and the lines that come again around each of them."""
    texts = [" ".join(line.split()) for line in lines]
    counts = Counter(texts)
    numbers = {at for at, text in enumerate(texts) if _PAGE_NUMBER.search(text)}
    headers = {at for at, text in enumerate(texts) if counts[text] > 1 and _heading_in(text.split())}
    if not numbers and not headers:
        return lines

    def may_be_furniture(at: int) -> bool:
        recurs = counts[texts[at]] > 1 and names.givenness([texts[at].rpartition(", ")[2]]) <= 0
        return at in numbers or at in headers or recurs or not texts[at]

    edges = numbers | headers | {0, len(lines) - 1}
    stretches = (set(group) for fits, group in groupby(range(len(lines)), may_be_furniture) if fits)
    around = {at for stretch in stretches if stretch & edges for at in stretch}
    elsewhere = {text for at, text in enumerate(texts) if at not in around}
    dropped = {at for at in around - headers if texts[at] not in elsewhere}
    return ["" if at in dropped else line for at, line in enumerate(lines)]


def in_columns(lines: list[str]) -> Rows:
    """Nothing, unless most lines are a name with numbers, dates or addresses beside it."""
    filled = [line for line in lines if line.strip()]
    labels = _labels([_WORD.findall(line) for line in filled])
    rows = [_cells(line, labels) for line in lines]
    shapes = Counter(shape for row in rows if len(shape := _shape(row)) > 1 and "name" in shape)
    for numbered in [shape for shape in shapes if shape.index("name") == len(shape) - 1]:
        del shapes[numbered]  # A number before each name is only a list.
    if not shapes or shapes.total() <= len(filled) / 3:
        return []
    usual = shapes.most_common(1)[0][0]
    fitting = sum(_fits(row, usual) and len(row) > 1 for row in rows)
    if fitting <= len(filled) / 3 or (fitting == 1 and usual.count("name") < 3):
        return []
    column = usual.index("name")
    return [
        _header(line, usual) or (row if _fits(row, usual) else (*[""] * column, line))
        for line, row in zip(lines, rows, strict=True)
    ]


def _is_data(word: str) -> bool:
    return bool(re.search(r"[\d@]", word)) and not re.fullmatch(r"\(.*[^\d].*\)", word)


def _labels(lines: list[list[str]]) -> set[str]:
    """Words after a whole name that too many pupils share to be part of it, such as "F" or a class's name."""
    tails = list(map(_after_two_words, lines))
    letters = [word for tail in tails for word in tail if word in _SEXES]
    known = [word for tail in tails for word in tail if len(word) > 1 and word.casefold() in words.LABELS]
    before_data = [a for tail in tails for a, b in pairwise(tail) if _is_data(b) and not _is_data(a)]
    labels: set[str] = set()
    for found, most_kinds in ((letters, 2), (known, 4), (before_data, 1 + len(before_data) // 10)):
        if len(found) > max(2, len(lines) / 3) and len(set(found)) <= most_kinds:
            labels.update(found)
    return labels


def _after_two_words(said: list[str]) -> list[str]:
    return list(dropwhile(_is_data, said))[2:]


def _cells(line: str, labels: set[str]) -> Cells:
    cells: list[str] = []
    said = _WORD.findall(line)
    name_end = len(said) - len(_after_two_words(said))
    apart = [_is_data(word) or (at >= name_end and word in labels) for at, word in enumerate(said)]
    for is_apart, group in groupby(range(len(said)), apart.__getitem__):
        run = [said[at] for at in group]
        cells += [_Detail(word) for word in run] if is_apart else [" ".join(run).strip("-–— ")]
    return tuple(filter(None, cells))


def _shape(row: Cells) -> tuple[str, ...]:
    return tuple(map(_pattern, row))


def _pattern(cell: str) -> str:
    if isinstance(cell, _Detail):
        return "@" if "@" in cell else re.sub(r"[^\W\d]+", "a", re.sub(r"\d+", "9", cell))
    return "other" if cell.endswith((",", ":")) or key(cell.split()[0]) in words.NOT_A_NAME else "name"


def _fits(row: Cells, usual: tuple[str, ...]) -> bool:
    """A pupil may have a detail less than the others, or a remark more."""
    shape, name = _shape(row), usual.index("name")
    if shape[: name + 1] != usual[: name + 1]:
        return False
    return len(shape) == name + 1 or shape[name + 1] in usual or set(usual) <= set(shape)


def _heading_in(said: list[str]) -> slice | None:
    """The longest phrase that says "name", as "First name Last name" does."""
    spans = (slice(at, at + size) for size in (5, 4, 3, 2, 1) for at in range(min(12, len(said) - size + 1)))
    is_wordy = len(said) < 30 and not any(map(_is_data, said)) and names.givenness(said[:1]) <= 0
    return next((at for at in spans if headings.says_names(" ".join(said[at]))), None) if is_wordy else None


def _header(line: str, usual: tuple[str, ...]) -> Cells:
    said = line.split()
    if not (span := _heading_in(said)):
        return ()
    half, heading = len(said) // 2, " ".join(said[span])
    if key(heading) in words.PUPIL and not any(map(headings.is_private, said)):
        return ()  # a title, such as "Pupils by age"
    if usual.count("name") > 1 and said[:half] == said[half:]:
        return _header(" ".join(said[:half]), usual[: len(usual) // 2]) * 2
    column = usual.index("name")
    rest, after = _NEXT_HEADING.split(" ".join(said[span.stop :])), len(usual) - column - 1
    return (*[""] * column, heading, *(rest if len(rest) == after else [""] * after))
