"""Rounding on a number line: find the round numbers on each side, and compare with halfway."""

from classroom_dice.lesson.methods.method import Between, Method, Number, Statement
from classroom_dice.lesson.questions.facts import rounded
from classroom_dice.messages import tr


def method(exact: int, unit: int) -> Method:
    """For a number that is not round already."""
    low = exact - exact % unit
    line = Between(low, low + unit, Number(exact, 0), Number(rounded(exact, unit), 1))
    statements = []
    if exact < line.halfway:
        title = tr("Less than halfway, so round down")
        statements.append(Statement((line.exact, "<", Number(line.halfway))))
    elif exact > line.halfway:
        title = tr("More than halfway, so round up")
        statements.append(Statement((line.exact, ">", Number(line.halfway))))
    else:
        title = tr("Exactly halfway, so round up")
    statements.append(Statement((line.exact, "≈", line.nearest)))
    return Method("rounding", title, (), line, statements=tuple(statements))
