"""Which font draws a letter: Andika, else the shipped Noto Sans, else one of the computer's own."""

import math
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

import pygame
from pygame.font import Font

from classroom_dice.storage.folders import ASSETS
from classroom_dice.ui.toolkit.text import system_fonts
from classroom_dice.ui.toolkit.text.letters import JOINERS, LONGEST_LETTER, is_mark

# A font file and the tag of a script to shape it for; None is Andika.
Face = tuple[Path, str] | None

_CAPITAL_PER_EM = 0.72
_FOLDER = ASSETS / "fonts"
_ANDIKA = _FOLDER / "Andika-Regular.ttf"
_NOTO = _FOLDER / "NotoSans-Regular.ttf"
_PLACEHOLDER = "\ufffd"
_IN_NO_FONT = "\U0010fffd"
# Letters join and reorder only if the font is told their script.
_TAGS = {
    "Adlam": "Adlm", "Arabic": "Arab", "Bengali": "Beng", "Devanagari": "Deva", "Gujarati": "Gujr",
    "Gurmukhi": "Guru", "Hebrew": "Hebr", "Kannada": "Knda", "Khmer": "Khmr", "Lao": "Laoo",
    "Malayalam": "Mlym", "Mongolian": "Mong", "Myanmar": "Mymr", "Nko": "Nkoo", "Oriya": "Orya",
    "Sinhala": "Sinh", "Syriac": "Syrc", "Tamil": "Taml", "Telugu": "Telu", "Thaana": "Thaa",
    "Thai": "Thai", "Tibetan": "Tibt",
}  # fmt: skip
# These look small beside Andika at the same em.
_SCALES = {"Arab": 1.08, "Hebr": 1.08, "Deva": 1.05, "Beng": 1.05, "Gujr": 1.05, "Guru": 1.05, "Thai": 1.05}


def _open(file: Path, size: float) -> Font:
    pygame.font.init()
    return Font(file, max(4, math.ceil(size / _CAPITAL_PER_EM)))


@lru_cache(maxsize=40)
def andika(size: int, bold: bool) -> Font:
    return _open(_FOLDER / "Andika-Bold.ttf" if bold else _ANDIKA, size)


@lru_cache(maxsize=48)
def font(face: Face, size: int, bold: bool, backwards: bool) -> Font:
    """Only Andika has a bold: the others come in one weight, which makes room for twice the scripts."""
    if face is None:
        # Not the shared font: its direction is about to be set.
        opened = andika.__wrapped__(size, bold)
    else:
        file, tag = face
        opened = _open(file, size * _SCALES.get(tag, 1))
        opened.set_script(tag)
    opened.set_direction(pygame.DIRECTION_RTL if backwards else pygame.DIRECTION_LTR)
    return opened


def choose(letter: str) -> tuple[Face, str]:
    """The face for a letter, and what to draw with it."""
    return _choose(letter[:LONGEST_LETTER])


@lru_cache(maxsize=4096)
def _choose(letter: str) -> tuple[Face, str]:
    letter = "".join(c for c in letter if "VARIATION SELECTOR" not in unicodedata.name(c, ""))
    if letter.isspace() or not letter.strip(JOINERS):
        return None, " " * letter.isspace()
    # Fonts fill private code points with whatever they like.
    if unicodedata.category(letter[0]) in ("Co", "Cn"):
        return None, _PLACEHOLDER
    script = _script(letter[0])
    if is_mark(letter[0]):
        letter = "◌" + letter
    for file in _files(script):
        if all(c in JOINERS or _has(file, c) for c in letter):
            return None if file == _ANDIKA else (file, _TAGS.get(script, "Zyyy")), letter
    return None, _PLACEHOLDER


def _script(character: str) -> str:
    """Python has no table of scripts, but a letter's name starts with its script."""
    name = unicodedata.name(character, "?").removeprefix("EXTENDED ")
    return name.replace("-", " ").split()[0].title()


def _files(script: str) -> Iterator[Path]:
    shipped = _FOLDER / f"NotoSans{script}-Regular.ttf"
    if shipped.is_file():
        yield shipped
    # Andika has a few Greek letters, which would stand out from the rest of a name.
    if script != "Greek":
        yield _ANDIKA
    yield _NOTO
    yield from system_fonts.candidates(script)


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
