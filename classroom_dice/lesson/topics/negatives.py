"""Up and down through zero. The first die says where to start, and the second how far to go."""

from collections.abc import Iterator

from classroom_dice.engine.core.dice import Faces, numbered
from classroom_dice.engine.core.expressions import MINUS, PLUS, Operation, filled, value
from classroom_dice.lesson.questions.facts import Fact, Form
from classroom_dice.lesson.topics.topic import Level, Topic
from classroom_dice.messages import number, tr, tr_later


def _either_way(low: int, high: int) -> Faces:
    return *range(-high, -low + 1), *range(low, high + 1)


def _move(start: int, change: int) -> Fact | None:
    """Some of it is below zero. The answer is not the size of a die, which a hint would have to name."""
    end = start + change
    if min(start, end) >= 0 or abs(end) in (abs(start), abs(change)):
        return None
    return Fact(Form.SUM, end, Operation(PLUS if change > 0 else MINUS, (start, abs(change))))


def _through_zero(start: int, change: int) -> Fact | None:
    return _move(start, change) if start * (start + change) < 0 else None


def _hints(fact: Fact) -> Iterator[tuple[str, list[int]]]:
    working = filled(fact.formula, {})
    assert isinstance(working, Operation)
    start, amount = map(value, working.terms)
    values = {"start": number(start), "amount": number(amount), "gap": number(abs(start))}
    if working.operator == PLUS:
        yield tr("Start at {start} on a number line, and go up {amount}.", **values), [start, amount]
    else:
        yield tr("Start at {start} on a number line, and go down {amount}.", **values), [start, amount]
    if start * value(working) < 0:
        yield (
            tr("Going {gap} takes you to zero. How much of the {amount} is left?", **values),
            [start, amount],
        )
    elif working.operator == PLUS:
        yield tr("You go towards zero. Do you get there?"), []
    else:
        yield tr("You start below zero, and go further below it."), []


def _for_pairs(level: Level, fact: Fact) -> Iterator[str]:
    yield tr("Start at the first die.")
    yield (
        tr("Go down by the second. You may go below zero.")
        if min(level.dice[1]) > 0
        else tr("Go up or down by the second. You may go below zero.")
    )


TOPIC = Topic(
    rules=(
        tr_later("Start at the first die."),
        tr_later("Go up or down by the second. You may go below zero."),
    ),
    levels=(
        Level(
            tr_later("Down past zero"),
            (numbered(6), numbered(10)),
            lambda start, down: _through_zero(start, -down),
            signs="-",
        ),
        Level(tr_later("Up and down"), (_either_way(1, 6), _either_way(1, 10)), _through_zero, signs="-"),
        Level(tr_later("Longer jumps"), (_either_way(1, 10), _either_way(6, 15)), _move, signs="-"),
    ),
    asks=lambda fact: tr("Where do you land?"),
    hints=_hints,
    for_pairs=_for_pairs,
)
