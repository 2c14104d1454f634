"""What can be said of a formula while some of its dice are still to come."""

from collections.abc import Mapping
from itertools import islice, product
from typing import Any

from classroom_dice.engine.core.expressions import Formula, OpenOperation, leaves


def part_with(formula: Formula, letters: set[str]) -> Formula | None:
    """The largest part that can be worked out first, and has just these letters."""
    own = {leaf for leaf in leaves(formula) if isinstance(leaf, str)}
    if own == letters:
        return formula
    if isinstance(formula, int | str) or not letters or not letters < own:
        return None
    operator, terms = formula
    starts = (OpenOperation(operator, terms[:count]) for count in range(len(terms) - 1, 1, -1))
    found = (part_with(part, letters) for part in (*islice(starts, 1), *terms))
    return next((part for part in found if part is not None), None)


def shortened(formula: Formula) -> Formula:
    """With all worked out that can be, so that 6 + 4 − c and 5 + 5 − c are the same."""
    if isinstance(formula, int | str):
        return formula
    terms = [shortened(term) for term in formula.terms]
    while len(terms) > 1 and isinstance(terms[0], int) and isinstance(terms[1], int):
        terms[:2] = [formula.operator.apply([terms[0], terms[1]])]
    return OpenOperation(formula.operator, tuple(terms)) if terms[1:] else terms[0]


def roughly(formula: Formula, letters: Mapping[str, Any]) -> Any:
    """Its value where the letters stand for averages, which need not be whole."""
    if isinstance(formula, int | str):
        return letters[formula] if isinstance(formula, str) else formula
    return formula.operator.apply([roughly(term, letters) for term in formula.terms])


def extremes(formula: Formula, low: int, high: int) -> tuple[int, int]:
    """Its least and greatest value, if each letter may be anything from low to high."""
    if isinstance(formula, int | str):
        return (low, high) if isinstance(formula, str) else (formula, formula)
    ends, *others = (extremes(term, low, high) for term in formula.terms)
    for other in others:
        corners = [formula.operator.apply([*pair]) for pair in product(ends, other)]
        ends = min(corners), max(corners)
    return ends
