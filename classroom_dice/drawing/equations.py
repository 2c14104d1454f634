"""Finding the maths in a sentence that runs from the right.

Left to itself, the bidirectional algorithm would show 7 − 2 = 5 as 5 = 2 − 7.
"""

import re
from collections.abc import Callable

from classroom_dice.drawing.letters import CLOSE, FROM_LEFT, OPEN

_ISOLATE = "\u2066"  # what follows runs from the left, up to CLOSE
_GLUE = "\u00a0"
_OPERATOR = "[+−×÷\u22c5\u2236*]"
_SIGN = rf"(?:{_OPERATOR}|[=<>≈≠≤≥→])"
_NUMBER = rf"[0-9]+(?:[.,:/{_GLUE}\u202f][0-9]+)*%?[a-z]?"
_TERM = rf"\(*(?:[−+]\(*)?(?:{_NUMBER}|[a-z]|[?؟□])(?![A-Za-z0-9])\)*"
_BETWEEN = rf"(?:\s?{_SIGN}\s?|[-–]|,\s)"
# A sign with nothing on one side belongs to the maths only at a line's end, where the rest may have gone.
_MATHS = rf"(?P<carried>^{_SIGN}\s)?(?<![A-Za-z0-9]){_TERM}(?:{_BETWEEN}(?:{_TERM}|…))*(?:\s{_SIGN}$)?"
_NAME_OR_MATHS = re.compile(f"{OPEN}(?P<name>[^{OPEN}{CLOSE}]*)|{_MATHS}")


def is_all_maths(text: str) -> bool:
    return bool(re.fullmatch(_MATHS, text)) and text.count("(") == text.count(")")


def isolated(text: str) -> str:
    """With each equation set apart, to run from the left. Arabic's question mark would turn what follows."""
    return _changed(text, lambda maths: _ISOLATE + maths.replace("؟", "؟" + FROM_LEFT) + CLOSE)


def glued(text: str, fits: Callable[[str], bool]) -> str:
    """So that no line breaks in an equation. One that is longer than a line breaks only before a sign."""

    def glue(maths: str) -> str:
        if fits(maths):
            return maths.replace(" ", _GLUE)
        # Each piece keeps a sign, by which it is known again.
        return re.sub(f" (?!{_SIGN} )", _GLUE, maths.replace(" ", _GLUE, 1))

    return _changed(text, glue)


def _changed(text: str, change: Callable[[str], str]) -> str:
    def each(found: re.Match[str]) -> str:
        if found["name"] is not None:
            return OPEN + _changed(found["name"], change)
        before, maths, after = _without_stray_brackets(found)
        if not re.search(f"{_SIGN}|[-–,%]", maths) or _has_words_for_terms(found):
            return found[0]
        return before + change(maths) + after

    return _NAME_OR_MATHS.sub(each, text)


def _without_stray_brackets(found: re.Match[str]) -> tuple[str, str, str]:
    """They are the sentence's, unless the equation goes on in another line."""
    maths = found[0]
    extra = maths.count("(") - maths.count(")")
    opening = 0 if found.end() == len(found.string) else min(extra, len(maths) - len(maths.lstrip("(")))
    closing = 0 if found["carried"] else min(-extra, len(maths) - len(maths.rstrip(")")))
    start, end = max(0, opening), len(maths) - max(0, closing)
    return maths[:start], maths[start:end], maths[end:]


def _has_words_for_terms(found: re.Match[str]) -> bool:
    """All of "highest − 2 = 5" reads from the right. Its "2 = 5" on its own would be false."""
    before, after = found.string[: found.start()].rstrip()[-1:], found.string[found.end() :].lstrip()[:1]
    return "=" in found[0] and bool(re.search(_OPERATOR, before + after))
