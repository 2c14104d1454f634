"""Making text fit, by shortening the names in it or by wrapping it."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import accumulate

from classroom_dice.drawing import direction
from classroom_dice.drawing.breaks import unbreakable
from classroom_dice.drawing.letters import CLOSE, OPEN, STEERING, drawable, letters
from classroom_dice.ui.toolkit.text.names import Name
from classroom_dice.ui.toolkit.text.runs import LONGEST_LINE, width

_NAME = re.compile(f"(?<={OPEN})([^{OPEN}{CLOSE}]*)(?={CLOSE})")


def has_names(text: str) -> bool:
    return OPEN in text


def names_in(text: str) -> list[str]:
    return _NAME.findall(text) if has_names(text) else []


@lru_cache(maxsize=1024)
def shorten(text: str, size: int, bold: bool, room: int, others: frozenset[str] = frozenset()) -> str:
    """Trim the longest names until the text fits. Each keeps what tells it from the other names."""
    if not has_names(text) or width(text, size, bold) <= room:
        return text
    parts = _NAME.split(text)
    names = [Name.among(name[:LONGEST_LINE], others) for name in parts[1::2]]

    def cut_to(most: int) -> str:
        parts[1::2] = [name.trimmed(most) for name in names]
        return "".join(parts)

    lengths = range(3, max((len(name.letters) for name in names), default=0))
    return cut_to(2 + bisect_right(lengths, room, key=lambda most: width(cut_to(most), size, bold)))


def start_of(text: str, size: int, bold: bool, room: int) -> str:
    """As many letters as fit, and at least one."""
    ends = list(accumulate(map(len, letters(text[:LONGEST_LINE]))))
    if text.startswith(OPEN) and len(ends) > 1:
        del ends[0]
    # Doubling first spares measuring the whole of a very long word for each of its lines.
    most = 16
    while most < len(ends) and width(text[: ends[most]], size, bold) <= room:
        most *= 2
    count = bisect_right(ends[:most], room, lo=1, key=lambda end: width(text[:end], size, bold))
    return text[: ends[count - 1]]


def wrap(text: str, size: int, bold: bool, room: int) -> list[str]:
    """Break at spaces and between Chinese characters, and inside a word only if it is longer than a line."""

    def fits(line: str) -> bool:
        return len(line) <= LONGEST_LINE and width(line, size, bold) <= room

    return direction.wrapped(text, lambda text: _lines(text, size, bold, room, fits), fits)


def _lines(text: str, size: int, bold: bool, room: int, fits: Callable[[str], bool]) -> list[str]:
    lines: list[str] = []
    for gap, word in _parts(drawable(text, keep=STEERING), fits):
        if lines and fits(lines[-1] + gap + word):
            lines[-1] += gap + word
            continue
        word = _carried(lines) + word
        while word and not fits(word):
            start = start_of(word, size, bold, room)
            if word[len(start) :] in ("", CLOSE):
                break
            lines.append(start)
            word = _carried(lines) + word[len(start) :]
        lines.append(word)
    return [line + CLOSE * _left_open(line) for line in lines]


def _parts(text: str, fits: Callable[[str], bool]) -> Iterator[tuple[str, str]]:
    """What a line may start with, each with the space before it, if it has one."""
    for word in _words(text, fits):
        for at, part in enumerate(unbreakable(word)):
            yield "" if at else " ", part


def _words(text: str, fits: Callable[[str], bool]) -> Iterator[str]:
    """A name that fits on a line counts as one word."""
    name: list[str] = []
    for word in text.split(" "):
        name.append(word)
        if not _left_open(whole := " ".join(name)):
            yield from [whole] if len(name) == 1 or fits(whole) else name
            name = []
    yield from name


def _left_open(line: str) -> bool:
    return line.rfind(OPEN) > line.rfind(CLOSE)


def _carried(lines: list[str]) -> str:
    """A name that breaks across lines is isolated on each."""
    return OPEN if lines and _left_open(lines[-1]) else ""
