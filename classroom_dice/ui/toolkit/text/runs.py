"""A line as runs, each in one font and one direction."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from pygame.font import Font

from classroom_dice.drawing import direction
from classroom_dice.drawing.font_files import bold_of
from classroom_dice.drawing.letters import drawable
from classroom_dice.ui.toolkit.text import fonts
from classroom_dice.ui.toolkit.text.fonts import Face

Run = tuple[str, Face, bool]  # the words, their face, and whether they read right to left

LONGEST_LINE = 1000  # in characters; more than any screen shows
_THICKER = 0.06  # in heights of a capital
# What our Latin and Cyrillic sentences and most Western names are made of. Andika has them all.
_PLAIN = frozenset(map(chr, (*range(0x149), *range(0x400, 0x460)))).union("ŒœŚśŠšŹźŻżŽžҐґʼ–—‘’“”„…‹›←→−✓")


def plain(text: str) -> str | None:
    """What to draw, if Andika can draw it all just as it comes."""
    text = drawable(text[:LONGEST_LINE])
    return text if text.isascii() or _PLAIN.issuperset(text) else None


@lru_cache(maxsize=512)
def runs(text: str) -> tuple[Run, ...]:
    """From left to right."""
    return tuple(run for stretch in direction.levelled(text) for run in _grouped(stretch))


def _grouped(stretch: list[tuple[str, int]]) -> list[Run]:
    chosen = [(level, *fonts.choose(letter)) for letter, level in stretch]
    found = [
        (("".join(letter for _, _, letter in same), face, level % 2 == 1), level)
        for (level, face), same in groupby(chosen, lambda each: each[:2])
    ]
    return direction.left_to_right(found)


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
