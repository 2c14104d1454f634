"""The school's signs for times and divide.

Code, messages and saved files all say × and ÷. A page or a sheet passes each text through `written` as it
measures or draws it, so nothing else needs to know.
"""

import re
from functools import lru_cache

from classroom_dice.messages import language

# Unicode's dot operator and ratio. They have a font of their own, and no sentence uses them as punctuation.
DOT, COLON = "\u22c5", "\u2236"

_OWN_WORDS = re.compile("(\u2068[^\u2069]*)")
_COLON_BETWEEN_NUMBERS = re.compile(r"(?<=\d)(?:\s?:\s|\uff1a)(?=[−(]?\d)")


def written(text: str) -> str:
    """As the class writes it. A user's own words stay as they are, and a second pass changes nothing."""
    dot, colon = language().times == "·", language().divide == ":"
    return _written(text, dot, colon) if dot or colon else text


@lru_cache(maxsize=2048)
def _written(text: str, dot: bool, colon: bool) -> str:
    parts = _OWN_WORDS.split(text)
    if dot:  # "Round 2 · 5 minutes left" would read as a product.
        parts[::2] = [part.replace("·", "|").replace("×", DOT) for part in parts[::2]]
    if colon:  # "Die 2: 6" would read as a division.
        parts[::2] = [_COLON_BETWEEN_NUMBERS.sub(" → ", part).replace("÷", COLON) for part in parts[::2]]
    return "".join(parts)


def face(word: str) -> str:
    """The word on a die is the teacher's own, unless it is just a sign."""
    return written(word) if word in ("×", "÷") else word
