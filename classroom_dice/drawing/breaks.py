"""Where a line may break in Chinese and Japanese, which have no spaces."""

import re
import unicodedata

from classroom_dice.drawing.letters import CLOSE, OPEN, drawable, is_mark

# Not a pattern, since compiling one of so many characters would slow the start.
_WIDE = (("\u2e80", "\u9fff"), ("\uf900", "\ufaff"), ("\uff00", "\uffef"), ("\U00020000", "\U0003ffff"))
_OPENING = ("Ps", "Pi")  # brackets and quotation marks
_PART = f"(?s){OPEN}[^{CLOSE}]{{0,12}}{CLOSE}|."  # A short name stays whole.


def unbreakable(word: str) -> list[str]:
    """The parts of a text with no space in it. A word in any other script is one part."""
    if not _has_wide(word):
        return [word]
    parts: list[str] = []
    for part in re.findall(_PART, word):
        if parts and not _may_part(parts[-1], part):
            parts[-1] += part
        else:
            parts.append(part)
    return parts


def _may_part(before: str, after: str) -> bool:
    """Closing punctuation never starts a line, opening never ends one, and a number keeps what it counts."""
    last, first = before.rstrip(CLOSE)[-1:] or OPEN, after.lstrip(OPEN)[:1] or OPEN
    kind = unicodedata.category(first)
    if last == OPEN or last.isdecimal() or last == "第" or unicodedata.category(last) in _OPENING:
        return False
    if first == CLOSE or is_mark(first) or (kind[0] in "PZ" and kind not in _OPENING):
        return False
    return _has_wide(last + first)


def _has_wide(text: str) -> bool:
    return not text.isascii() and any(low <= letter <= high for letter in text for low, high in _WIDE)


def same_words(first: list[str], second: list[str]) -> bool:
    """Whether two ways to wrap a text differ only where a line may break."""

    def parts(lines: list[str]) -> list[str]:
        return [part for line in lines for word in drawable(line).split() for part in unbreakable(word)]

    return parts(first) == parts(second)
