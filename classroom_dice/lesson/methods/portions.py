"""A working as portions, in the order that they are worked out. Each portion has methods of its own."""

from collections.abc import Callable, Iterator
from itertools import accumulate
from operator import add, sub

from classroom_dice.engine.core.expressions import MINUS, PLUS, TIMES, Expression, Operation, Operator, value
from classroom_dice.lesson.methods import place_value, signs
from classroom_dice.lesson.methods.method import Method
from classroom_dice.lesson.methods.plan import minus, plus, times
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import tr


class Portion(NamedTuple):
    """One operation of a longer working."""

    operation: Operation
    methods: list[Method]  # the best first
    bonus: bool = False  # a hat die's doubling or extra points, too small for a card of its own


class _Handling(NamedTuple):
    """How one operator is taught."""

    in_turn: Callable[[list[int]], list[Operation]]  # its terms, in as many goes as they need
    methods: Callable[..., list[Method]]  # for the terms of one go


def portions_of(working: Expression, outer: Operator | None = None, leads: bool = True) -> Iterator[Portion]:
    """Raises KeyError for an operator that has no methods."""
    if isinstance(working, int):
        return
    if method := place_value.method_for(working):
        yield Portion(working, [method])
        return
    handling = _OPERATORS[working.operator]
    for at, term in enumerate(working.terms):
        yield from portions_of(term, working.operator, leads=not at)
    why = _why_first(working.operator, outer, leads)
    for operation in handling.in_turn([*map(value, working.terms)]):
        methods = [each._replace(note=each.note or why) for each in handling.methods(*operation.terms)]
        yield Portion(operation, methods, _is_bonus(working, outer))


def _why_first(inner: Operator, outer: Operator | None, leads: bool) -> str:
    if outer is None or (inner.binding == outer.binding and leads):
        return ""
    return tr("Multiply first.") if inner.binding > outer.binding else tr("Brackets first.")


def _is_bonus(working: Operation, outer: Operator | None) -> bool:
    doubling = working.operator == TIMES and working.terms[:-1] == (2,)
    extra = working.operator == outer == PLUS and len(working.terms) == 2
    return bool(outer) and (doubling or extra) and min(map(value, working.terms)) >= 0


def _adding_in_turn(terms: list[int]) -> list[Operation]:
    """All that is not negative is added first, and then the negatives one at a time."""
    if len(terms) == 2:
        return [plus(*terms)]
    gains, losses = [term for term in terms if term >= 0], [term for term in terms if term < 0]
    rest = [sum(gains), *losses] if gains else losses
    return [*([plus(*gains)] if gains[1:] else []), *map(plus, accumulate(rest, add), rest[1:])]


def _taking_in_turn(terms: list[int]) -> list[Operation]:
    return [*map(minus, accumulate(terms, sub), terms[1:])]


_OPERATORS = {
    PLUS: _Handling(_adding_in_turn, signs.for_sum),
    MINUS: _Handling(_taking_in_turn, signs.for_difference),
    TIMES: _Handling(lambda terms: [times(*terms)], signs.for_product),
}
