"""A fraction of an amount, on a bar: find one part, and then as many as are wanted."""

from classroom_dice.lesson.methods.method import Bar, Method, Number, Statement
from classroom_dice.messages import number, tr, tr_count


def method(top: int, bottom: int, whole: int) -> Method:
    """The bottom number goes into the whole exactly."""
    part, amount = Number(whole // bottom, 2), Number(whole // bottom * top, 2 if top == 1 else 1)
    statements = (
        Statement((Number(whole, 0), "÷", Number(bottom), "=", part)),
        *([Statement((Number(top), "×", part, "=", amount))] if top > 1 else []),
    )
    title = tr_count("Split into {count} equal part", "Split into {count} equal parts", bottom)
    note = tr("Then take {wanted} of them.", wanted=number(top)) if top > 1 else ""
    return Method(
        "fraction-bar",
        title,
        (),
        Bar(Number(whole, 0), bottom, part, top, amount),
        note,
        statements=statements,
    )
