"""From a working to its methods: the best for each portion in turn, then other ways to do the last."""

from collections.abc import Iterator, Sequence

from classroom_dice.engine.core.expressions import PLUS, TIMES, Expression, Operation, value
from classroom_dice.lesson.methods import adding, multiplying
from classroom_dice.lesson.methods.method import Equation, Method
from classroom_dice.lesson.methods.portions import Portion, portions_of
from classroom_dice.lesson.methods.steps import method_of, steps_of
from classroom_dice.messages import cached

MOST = 4  # ways to do the last portion
_DETOUR = 2  # how many steps longer than the best way another may be
_PLANS = {PLUS: adding.plans, TIMES: multiplying.plans}


@cached(256)
def methods_for(working: Expression) -> tuple[Method, ...]:
    """The best way first, as one method a portion. A bare number has nothing to work out."""
    if isinstance(working, int):
        return ()
    *earlier, last = portions = list(portions_of(working))
    lead_up = _lead_up(working, earlier)
    best, *others = (_among(portions, len(earlier), each, (*lead_up, *each.steps)) for each in last.methods)
    first = [
        _among(portions, at, each.methods[0], best.in_full)
        for at, each in enumerate(earlier)
        if not each.bonus
    ]
    return (*first, *_distinct(best, [*map(method_of, multiplying.each_part(working)), *others]))


def _among(portions: Sequence[Portion], at: int, method: Method, in_full: tuple[Equation, ...]) -> Method:
    """One portion's method between the others, so that every card leads from the dice to the score."""
    return method._replace(
        steps=(*_aside(portions[:at]), *method.steps, *_aside(portions[at + 1 :])),
        portion=sum(not each.bonus for each in portions[:at]),
        portions=sum(not each.bonus for each in portions),
        in_full=in_full,
    )


def _aside(portions: Sequence[Portion]) -> Iterator[Equation]:
    return (step._replace(aside=True) for each in portions for step in steps_of(each.operation))


def _distinct(best: Method, others: Sequence[Method]) -> list[Method]:
    distinct = {_gist(best): best}
    for method in others:
        if len(method.steps) <= len(best.steps) + _DETOUR:
            distinct.setdefault(_gist(method), method)
    return list(distinct.values())[:MOST]


def _gist(method: Method) -> object:
    """Turning 5 × 2 into 2 × 5 does not make another way."""
    steps = method.steps
    return tuple(sorted((step.operator.sign, *sorted(term.value for term in step.terms)) for step in steps))


def _lead_up(working: Operation, earlier: Sequence[Portion]) -> tuple[Equation, ...]:
    """The written steps before the last portion. Exported files give those of sums and products briefly."""
    if earlier and _only_adds_and_multiplies(working):
        return steps_of(*_inside(working))
    return tuple(step for portion in earlier for step in portion.methods[0].steps)


def _only_adds_and_multiplies(working: Expression) -> bool:
    if isinstance(working, int):
        return working >= 0
    return working.operator in _PLANS and all(map(_only_adds_and_multiplies, working.terms))


def _inside(working: Operation) -> list[Operation]:
    return [each for term in working.terms if isinstance(term, Operation) for each in _briefly(term)]


def _briefly(working: Operation) -> list[Operation]:
    """By a plan that needs no splitting explained."""
    terms = tuple(map(value, working.terms))
    if len(terms) == 2:
        return [*_inside(working), Operation(working.operator, terms)]
    plans = _PLANS[working.operator](terms)
    plan = next((plan for plan in plans if not plan.note and plan.kind != "split"), plans[0])
    return [*_inside(working), *plan.earlier, plan.last]
