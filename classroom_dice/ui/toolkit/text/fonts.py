"""The font for each letter, opened for the screen."""

import math
from functools import lru_cache
from pathlib import Path

import pygame
from pygame.font import Font

from classroom_dice.drawing import font_files
from classroom_dice.drawing.font_files import ANDIKA, ANDIKA_BOLD
from classroom_dice.drawing.letters import LONGEST_LETTER

# A font file and the tag of a script to shape it for; None is Andika.
Face = tuple[Path, str] | None

_CAPITAL_PER_EM = 0.72
_IN_NO_FONT = "\U0010fffd"
# Letters join and reorder only if the font is told their script.
_TAGS = {
    "Adlam": "Adlm", "Arabic": "Arab", "Bengali": "Beng", "Cjk": "Hani", "Devanagari": "Deva",
    "Gujarati": "Gujr", "Gurmukhi": "Guru", "Hebrew": "Hebr", "Kannada": "Knda", "Khmer": "Khmr",
    "Lao": "Laoo", "Malayalam": "Mlym", "Mongolian": "Mong", "Myanmar": "Mymr", "Nko": "Nkoo",
    "Oriya": "Orya", "Sinhala": "Sinh", "Syriac": "Syrc", "Tamil": "Taml", "Telugu": "Telu",
    "Thaana": "Thaa", "Thai": "Thai", "Tibetan": "Tibt",
}  # fmt: skip
# These look small beside Andika at the same em.
_SCALES = {"Arab": 1.08, "Hebr": 1.08, "Deva": 1.05, "Beng": 1.05, "Gujr": 1.05, "Guru": 1.05, "Thai": 1.05}
_SCALES["Hani"] = 0.92  # It fills its em, and would touch the edges of a label.


def _open(file: Path, size: float) -> Font:
    pygame.font.init()
    return Font(file, max(4, math.ceil(size / _CAPITAL_PER_EM)))


@lru_cache(maxsize=40)
def andika(size: int, bold: bool) -> Font:
    return _open(ANDIKA_BOLD if bold else ANDIKA, size)


@lru_cache(maxsize=48)
def font(face: Face, size: int, bold: bool, backwards: bool) -> Font:
    """Most scripts come in one weight, which makes room for twice as many."""
    if face is None:
        # Not the shared font: its direction is about to be set.
        opened = andika.__wrapped__(size, bold)
    else:
        file, tag = face
        opened = _open((font_files.bold_of(file) if bold else None) or file, size * _SCALES.get(tag, 1))
        opened.set_script(tag)
    opened.set_direction(pygame.DIRECTION_RTL if backwards else pygame.DIRECTION_LTR)
    return opened


def choose(letter: str) -> tuple[Face, str]:
    """The face for a letter, and what to draw with it."""
    return _choose(letter[:LONGEST_LETTER])


@lru_cache(maxsize=4096)
def _choose(letter: str) -> tuple[Face, str]:
    file, drawn = font_files.choose(letter, _has)
    return None if file == ANDIKA else (file, _TAGS.get(font_files.script_of(drawn), "Zyyy")), drawn


def _has(file: Path, character: str) -> bool:
    """A font gives a missing letter the measures of its empty box."""
    probe = _probe(file)
    return probe is not None and probe.metrics(character) not in ([None], probe.metrics(_IN_NO_FONT))


@lru_cache(maxsize=32)
def _probe(file: Path) -> Font | None:
    try:
        return _open(file, 400)  # so large that no letter has the box's measures by chance
    except (OSError, pygame.error):
        return None
