"""A grid of boxes as a teacher writes it, such as `## + ##`."""

from collections.abc import Sequence
from functools import lru_cache
from math import prod

from classroom_dice.engine.core.expressions import MINUS, PLUS, TIMES, Expression, Operation, combine
from classroom_dice.light_tuples import NamedTuple

Span = range  # the boxes of one number, from its highest place


class Term(NamedTuple):
    """Numbers that are multiplied together, and then added (1) or taken away (−1)."""

    sign: int
    numbers: tuple[Span, ...]


class Grid(NamedTuple):
    """Its boxes count from 0 in reading order. Any beyond them are bins."""

    parts: tuple[Span | str, ...]  # numbers, and the signs between them
    terms: tuple[Term, ...]
    boxes: int

    @property
    def multiplies(self) -> bool:
        return TIMES.sign in self.parts

    def place_of(self, box: int) -> int | None:
        """0 for the ones, 1 for the tens and so on; None for a bin."""
        numbers = (number for term in self.terms for number in term.numbers)
        return next((number[-1] - box for number in numbers if box in number), None)

    def worth(self, digits: Sequence[float]) -> float:
        """Quicker than `working`, and a box may hold an average."""
        return sum(sign * prod([number_in(each, digits) for each in numbers]) for sign, numbers in self.terms)

    def working(self, digits: Sequence[int]) -> Expression:
        products = [
            combine(TIMES, [int(number_in(each, digits)) for each in term.numbers]) for term in self.terms
        ]
        whole = products[0]
        for term, product in zip(self.terms[1:], products[1:], strict=True):
            operator = PLUS if term.sign > 0 else MINUS
            earlier = whole.terms if isinstance(whole, Operation) and whole.operator == operator else (whole,)
            whole = Operation(operator, (*earlier, product))
        return whole


def number_in(boxes: Span, digits: Sequence[float]) -> float:
    number: float = 0
    for box in boxes:
        number = 10 * number + digits[box]
    return number


@lru_cache(maxsize=16)
def grid_of(written: str) -> Grid:
    """From the spelling that `GridKind` gives."""
    parts: list[Span | str] = []
    terms, boxes = [Term(1, ())], 0
    for part in written.split():
        if part.startswith("#"):
            parts.append(number := range(boxes, boxes := boxes + len(part)))
            terms[-1] = Term(terms[-1].sign, (*terms[-1].numbers, number))
            continue
        parts.append(part)
        if part != TIMES.sign:
            terms.append(Term(1 if part == PLUS.sign else -1, ()))
    return Grid(tuple(parts), tuple(terms), boxes)
