"""Measuring and breaking text for paper, in the fonts that the screen would choose."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any

import uharfbuzz

from classroom_dice.drawing import direction, font_files
from classroom_dice.drawing.breaks import unbreakable
from classroom_dice.drawing.letters import CLOSE, LONGEST_LETTER, OPEN, letters
from classroom_dice.light_tuples import NamedTuple

_OUTLINES = frozenset(("glyf", "CFF "))  # the kinds that a PDF can carry


class Run(NamedTuple):
    """Letters in one font and one direction."""

    text: str
    font: str  # its file
    backwards: bool
    thickened: bool  # in place of a bold that the font lacks
    width: float  # in ems


@lru_cache(maxsize=1024)
def runs(text: str, bold: bool) -> tuple[Run, ...]:
    """From left to right."""
    line = direction.levelled(" ".join(text.splitlines()).replace("\t", " "))
    chosen = [(level, *_choose(letter[:LONGEST_LETTER])) for letter, level in line]
    found = [
        (_run("".join(letter for _, _, letter in same), file, level % 2 == 1, bold), level)
        for (level, file), same in groupby(chosen, lambda each: each[:2])
    ]
    return tuple(run for run in direction.left_to_right(found) if run.text)


def ems(text: str, bold: bool) -> float:
    return sum(run.width for run in runs(text, bold))


def wrapped(text: str, room: float, bold: bool) -> list[str]:
    """Lines of at most so many ems. A word that is too long breaks anywhere."""
    return direction.wrapped(
        text, lambda text: _lines(text, room, bold), lambda part: ems(part, bold) <= room
    )


def _lines(text: str, room: float, bold: bool) -> list[str]:
    lines: list[str] = []
    for paragraph in text.splitlines():
        line = ""
        for piece in _pieces(paragraph, lambda word: ems(word, bold) <= room):
            if line.strip(OPEN) and ems((line + piece).rstrip(), bold) > room:
                lines.append(line.rstrip())
                line = OPEN * (line.rfind(OPEN) > line.rfind(CLOSE))  # A user's words carry on.
            line += piece
        lines.append(line.rstrip())
    return lines


def _pieces(paragraph: str, fits: Callable[[str], bool]) -> Iterator[str]:
    for word in re.findall(r"[^ ]+ *", paragraph):
        for part in unbreakable(word):
            yield from [part] if fits(part.rstrip()) else letters(part)


def shortened(text: str, room: float, bold: bool) -> str:
    if ems(text, bold) <= room + 1e-6:
        return text
    kept = ""
    for letter in letters(text):
        if ems(f"{kept}{letter}…", bold) > room:
            break
        kept += letter
    return kept.rstrip() + "…"


def _run(text: str, file: Path, backwards: bool, bold: bool) -> Run:
    is_andika, has_bold = file == font_files.ANDIKA, font_files.bold_of(file)
    file = has_bold if bold and has_bold else file
    font, buffer = _font(file), uharfbuzz.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    buffer.direction = "rtl" if backwards else "ltr"
    uharfbuzz.shape(font, buffer, {"liga": False} if is_andika else {})
    width = sum(glyph.x_advance for glyph in buffer.glyph_positions or ()) / font.face.upem
    return Run(text, str(file), backwards, bold and not has_bold, width)


@lru_cache(maxsize=1024)
def _choose(letter: str) -> tuple[Path, str]:
    return font_files.choose(letter, _has)


def _has(file: Path, character: str) -> bool:
    try:
        font = _font(file)
    except uharfbuzz.HarfBuzzError:
        return False
    return bool(font.get_nominal_glyph(ord(character))) and not _OUTLINES.isdisjoint(font.face.table_tags)


@cache
def _font(file: Path) -> Any:
    return uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(str(file))))
