"""Which font draws a letter: Andika, else the shipped Noto Sans, else one of the computer's own."""

import unicodedata
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

from classroom_dice.drawing import system_fonts
from classroom_dice.drawing.letters import JOINERS, is_mark
from classroom_dice.storage.folders import ASSETS

_FOLDER = ASSETS / "fonts"
ANDIKA = _FOLDER / "Andika-Regular.ttf"
ANDIKA_BOLD = _FOLDER / "Andika-Bold.ttf"
SIGNS = _FOLDER / "SchoolSigns-Regular.ttf"
CHINESE = _FOLDER / "NotoSansCJKsc-Regular.otf"  # only what the translation uses
_NOTO = _FOLDER / "NotoSans-Regular.ttf"
_PLACEHOLDER = "\ufffd"
_DOTTED_RING = "◌"


def choose(letter: str, has: Callable[[Path, str], bool]) -> tuple[Path, str]:
    """The first font that has all of a letter's characters, and what to draw with it."""
    letter = "".join(c for c in letter if "VARIATION SELECTOR" not in unicodedata.name(c, ""))
    if letter.isspace() or not letter.strip(JOINERS):
        return ANDIKA, " " * letter.isspace()
    # Fonts fill private code points with whatever they like.
    if unicodedata.category(letter[0]) in ("Co", "Cn"):
        return ANDIKA, _PLACEHOLDER
    if is_mark(letter[0]):
        letter = _DOTTED_RING + letter
    for file in _files(script_of(letter)):
        if all(c in JOINERS or has(file, c) for c in letter):
            return file, letter
    return ANDIKA, _PLACEHOLDER


@cache
def bold_of(file: Path) -> Path | None:
    """The shipped bold that goes with a font, if there is one."""
    bold = _FOLDER / f"{file.stem.partition('-')[0]}-Bold{file.suffix}"
    return bold if file.parent == _FOLDER and bold.is_file() else None


def script_of(letter: str) -> str:
    """Python has no table of scripts, but a letter's name starts with its script."""
    character = (letter.removeprefix(_DOTTED_RING) or letter)[0]
    name = unicodedata.name(character, "?").removeprefix("EXTENDED ")
    return name.replace("-", " ").split()[0].title()


def _files(script: str) -> Iterator[Path]:
    weight = "Medium" if script == "Arabic" else "Regular"  # Its regular is thinner than Andika's.
    shipped = _FOLDER / f"NotoSans{script}-{weight}.ttf"
    if shipped.is_file():
        yield shipped
    # Andika has a few Greek letters, which would stand out from the rest of a name.
    if script != "Greek":
        yield ANDIKA
    yield from (SIGNS, _NOTO, CHINESE)
    yield from system_fonts.candidates(script)
