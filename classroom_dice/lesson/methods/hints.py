"""A first step for a class that is stuck. It never shows the answer."""

from classroom_dice.engine.core.expressions import PLUS, Expression, Operator, value
from classroom_dice.lesson.methods.choosing import methods_for
from classroom_dice.lesson.methods.method import Step
from classroom_dice.messages import number


def hint(working: Expression) -> str:
    if isinstance(working, int):
        return "Look carefully at the die."
    method, answer = methods_for(working)[0], value(working)
    steps = method.steps
    if method.kind == "near-doubles":  # One of its first step's numbers is on no die.
        return f"Use the double {_joined(PLUS, _active(steps[0]))} to help."
    if answer == 0:
        return _about_nothing(steps[-1])
    step = next((step for step in steps if len(_active(step)) > 1), None)
    if step is None or answer in _active(step):
        return _about_no_change(steps[-1])
    if step.result.value == answer:
        return _in_words(step.operator, _active(step))
    return f"Start with {_joined(step.operator, _active(step))} = {number(step.result.value)}."


def _active(step: Step) -> list[int]:
    """The terms that change anything."""
    return [term.value for term in step.terms if term.value != (0 if step.operator == PLUS else 1)]


def _joined(sign: Operator, terms: list[int]) -> str:
    return f" {sign} ".join(map(number, terms))


def _about_nothing(step: Step) -> str:
    return "Is there anything to add?" if step.operator == PLUS else "Think of groups with nothing in them."


def _about_no_change(step: Step) -> str:
    return "Adding zero changes nothing." if step.operator == PLUS else "Multiplying by one changes nothing."


def _in_words(sign: Operator, terms: list[int]) -> str:
    if len(terms) > 2:
        return f"Start with {_joined(sign, terms[:2])}."
    small, large = sorted(terms)
    if small == large if sign == PLUS else small == 2:
        return f"Think of double {number(large)}."
    return _counting_on(large, small) if sign == PLUS else _counting_in_steps(large, small)


def _counting_on(start: int, added: int) -> str:
    if added in range(10, 100, 10):
        return f"Start at {number(start)} and count on in tens."
    return f"Start at {number(start)} and count on {number(added)}."


def _counting_in_steps(large: int, small: int) -> str:
    if 10 in (large, small):
        return f"Think of {number(large * small // 10)} tens."
    stride, count = (large, small) if large == 5 or large > 10 else (small, large)
    return f"Count in {number(stride)}s, {number(count)} times."
