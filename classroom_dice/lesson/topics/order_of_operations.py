"""Three or four dice with mixed signs, and later brackets."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from classroom_dice.engine.core.dice import numbered
from classroom_dice.engine.core.expressions import (
    TIMES,
    Expression,
    Formula,
    equation,
    filled,
    value,
    written,
)
from classroom_dice.engine.core.parsing import LETTERS, parse
from classroom_dice.lesson.questions.facts import Fact, Form
from classroom_dice.lesson.topics.topic import Level, Topic
from classroom_dice.messages import number, tr, tr_later

if TYPE_CHECKING:
    from classroom_dice.lesson.methods import Method

_LARGEST = 100


def _level(label: str, dice: int, *shapes: str) -> Level:
    """The first die is larger, so that there is enough to take away from."""
    return Level(label, (numbered(12), *[numbered(6)] * (dice - 1)), partial(_sum, tuple(map(parse, shapes))))


def _sum(shapes: tuple[Formula, ...], *faces: int) -> Fact | None:
    """The roll picks the signs too, so the same dice always make the same question."""
    working = filled(shapes[sum(faces) % len(shapes)], dict(zip(LETTERS, faces, strict=False)))
    return (
        Fact(Form.SUM, value(working), working) if _suits(working) and value(working) not in faces else None
    )


def _suits(working: Expression) -> bool:
    """Every step is in range, and none multiplies by 1, where a wrong order would pass unnoticed."""
    if isinstance(working, int):
        return True
    by_one = working.operator == TIMES and 1 in map(value, working.terms)
    return not by_one and 0 < value(working) <= _LARGEST and all(map(_suits, working.terms))


def _hints(fact: Fact) -> Iterator[tuple[str, list[int]]]:
    from classroom_dice.lesson.methods.topics import ordering  # The first frame does without the methods.

    first = next(ordering.moves(filled(fact.formula, {})))
    if first.brackets:
        yield tr("Work out the brackets first."), []
    elif first.operation.operator == TIMES:
        yield tr("Multiply before you add or take away."), []
    else:
        yield tr("With only + and −, work from left to right."), []
    done, rest = equation(first.operation, number), written(first.rest, number)
    yield tr("{done}. Now work out {sum}.", done=done, sum=rest), [value(first.operation)]


def _methods(fact: Fact) -> tuple["Method", ...]:
    from classroom_dice.lesson.methods.topics import ordering  # The first frame does without the methods.

    return ordering.methods(filled(fact.formula, {}))


def _for_pairs(level: Level, fact: Fact) -> Iterator[str]:
    yield tr("Write a sum with all your dice, and a mix of +, − and ×.")
    yield " ".join(map(tr, TOPIC.rules))


TOPIC = Topic(
    rules=(
        tr_later("Work out any brackets first."),
        tr_later("Then multiply."),
        tr_later("Then add and take away, from left to right."),
    ),
    levels=(
        _level(tr_later("Mixed signs"), 3, "a - b × c", "a × b + c", "a - b + c", "a + b × c", "a + b × c"),
        _level(
            tr_later("Brackets"), 3, "(a + b) × c", "a × (b - c)", "a - (b + c)", "(a - b) × c", "a + b × c"
        ),
        _level(
            tr_later("Four dice"),
            4,
            *(
                "a × b - c × d",
                "a + b × c - d",
                "a - b + c × d",
                "(a - b) × (c + d)",
                "a + b × (c - d)",
                "a × b - (c + d)",
            ),
        ),
    ),
    asks=lambda fact: tr("Mind the order. What does it all make?"),
    hints=_hints,
    methods=_methods,
    for_pairs=_for_pairs,
)
