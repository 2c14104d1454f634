"""A first step for a class that is stuck. It never shows the answer, with or without its sign."""

from collections.abc import Iterator

from classroom_dice.engine.core.expressions import (
    MINUS,
    PLUS,
    TIMES,
    Expression,
    Operation,
    equation,
    value,
    written,
)
from classroom_dice.lesson.methods.method import Method
from classroom_dice.lesson.methods.plan import plus
from classroom_dice.lesson.methods.portions import Portion, portions_of
from classroom_dice.lesson.methods.steps import steps_of
from classroom_dice.messages import number, numerals, tr, tr_count

Hints = Iterator[tuple[str, list[int]]]  # the best first, each with the numbers that it shows


def hint(working: Expression) -> str:
    if isinstance(working, int):
        return tr("Look carefully at the die.")
    return first_safe(_hints(working), value(working))


def first_safe(hints: Hints, *answers: int) -> str:
    return next(words for words, shown in hints if not {*map(abs, answers)} & {*map(abs, shown)})


def _hints(working: Operation) -> Hints:
    portions = list(portions_of(working))
    first, *later = [portion for portion in portions if not _needs_no_work(portion)] or portions[-1:]
    opening, *rest = steps_of(first.operation)
    if later or rest or value(first.operation) != value(working):
        yield from _starting_with(opening.operation)
    else:
        yield from _OPERATORS[opening.operator](first.methods[0], [term.value for term in opening.terms])
    yield tr("Work it out step by step."), []


def _needs_no_work(portion: Portion) -> bool:
    by_rule = portion.methods[0].kind in ("zeros", "times-one", "times-zero")
    return by_rule and value(portion.operation) in portion.operation.terms


def _starting_with(operation: Operation) -> Hints:
    terms = [*map(value, operation.terms)]
    shown = [*terms, value(operation)]
    yield tr("Start with {sum}.", sum=equation(operation, numerals(shown))), shown
    if len(terms) > 2:
        operation = operation._replace(terms=operation.terms[:2])
    yield tr("Start with {sum}.", sum=written(operation, numerals(terms[:2]))), terms[:2]


def _first_step(method: Method, no_change: int) -> Operation | None:
    """The first that changes anything, without the terms that change nothing."""
    for step in method.steps:
        if len(terms := tuple(term.value for term in step.terms if term.value != no_change)) > 1:
            return Operation(step.operator, terms)
    return None


def _for_sum(method: Method, terms: list[int]) -> Hints:
    step = _first_step(method, 0)
    if not any(terms):
        yield tr("Is there anything to add?"), []
    elif step is None or terms.count(0) == len(terms) - 1:
        yield tr("Adding zero changes nothing."), []
    elif min(terms) < 0:
        yield from _adding_a_negative(*terms)
    elif method.kind == "near-doubles":  # One of its first step's numbers is on no die.
        yield tr("Use the double {sum} to help.", sum=written(step, number)), [value(step.terms[0])]
    elif value(step) != sum(terms) or len(step.terms) > 2:
        yield from _starting_with(step)
    elif step.operator == TIMES:
        yield from _times_fact(*sorted(map(value, step.terms)))
    else:
        small, large = sorted(map(value, step.terms))
        yield from _times_fact(2, large) if small == large else _counting_on(large, small)


def _adding_a_negative(start: int, added: int) -> Hints:
    if added < 0:
        yield (
            tr("Adding {negative} is taking away {amount}.", negative=number(added), amount=number(-added)),
            [added],
        )
        yield tr("Adding a negative takes away."), []
    if added > -start:
        yield from _starting_with(plus(start, -start))
    yield from _counting_on(start, added)
    yield tr("Count on along a number line."), []


def _counting_on(start: int, added: int) -> Hints:
    if added in range(10, 100, 10):
        yield tr("Start at {start} and count on in tens.", start=number(start)), [start]
    yield (
        tr("Start at {start} and count on {amount}.", start=number(start), amount=number(added)),
        [start, added],
    )


def _for_difference(method: Method, terms: list[int]) -> Hints:
    start, taken = terms
    if taken < 0:
        yield (
            tr("Taking away {negative} is adding {amount}.", negative=number(taken), amount=number(-taken)),
            [taken],
        )
        yield tr("Taking away a negative adds."), []
    elif taken == 0:
        yield tr("Is there anything to take away?"), []
    elif taken == start:
        yield tr("What is left when you take them all?"), []
    elif method.kind == "count-up":
        yield tr("Count up from {low} to {high}.", low=number(taken), high=number(start)), terms
    elif len(method.steps) > 1:
        yield from _starting_with(method.steps[0].operation)
    elif taken in range(10, 100, 10):
        yield tr("Start at {start} and count back in tens.", start=number(start)), [start]
    yield tr("Start at {start} and count back {amount}.", start=number(start), amount=number(taken)), terms
    yield tr("Count back along a number line."), []


def _for_product(method: Method, terms: list[int]) -> Hints:
    step = _first_step(method, 1)
    if 0 in terms:
        yield tr("Think of groups with nothing in them."), []
    elif min(terms) < 0:
        yield tr("Multiply first, then think about the sign."), []
    elif step is None:
        yield tr("Multiplying by one changes nothing."), [1]
        yield tr("Think of a single group."), []
    elif value(step) != method.steps[-1].result.value or len(step.terms) > 2:
        yield from _starting_with(step)
    else:
        yield from _times_fact(*sorted(map(value, step.terms)))


def _times_fact(small: int, large: int) -> Hints:
    if small == 2:
        yield tr("Think of double {number}.", number=number(large)), [large]
    elif 10 in (large, small):
        tens = large * small // 10
        yield tr_count("Think of {count} ten.", "Think of {count} tens.", tens), [tens]
    stride, count = (large, small) if large == 5 or large > 10 else (small, large)
    words = tr_count(
        "Count in {stride}s, {count} time.",
        "Count in {stride}s, {count} times.",
        count,
        stride=number(stride),
    )
    yield words, [stride, count]


_OPERATORS = {PLUS: _for_sum, MINUS: _for_difference, TIMES: _for_product}
