"""A missing number is found from the outside in: in (6 + ?) × 5 = 50, first the 10 and then the 4."""

from collections.abc import Iterator

from classroom_dice.engine.core.expressions import (
    MINUS,
    PLUS,
    Expression,
    Operator,
    combine,
    filled,
    leaves,
    value,
)
from classroom_dice.lesson.questions.facts import GAP, Fact
from classroom_dice.light_tuples import NamedTuple


class Gap(NamedTuple):
    """One operation with an unknown: `known + unknown = total`, or the like."""

    operator: Operator
    known: Expression
    unknown: int
    total: int
    leads: bool  # whether the unknown is written first


def gaps_in(fact: Fact) -> Iterator[Gap]:
    assert isinstance(fact.answer, int)
    formula, letters = fact.formula, {GAP: fact.answer}
    while not isinstance(formula, int | str):
        at = next(at for at, term in enumerate(formula.terms) if GAP in leaves(term))
        others = [filled(term, letters) for term in formula.terms]
        unknown = value(others.pop(at))
        # All that is taken away from an unknown adds up to one amount.
        known = combine(PLUS if formula.operator == MINUS and not at else formula.operator, others)
        yield Gap(formula.operator, known, unknown, value(filled(formula, letters)), leads=not at)
        formula = formula.terms[at]
