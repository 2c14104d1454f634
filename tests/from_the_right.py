"""Reading text off a page as an eye does, from left to right, whichever way it was written."""

import re

from classroom_dice.drawing.letters import drawable

ARABIC = re.compile("[\u0621-\u064a]")
_TERM = r"\(*−?\d+\)*"
_EQUATION = re.compile(rf"{_TERM}(?: [+−×÷=<>≈] (?:{_TERM}|\?))+")
_FACING = str.maketrans("()<>", ")(><")  # A font turns these round where they run backwards.


def seen(runs):
    """From pairs of words and whether they run backwards."""
    line = "".join(words[::-1].translate(_FACING) if backwards else words for words, backwards in runs)
    return " ".join(line.split())


def equations_in(text):
    return [each.strip("()") for each in _EQUATION.findall(" ".join(drawable(text).split()))]
