"""The school's signs for times and divide.

Code, messages and saved files all say × and ÷. A page or a sheet passes each text through `written` as it
measures or draws it, so nothing else needs to know.
"""

import re
import unicodedata
from functools import lru_cache

from classroom_dice.messages import signs

# Unicode's dot operator and ratio. They have a font of their own, and no sentence uses them as punctuation.
DOT, COLON = "\u22c5", "\u2236"
BLANK = "\u25a2"  # a box for a number, in the same font

_OWN_WORDS = re.compile("(\u2068[^\u2069]*)")
_COLON_BETWEEN_NUMBERS = r"(?<=\d)(?:\s?:\s|\uff1a)(?=[−(]?\d)"  # Most starts need not compile these.
_FROM_RIGHT = "[\u0590-\u08ff]"
_SPACE_AFTER_A_WIDE_STOP = "(?<=[\u3002\uff01\uff1f]) +"  # Chinese leaves none between sentences.
_SPACE_THAT_BINDS = r"(?<=\d) (?=%)|(?<=«) | (?=»)"  # A translator may type an ordinary one.
# The signs that keyboards, schools and word processors offer in place of ours. One x is Cyrillic.
_SPELLINGS = str.maketrans(f"*x\u0445·∙•✕∗{DOT}/:{COLON}-–—‐‑", "×" * 9 + "÷" * 3 + "−" * 5)


def written(text: str) -> str:
    """As the class writes it. A user's own words stay as they are, and a second pass changes nothing."""
    return _written(text, *signs())


@lru_cache(maxsize=2048)
def _written(text: str, times: str, divide: str) -> str:
    def ours(part: str) -> str:
        if times == "·":  # "Round 2 · 5 minutes left" would read as a product.
            part = part.replace("·", "|").replace("×", DOT)
        if divide == ":":  # "Die 2: 6" would read as a division.
            arrow = " ← " if re.search(_FROM_RIGHT, part) else " → "
            part = re.sub(_COLON_BETWEEN_NUMBERS, arrow, part).replace("÷", COLON)
        if not any(mark in part for mark in "%«»\u3002\uff01\uff1f"):
            return part
        return re.sub(_SPACE_AFTER_A_WIDE_STOP, "", re.sub(_SPACE_THAT_BINDS, "\u00a0", part))

    parts = _OWN_WORDS.split(text)
    parts[::2] = map(ours, parts[::2])
    return "".join(parts)


def typed(text: str) -> str:
    """Maths from any keyboard, in our signs and digits. Chinese ones type wide forms, and Arabic ones ٣."""
    narrow = (unicodedata.normalize("NFKC", c) if "\uff00" < c < "\uff5f" else c for c in text)
    return "".join(str(unicodedata.decimal(c, c)) for c in narrow).lower().translate(_SPELLINGS)


def face(word: str) -> str:
    """The word on a die is the teacher's own, unless it is just a sign."""
    return written(word) if word in ("×", "÷") else word


def on_a_die(word: str) -> str:
    """Alone on a die, a dot is the pip of a 1 and a colon is a 2. Between two boxes they are signs."""
    return f"{BLANK}{sign}{BLANK}" if (sign := face(word)) in (DOT, COLON) else word
