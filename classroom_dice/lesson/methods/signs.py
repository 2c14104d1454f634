"""Methods for one operation on numbers of any sign. Most turn a negative into an easier question."""

from collections.abc import Iterable

from classroom_dice.engine.core.expressions import TIMES, Operation
from classroom_dice.lesson.methods import adding, jumps, multiplying
from classroom_dice.lesson.methods.method import Equation, Method, Number, NumberLine
from classroom_dice.lesson.methods.plan import lots_note, minus, plus, times
from classroom_dice.lesson.methods.steps import method_of, steps_of
from classroom_dice.messages import tr

_MOST_LOTS = 6  # that a number line has room for


def for_sum(*terms: int) -> list[Method]:
    """A sum with a negative in it has just two terms."""
    if min(terms) >= 0:
        return [*map(method_of, adding.plans(terms))]
    start, added = terms
    if added < 0:
        return by_way_of(jumps.taking_away(start, -added), plus(*terms), tr("Adding a negative takes away"))
    swapped = jumps.taking_away(added, -start)[:1] if added > -start else []
    return jumps.counting_on(start, added) + by_way_of(swapped, plus(*terms), tr("Swap, then take away"))


def for_difference(start: int, taken: int) -> list[Method]:
    asked = minus(start, taken)
    if taken < 0:
        best, *others = by_way_of(for_sum(start, -taken), asked, tr("Taking away a negative adds"))
        return [best, *([jumps.counting_up(taken, start)] if taken < start else []), *others]
    swapped = jumps.taking_away(taken, start)[:1] if 0 < start < taken else []
    return jumps.taking_away(start, taken) + by_way_of(swapped, asked, tr("How far below zero?"))


def for_product(*terms: int) -> list[Method]:
    if min(terms) >= 0 or 0 in terms:
        return [*map(method_of, multiplying.plans(terms))]
    by_size = by_way_of(for_product(*map(abs, terms)), times(*terms), _rule_of_signs(terms))
    if len(terms) == 2 and min(terms) < 0 < max(terms) <= _MOST_LOTS:
        return [_lots_below_zero(max(terms), min(terms)), *by_size]
    return by_size


def _rule_of_signs(terms: tuple[int, ...]) -> str:
    negatives = sum(term < 0 for term in terms)
    if negatives == 1:
        return tr("Negative × positive is negative")
    return tr("Negative × negative is positive") if negatives == 2 else tr("Pair up the negatives")


def _lots_below_zero(count: int, each: int) -> Method:
    jump = Number(each, 0)
    step = Equation(TIMES, (Number(count), jump), Number(count * each))
    line = NumberLine(Number(0), (jump,) * count)
    return Method("repeated-adding", tr("Jump back from zero"), (step,), line, lots_note(count, each))


def by_way_of(easier: Iterable[Method], asked: Operation, title: str) -> list[Method]:
    """The easier question is worked out, and a last step answers the one that was asked."""
    return [each._replace(title=title, steps=(*each.steps, *steps_of(asked))) for each in easier]
