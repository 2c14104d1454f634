"""Ways to divide. A remainder is written as 58 = 7 × 8 + 2, since "58 ÷ 7 = 8 r 2" is not an equation."""

from classroom_dice.engine.core.expressions import MINUS, TIMES
from classroom_dice.lesson.methods.method import Array, EqualGroups, Equation, Method, Number, Statement
from classroom_dice.messages import number, tr, tr_count


def methods(whole: int, divisor: int) -> tuple[Method, ...]:
    """As a times fact, as grouping and as sharing."""
    times, left = divmod(whole, divisor)
    by, quotient, spare = Number(divisor, 0), Number(times, 2), Number(left, 1)  # The divisor is a blue die.
    steps = [Equation(TIMES, (by, quotient), Number(whole - left))]
    if left:
        steps.append(Equation(MINUS, (Number(whole), Number(whole - left)), spare))
        found = Statement((Number(whole), "=", by, "×", quotient, "+", spare))
    else:
        found = Statement((Number(whole), "÷", by, "=", quotient))
    ways = (
        (
            "times-fact",
            tr("Use a times fact"),
            Array((by,), (quotient,), left_over=spare if left else None),
            "",
        ),
        (
            "grouping",
            tr("Make groups of {size}", size=number(divisor)),
            EqualGroups(quotient, by, spare),
            tr("How many groups?"),
        ),
        (
            "sharing",
            tr_count("Share into {count} group", "Share into {count} groups", divisor),
            EqualGroups(by, quotient, spare),
            tr("How many in each?"),
        ),
    )
    return tuple(
        Method(kind, title, tuple(steps), picture, note, statements=(found,))
        for kind, title, picture, note in ways
    )
