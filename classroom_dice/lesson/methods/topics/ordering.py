"""The order of operations: a card for each operation, which is marked in what is left of the sum."""

from collections.abc import Iterator

from classroom_dice.engine.core.expressions import (
    TIMES,
    Expression,
    Formula,
    OpenOperation,
    Operation,
    filled,
    value,
    written,
)
from classroom_dice.lesson.methods.method import Marked, Method, Number
from classroom_dice.lesson.methods.steps import steps_of
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import tr

_HOLE = "@"  # stands where an operation has been lifted out


class Move(NamedTuple):
    """One operation on two numbers, and where it stands in the sum."""

    operation: Operation
    marked: Marked
    rest: Expression  # the sum once it is done

    @property
    def brackets(self) -> int:
        """How many it is inside."""
        opening = self.marked.before + self.marked.operation[0]
        return opening.count("(") - opening.count(")")


def moves(working: Expression) -> Iterator[Move]:
    """Brackets first, then multiplying, and otherwise from left to right. No number is below zero."""
    while isinstance(working, Operation):
        ready = [_move(working, *each) for each in _ready(working)]
        move = max(ready, key=lambda each: (each.brackets, each.operation.operator.binding))
        yield move
        working = move.rest


def methods(working: Expression) -> tuple[Method, ...]:
    found = list(moves(working))
    steps = steps_of(*(move.operation for move in found))
    return tuple(
        Method(
            "order",
            _why(move),
            tuple(
                step._replace(result=move.marked.result) if other == at else step._replace(aside=True)
                for other, step in enumerate(steps)
            ),
            move.marked,
            portion=at,
            portions=len(found),
        )
        for at, move in enumerate(found)
    )


def _why(move: Move) -> str:
    around = move.marked.before + move.marked.after
    if not around:
        return tr("Finish the sum")
    if move.marked.operation.startswith("("):
        return tr("Brackets first")
    if move.brackets:
        return tr("Start inside the brackets")
    if move.operation.operator == TIMES and {"+", "−"} & set(around):
        return tr("Multiply before you add or take away")
    return tr("Work from left to right")


def _ready(working: Operation) -> Iterator[tuple[Operation, Formula]]:
    """From the left, each operation that has both its numbers, with the sum that is around it."""
    operator, terms = working
    if isinstance(terms[0], int) and isinstance(terms[1], int):
        yield (
            Operation(operator, terms[:2]),
            OpenOperation(operator, (_HOLE, *terms[2:])) if terms[2:] else _HOLE,
        )
    for at, term in enumerate(terms):
        if isinstance(term, Operation):
            for operation, around in _ready(term):
                yield operation, OpenOperation(operator, (*terms[:at], around, *terms[at + 1 :]))


def _move(working: Operation, operation: Operation, around: Formula) -> Move:
    before, after = written(around).split(_HOLE)
    inside = written(working).removeprefix(before).removesuffix(after)
    marked = Marked(before, inside, after, Number(value(operation), 0))
    return Move(operation, marked, filled(around, {_HOLE: value(operation)}))
