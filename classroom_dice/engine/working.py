"""The working of a score as a small tree, so that no screen does arithmetic of its own."""

from collections.abc import Iterable
from math import prod
from typing import NamedTuple

PLUS = "+"
TIMES = "×"


class Operation(NamedTuple):
    sign: str
    terms: tuple["Working", ...]


Working = int | Operation


def combine(sign: str, terms: Iterable[Working]) -> Working:
    parts = tuple(terms)
    return parts[0] if len(parts) == 1 else Operation(sign, parts)


def value(working: Working) -> int:
    if isinstance(working, int):
        return working
    values = map(value, working.terms)
    return sum(values) if working.sign == PLUS else prod(values)


def written(working: Working) -> str:
    if isinstance(working, int):
        return str(working)
    return f" {working.sign} ".join(_written_inside(working.sign, term) for term in working.terms)


def _written_inside(sign: str, term: Working) -> str:
    binds_tighter = isinstance(term, int) or (sign, term.sign) == (PLUS, TIMES)
    return written(term) if binds_tighter else f"({written(term)})"


def equation(working: Working) -> str:
    """`6 + 4 = 10`, or just `6` where there is nothing to work out."""
    return str(working) if isinstance(working, int) else f"{written(working)} = {value(working)}"


def parsed(text: str) -> Working:
    """The inverse of `written`. Raises ValueError for any other text."""
    for sign in (PLUS, TIMES):
        terms, depth = [""], 0
        for character in text:
            depth += (character == "(") - (character == ")")
            if character == sign and not depth:
                terms.append("")
            else:
                terms[-1] += character
        if len(terms) > 1:
            return Operation(sign, tuple(map(parsed, terms)))
    text = text.strip()
    if text.isdecimal():
        return int(text)
    if text[:1] + text[-1:] != "()":
        raise ValueError(f"{text!r} is no working")
    return parsed(text[1:-1])
