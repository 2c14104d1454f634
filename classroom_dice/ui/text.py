"""The one text renderer. A size is the drawn height of a capital or digit, in pixels."""

import math
import re
import unicodedata
from functools import lru_cache

import pygame

from classroom_dice.storage.folders import ASSETS
from classroom_dice.ui.theme import Colour

CAPITAL_PER_EM = 0.72
# A user's own words sit between Unicode isolates; they are all that is ever shortened.
_OWN_WORDS = re.compile("\u2068(.*?)\u2069")
_JOINERS = "\u200c\u200d"


@lru_cache(maxsize=40)
def _font(size: int, bold: bool) -> pygame.font.Font:
    pygame.font.init()
    file = ASSETS / "fonts" / ("Andika-Bold.ttf" if bold else "Andika-Regular.ttf")
    return pygame.font.Font(file, max(4, math.ceil(size / CAPITAL_PER_EM)))


def drawable(text: str) -> str:
    """The text without control codes and lone surrogates, on which the font raises."""
    if text.isprintable():
        return text
    kept = (c for c in text if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return "".join(kept).strip(_JOINERS)


@lru_cache(maxsize=4096)
def width(text: str, size: int, bold: bool = False) -> int:
    return _font(size, bold).size(drawable(text))[0]


@lru_cache(maxsize=192)
def render(text: str, size: int, bold: bool, colour: Colour) -> tuple[pygame.Surface, tuple[int, int]]:
    """The inked part of the text, and its offset from the left end of the baseline."""
    if not width(text, size, bold):
        return pygame.Surface((0, 0)), (0, 0)
    font = _font(size, bold)
    line = font.render(drawable(text), True, colour)
    ink = line.get_bounding_rect()
    return line.subsurface(ink).copy(), (ink.x, ink.y - font.get_ascent())


@lru_cache(maxsize=1024)
def shorten(text: str, size: int, bold: bool, room: int) -> str:
    """Trim the longest name in the text until it fits, leaving the sentence around it whole."""
    while width(text, size, bold) > room:
        longest = max(_OWN_WORDS.finditer(text), key=lambda found: len(found[1]), default=None)
        if longest is None or len(longest[1]) <= 2:
            break
        trimmed = longest[1].removesuffix("…")[:-1].rstrip() + "…"
        text = text[: longest.start(1)] + trimmed + text[longest.end(1) :]
    return text


def wrap(text: str, size: int, bold: bool, room: int) -> list[str]:
    """Break at spaces, and inside a word only when it is longer than a line, as a path can be."""
    lines: list[str] = []
    for word in drawable(text).split(" "):
        if lines and width(f"{lines[-1]} {word}", size, bold) <= room:
            lines[-1] += f" {word}"
            continue
        while len(word) > 1 and width(word, size, bold) > room:
            cut = next((n for n in range(2, len(word)) if width(word[:n], size, bold) > room), len(word)) - 1
            lines.append(word[:cut])
            word = word[cut:]
        lines.append(word)
    return lines
