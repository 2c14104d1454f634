"""The one form under which a fact is remembered, and the facts that a longer sum is made of."""

from collections.abc import Iterable, Iterator
from math import prod

from classroom_dice.engine.core.expressions import (
    PLUS,
    TIMES,
    Expression,
    Operation,
    Operator,
    combine,
    leaves,
    value,
    written,
)
from classroom_dice.lesson.questions.facts import Fact, Form, working_of

GRID = range(13)  # the numbers of the addition and times-table facts that are always remembered
_MOST_NUMBERS = 10  # in a sum that is worth asking again whole


def key_of(fact: Fact) -> Fact:
    """7 × 8, 8 × 7 and 7 × ? = 56 have one key."""
    if fact.form in (Form.SUM, Form.MISSING):
        return _sum(working_of(fact))
    return fact


def pair(operator: Operator, first: int, second: int) -> Fact:
    """The key of one cell of a grid."""
    return _sum(Operation(operator, (first, second)))


def plain_key(operator: Operator, numbers: Iterable[int]) -> Fact:
    """A quick way to the key of two or more numbers that are all added, or all multiplied."""
    terms = sorted(numbers, reverse=True)
    return Fact(Form.SUM, operator.apply(terms), Operation(operator, tuple(terms)))


def in_a_grid(key: Fact) -> bool:
    working = key.formula
    return (
        key.form is Form.SUM
        and isinstance(working, Operation)
        and working.operator in (PLUS, TIMES)
        and len(working.terms) == 2
        and all(term in GRID for term in working.terms)
    )


def keys_for(fact: Fact, missed: bool) -> list[Fact]:
    """What an answer tells about. Getting 6 + 5 + 4 takes every step, but missing it blames the hardest."""
    if not fact.can_be_practised:
        return []
    steps: list[Fact] = []
    if fact.form in (Form.SUM, Form.MISSING):
        steps = [*filter(in_a_grid, _steps(working_of(fact)))]
    if missed:
        steps = sorted(steps, key=_difficulty)[-1:]
    whole = [key_of(fact)] if len([*leaves(fact.formula)]) <= _MOST_NUMBERS else []
    return [*dict.fromkeys(whole + steps)]


def _difficulty(key: Fact) -> int:
    """It goes by the ones digits, since 10 + 4 and 11 + 4 are easier than 6 + 5."""
    return prod(int(each) % 10 for each in leaves(key.formula))


def _steps(working: Expression) -> Iterator[Fact]:
    """Two numbers at a time, in the order that they are read."""
    if isinstance(working, int):
        return
    for term in working.terms:
        yield from _steps(term)
    so_far, *rest = map(value, working.terms)
    for number in rest:
        yield pair(working.operator, so_far, number)
        so_far = working.operator.apply([so_far, number])


def _sum(working: Expression) -> Fact:
    return Fact(Form.SUM, value(working), _in_order(working))


def _in_order(working: Expression) -> Expression:
    """The largest first, wherever the order makes no difference."""
    if isinstance(working, int):
        return working
    terms = [*map(_in_order, working.terms)]
    if working.operator in (PLUS, TIMES):
        terms.sort(key=lambda term: (-value(term), written(term)))
    return combine(working.operator, terms)
