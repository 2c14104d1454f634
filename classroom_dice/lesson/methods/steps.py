"""From a plan to its method: a step for each operation, tinted to match the picture."""

from collections.abc import Iterator, Sequence

from classroom_dice.engine.core.expressions import TIMES, Expression, Operation, value
from classroom_dice.lesson.methods.method import Equation, Method, Number
from classroom_dice.lesson.methods.pictures import Path, Tints, picture_of
from classroom_dice.lesson.methods.plan import Plan


def method_of(plan: Plan) -> Method:
    picture, tints = (plan.picture, {}) if plan.picture else picture_of(plan)
    last = list(_steps(plan.last, tints))
    earlier = steps_of(*plan.earlier)
    if plan.last.operator == TIMES:
        earlier = _linked(earlier, last[0])
    return Method(plan.kind, plan.title, (*earlier, *last), picture, plan.note)


def steps_of(*operations: Operation) -> tuple[Equation, ...]:
    """With no tints."""
    return tuple(step for operation in operations for step in _steps(operation, {}))


def _linked(earlier: Sequence[Equation], last: Equation) -> tuple[Equation, ...]:
    """A result takes the tint that it has in the last step, so that the eye can follow it."""
    waiting = {term.value: term for term in last.terms}
    linked = [step._replace(result=waiting.pop(step.result.value, step.result)) for step in earlier[::-1]]
    return tuple(linked[::-1])


def _steps(working: Expression, tints: Tints, path: Path = ()) -> Iterator[Equation]:
    if isinstance(working, Operation):
        for at, term in enumerate(working.terms):
            yield from _steps(term, tints, (*path, at))
        terms = (Number(value(term), tints.get((*path, at))) for at, term in enumerate(working.terms))
        yield Equation(working.operator, tuple(terms), Number(value(working), tints.get(path)))
