"""A line as runs, each in one font and one direction."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from pygame.font import Font

from classroom_dice.drawing import direction
from classroom_dice.drawing.font_files import bold_of
from classroom_dice.drawing.letters import FROM_RIGHT, JOINERS, drawable
from classroom_dice.ui.toolkit.text import fonts
from classroom_dice.ui.toolkit.text.fonts import Face

Run = tuple[str, Face, bool]  # the words, their face, and whether they read right to left

LONGEST_LINE = 1000  # in characters; more than any screen shows
_THICKER = 0.06  # in heights of a capital
# What our Latin and Cyrillic sentences and most Western names are made of. Andika has them all.
_PLAIN = frozenset(map(chr, (*range(0x149), *range(0x400, 0x460)))).union("ŒœŚśŠšŹźŻżŽžҐґʼ–—‘’“”„…‹›←→−✓")


def plain(text: str) -> str | None:
    """What to draw, if Andika can draw it all just as it comes."""
    if text.startswith(FROM_RIGHT):
        return None
    text = drawable(text[:LONGEST_LINE])
    return text if text.isascii() or _PLAIN.issuperset(text) else None


@lru_cache(maxsize=512)
def runs(text: str) -> tuple[Run, ...]:
    """From left to right."""
    found = [((words, face, level % 2 == 1), level) for words, face, level in _in_reading_order(text)]
    return tuple(run for run in direction.left_to_right(found) if run[0])


def _in_reading_order(text: str) -> Iterator[tuple[str, Face, int]]:
    chosen = [(level, *fonts.choose(letter)) for letter, level in direction.levelled(text)]
    for (level, face), same in groupby(chosen, lambda each: each[:2]):
        yield "".join(letter for _, _, letter in same), face, level


def set_in_fonts(text: str, size: int, bold: bool) -> Iterator[tuple[str, Font, int]]:
    """Each run's words, its font, and the pixels by which to thicken a font that has no bold."""
    for words, face, backwards in runs(text[:LONGEST_LINE]):
        imitated = bold and face is not None and not bold_of(face[0])
        font = fonts.font(face, size, bold and not imitated, backwards)
        yield words, font, round(size * _THICKER) if imitated else 0


@lru_cache(maxsize=4096)
def width(text: str, size: int, bold: bool = False) -> int:
    if (words := plain(text)) is not None:
        return fonts.andika(size, bold).size(words)[0]
    return sum(font.size(words)[0] + thicker for words, font, thicker in set_in_fonts(text, size, bold))


def caret(text: str, count: int, size: int) -> int:
    """From a line's left end to the place just after this many of its characters, or before the first."""
    if (all_plain := plain(text)) is not None:
        return width(all_plain[:count], size)
    found, passed, place = [], 0, None
    for words, face, level in _in_reading_order(text[:LONGEST_LINE]):
        font = fonts.font(face, size, False, level % 2 == 1)
        wide, inside = font.size(words)[0], None
        if words and place is None and count <= passed + len(words):
            start = words[: count - passed]
            # A letter that is joined to the next has another shape, and so another width.
            part = font.size(start + JOINERS[1] * (start != words))[0] if start else 0
            place = inside = wide - part if level % 2 else part
        found.append(((wide, inside), level))
        passed += len(words)
    x = 0
    for wide, inside in direction.left_to_right(found):
        if inside is not None:
            return x + inside
        x += wide
    return x
