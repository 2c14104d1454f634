"""Which way letters run: as much of Unicode's bidirectional algorithm as names in English need.

A letter's level is even if it runs left to right and odd if right to left. The sentence is level 0.
"""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from typing import TypeVar

from classroom_dice.drawing.letters import CLOSE, OPEN, drawable, letters

T = TypeVar("T")

# The patterns read one sign for each letter: L or R by its direction, D for a digit, or punctuation.
_KINDS = {"L": "L", "R": "R", "AL": "R", "EN": "D", "AN": "D"}
_LIKE = {"'": "-", "’": "-", "[": "(", "{": "(", "]": ")", "}": ")"}
_WORD = r"R\.|R[RD]*"
_BARE_NAME = rf"(?:{_WORD})(?:[ -]+(?:{_WORD}|D+(?![DL])|L\.|L$|\([RD ]+\)))*…?"


def levelled(text: str) -> Iterator[list[tuple[str, int]]]:
    """The stretches of a line from left to right, each as letters in reading order with their levels."""
    for at, part in enumerate(re.split(f"{OPEN}([^{OPEN}{CLOSE}]*)", text)):
        found = letters(unicodedata.normalize("NFC", drawable(part)))
        kinds = "".join(map(_kind, found))
        # Outside isolates, what looks like a right-to-left name is isolated all the same.
        pieces = [kinds] if at % 2 else re.split(f"({_BARE_NAME})", kinds)
        rest = iter(found)
        for piece in pieces:
            yield [(next(rest), level) for level in _levels(piece)]


def _kind(letter: str) -> str:
    first = letter[0]
    return _KINDS.get(unicodedata.bidirectional(first)) or _LIKE.get(first, first)


def _levels(kinds: str) -> list[int]:
    if "R" not in kinds:
        return [0] * len(kinds)
    base = next(kind for kind in kinds if kind in "LR")
    kinds = re.sub(r"(?<=D)[-+.,:/](?=D)", "D", kinds)
    kinds = re.sub(r"L[^LR]*", lambda found: found[0].replace("D", "L"), kinds)
    kinds = re.sub(r"[()]", base, kinds)  # so that a pair always faces one way
    framed = base + kinds + base

    def settle(gap: re.Match[str]) -> str:
        before, after = (framed[at].replace("D", "R") for at in (gap.start(), gap.end() + 1))
        return (before if before == after else base) * len(gap[0])

    level = {"L": 0 if base == "L" else 2, "R": 1, "D": 2}
    return [level[kind] for kind in re.sub(r"[^LRD]+", settle, kinds)]


def left_to_right(runs: list[tuple[T, int]]) -> list[T]:
    """Things with levels, from reading order into the order on the screen."""
    ordered: list[T] = []
    for turned, stretch in groupby(runs, lambda run: run[1] > 0):
        groups = [(level, [thing for thing, _ in same]) for level, same in groupby(stretch, itemgetter(1))]
        for level, things in reversed(groups) if turned else groups:
            ordered += reversed(things) if level % 2 else things
    return ordered
