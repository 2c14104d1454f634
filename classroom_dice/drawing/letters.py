"""Text as a reader sees it: letters, each with its marks."""

import unicodedata

# A user's own words sit between Unicode isolates.
OPEN, CLOSE = "\u2068", "\u2069"
FROM_LEFT, FROM_RIGHT = "\u200e", "\u200f"  # unseen letters that have only a direction
STEERING = f"{FROM_LEFT}{FROM_RIGHT}\u061c\u202a\u202b\u202c\u202d\u202e\u2066\u2067{OPEN}{CLOSE}"
JOINERS = "\u200c\u200d"
LONGEST_LETTER = 12  # in characters: room for a conjunct of four consonants and its vowel
# Thai and Lao "am" and the skin tones of emoji act as marks, though Unicode classes them otherwise.
_ALSO_MARKS = JOINERS + "\u0e33\u0eb3\U0001f3fb\U0001f3fc\U0001f3fd\U0001f3fe\U0001f3ff"
_VIRAMA = 9  # the combining class of signs that fuse two consonants


def drawable(text: str, keep: str = "") -> str:
    """The text without control codes and lone surrogates, on which the font raises."""
    text = text if keep else text.replace(OPEN, "").replace(CLOSE, "")
    if text.isprintable():
        return text
    kept = (c for c in text if c in JOINERS + keep or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return "".join(kept).strip(JOINERS)


def is_mark(character: str) -> bool:
    return unicodedata.category(character)[0] == "M"


def letters(text: str) -> list[str]:
    """The pieces that must never be split."""
    if text.isascii():
        return list(text)
    starts = [0]
    for at, character in enumerate(text[1:], 1):
        fused = at - starts[-1] < LONGEST_LETTER - 3 and _fuses(text[starts[-1] : at], character)
        if not (fused or is_mark(character) or character in _ALSO_MARKS):
            starts.append(at)
    return [text[start:end] for start, end in zip(starts, [*starts[1:], len(text)], strict=True)]


def _fuses(letter: str, following: str) -> bool:
    """Whether the two make one conjunct, or one emoji."""
    kind = unicodedata.category(following)
    if kind == "So":
        return letter.endswith("\u200d")
    last = letter.removesuffix("\u200d")[-1:]
    same_block = bool(last) and ord(last) >> 7 == ord(following) >> 7
    return kind == "Lo" and same_block and unicodedata.combining(last) == _VIRAMA


def breadth(text: str) -> int:
    """A rough width in Latin letters, for where no font is at hand. A Chinese character takes two."""
    return sum(2 if unicodedata.east_asian_width(each) in "WF" else 1 for each in text)
