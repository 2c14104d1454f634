"""Which way a line runs, and each letter in it. The slow parts load only for right-to-left letters."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import groupby
from typing import TypeVar

from classroom_dice.drawing.letters import CLOSE, FROM_RIGHT, OPEN, STEERING, drawable, letters

T = TypeVar("T")

_BACKWARDS = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
_NAME = f"({OPEN}[^{OPEN}{CLOSE}]*)"
# These read one sign for each letter: L or R by its direction, D for a digit, or punctuation.
_KINDS = {"L": "L", "R": "R", "AL": "R", "EN": "D", "AN": "D"}
_LIKE = {"'": "-", "’": "-", "[": "(", "{": "(", "]": ")", "}": ")"}
_WORD = r"R\.|R[RD]*"
_BARE_NAME = rf"(?:{_WORD})(?:[ -]+(?:{_WORD}|D+(?![DL])|L\.|L$|\([RD ]+\)))*…?"


def has_words_from_right(text: str) -> bool:
    """Leaving aside a user's own words, which go their own way in any sentence."""
    return not text.isascii() and bool(re.search(_BACKWARDS, re.sub(_NAME, "", text)))


def starts_from_right(text: str) -> bool | None:
    """By its first letter, if it has one."""
    return next((kind == "R" for kind in map(_kind, text) if kind in ("L", "R")), None)


def runs_from_right(line: str) -> bool:
    """A line that is not marked may be an English sentence that starts with a name."""
    if line.startswith(FROM_RIGHT) or not has_words_from_right(line):
        return line.startswith(FROM_RIGHT)
    words = re.sub(_NAME, "", line)
    return bool(starts_from_right(words)) and not re.search(r"\b[a-z]{2}", words)


@lru_cache(maxsize=1024)
def marked(line: str) -> str:
    """For a page that reads from the right. A line with no words, such as "3)", goes the page's way."""
    from classroom_dice.drawing import equations

    rest = re.sub(f"{_NAME}{CLOSE}?", "", line)
    has_its_own_way = len(rest) < 2 and rest == line if rest else line.count(OPEN) < 2
    foreign = re.search(r"[^\W\d]{2}|[A-Z]", rest) and not has_words_from_right(line)
    if has_its_own_way or foreign or runs_from_right(line) or equations.is_all_maths(line):
        return line
    return FROM_RIGHT + line


def wrapped(text: str, wrap: Callable[[str], list[str]], fits: Callable[[str], bool]) -> list[str]:
    """Lines in which equations stay whole, and which all run the way of their sentence."""
    if text.isascii() or not re.search(_BACKWARDS, text):
        return wrap(text)
    from classroom_dice.drawing import equations

    lines = wrap(equations.glued(text.removeprefix(FROM_RIGHT), fits))
    if not runs_from_right(text):
        return lines
    return [line if runs_from_right(line) else FROM_RIGHT + line for line in lines]


def levelled(line: str) -> list[tuple[str, int]]:
    """Letters in reading order, each with its level. Codes that only steer are there as empty letters."""
    line = unicodedata.normalize("NFC", line)
    if not line.startswith(FROM_RIGHT) and not re.search(_BACKWARDS, line):
        return [(letter, 0) for letter in letters(drawable(line))]
    from classroom_dice.drawing import bidi, equations

    from_right = runs_from_right(line)
    parts = re.split(_NAME, line.removeprefix(FROM_RIGHT))
    parts[::2] = [drawable(part, keep=STEERING) for part in parts[::2]]
    parts[1::2] = [OPEN + drawable(name) for name in parts[1::2]]
    if from_right:
        line = equations.isolated("".join(parts))
    else:
        parts[::2] = map(_with_names_isolated, parts[::2])
        parts[1::2] = map(equations.isolated, parts[1::2])
        line = "".join(parts)
    found = letters(line)
    levels = bidi.levels("".join(letter[0] for letter in found), from_right)
    return [(letter.lstrip(STEERING), level) for letter, level in zip(found, levels, strict=True)]


def left_to_right(things: Sequence[tuple[T, int]], floor: int = 0) -> list[T]:
    """Things with levels, from reading order into the order on the screen."""
    pieces: list[list[T]] = []
    for deeper, same in groupby(things, lambda each: each[1] > floor):
        run = [*same]
        pieces += [left_to_right(run, floor + 1)] if deeper else [[thing] for thing, _ in run]
    return [thing for piece in (reversed(pieces) if floor % 2 else pieces) for thing in piece]


def _with_names_isolated(words: str) -> str:
    """In a sentence from the left, what looks like a right-to-left name leaves its neighbours in place."""
    found = letters(words)
    for name in reversed([*re.finditer(_BARE_NAME, "".join(map(_kind, found)))]):
        found[name.start() : name.end()] = [OPEN, *found[name.start() : name.end()], CLOSE]
    return "".join(found)


def _kind(letter: str) -> str:
    first = letter[0]
    return _KINDS.get(unicodedata.bidirectional(first)) or _LIKE.get(first, first)
