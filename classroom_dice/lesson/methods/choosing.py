"""From a working to its methods: what is nested comes first, then each plan for what is left."""

from collections.abc import Iterator
from functools import lru_cache

from classroom_dice.engine.core.expressions import PLUS, TIMES, Expression, Operation, value, written
from classroom_dice.lesson.methods import adding, multiplying
from classroom_dice.lesson.methods.method import Method, Number, Step
from classroom_dice.lesson.methods.pictures import Path, Tints, picture_of
from classroom_dice.lesson.methods.plan import Plan

MOST = 4
_DETOUR = 2  # how many steps longer than the best way another may be


@lru_cache(maxsize=256)
def methods_for(working: Expression) -> tuple[Method, ...]:
    """The best way first. A bare number has nothing to work out."""
    if isinstance(working, int):
        return ()
    best, *others = map(_method, _plans(working))
    distinct = {_gist(best): best}
    for method in others:
        if len(method.steps) <= len(best.steps) + _DETOUR:
            distinct.setdefault(_gist(method), method)
    return tuple(distinct.values())[:MOST]


def _gist(method: Method) -> object:
    """Turning 5 × 2 into 2 × 5 does not make another way."""
    return tuple(sorted((step.operator, *sorted(term.value for term in step.terms)) for step in method.steps))


def _plans(working: Operation) -> list[Plan]:
    way = adding if working.operator == PLUS else multiplying
    nested = _nested(working)
    best, *others = (
        plan._replace(earlier=nested + plan.earlier) for plan in way.plans([*map(value, working.terms)])
    )
    if "(" in written(working) and value(working):
        best = best._replace(kind="brackets-first", title="Brackets first")
    return [best, *(multiplying.each_part(working) if working.operator == TIMES else ()), *others]


def _nested(working: Operation) -> tuple[Operation, ...]:
    return tuple(stage for term in working.terms if isinstance(term, Operation) for stage in _briefly(term))


def _briefly(working: Operation) -> tuple[Operation, ...]:
    """The picture is not of these steps, so they keep to plans that need no splitting explained."""
    if len(working.terms) == 2:
        return (*_nested(working), Operation(working.operator, tuple(map(value, working.terms))))
    plans = _plans(working)
    plan = next((plan for plan in plans if not plan.note and plan.kind != "split"), plans[0])
    return (*plan.earlier, plan.last)


def _method(plan: Plan) -> Method:
    picture, tints = picture_of(plan)
    last = list(_steps(plan.last, tints))
    earlier = [step for stage in plan.earlier for step in _steps(stage, {})]
    if earlier and plan.last.operator == TIMES:
        earlier = _linked(earlier, last[0])
    return Method(plan.kind, plan.title, (*earlier, *last), picture, plan.note)


def _linked(earlier: list[Step], last: Step) -> list[Step]:
    """A result takes the tint that it has in the last step, so that the eye can follow it."""
    waiting = {term.value: term for term in last.terms}
    return [step._replace(result=waiting.pop(step.result.value, step.result)) for step in earlier[::-1]][::-1]


def _steps(working: Expression, tints: Tints, path: Path = ()) -> Iterator[Step]:
    if isinstance(working, Operation):
        for at, term in enumerate(working.terms):
            yield from _steps(term, tints, (*path, at))
        terms = (Number(value(term), tints.get((*path, at))) for at, term in enumerate(working.terms))
        yield Step(working.operator, tuple(terms), Number(value(working), tints.get(path)))
