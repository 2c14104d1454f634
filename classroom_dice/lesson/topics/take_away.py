"""Taking away, and the difference where the numbers are close. Its methods are those of any subtraction."""

from collections.abc import Iterator

from classroom_dice.engine.core.dice import numbered
from classroom_dice.engine.core.expressions import MINUS, Operation, leaves
from classroom_dice.lesson.methods.method import Counters
from classroom_dice.lesson.questions.facts import Fact, Form
from classroom_dice.lesson.topics.topic import DIGITS, TENS, Level, Topic
from classroom_dice.messages import tr, tr_later

_CLOSE = 3
_IN_FRAMES = 20


def _taken(start: int, amount: int) -> Fact | None:
    return Fact(Form.SUM, start - amount, Operation(MINUS, (start, amount))) if 0 < amount <= start else None


def _within_20(start: int, amount: int) -> Fact | None:
    return _taken(start, amount) if start > 10 else None


def _within_100(tens: int, ones: int, tens_taken: int, ones_taken: int) -> Fact | None:
    return (
        _taken(tens + ones, tens_taken + ones_taken)
        if tens + ones > _IN_FRAMES and tens >= tens_taken > 0
        else None
    )


def _asks(fact: Fact) -> str:
    start, amount = map(int, leaves(fact.formula))
    close = 0 < start - amount <= min(_CLOSE, amount - 1)
    return tr("What is the difference?") if close else tr("How many are left?")


def _clue(fact: Fact) -> Counters | None:
    start, amount = map(int, leaves(fact.formula))
    return Counters((start,), 10 if start <= 10 else 20, amount) if start <= _IN_FRAMES else None


def _for_pairs(level: Level, fact: Fact) -> Iterator[str]:
    yield from map(tr, TOPIC.rules)
    yield tr("Is yellow bigger? Roll again.")


TOPIC = Topic(
    rules=(
        tr_later("The blue and the yellow dice each make a number."),
        tr_later("Take yellow away from blue."),
    ),
    levels=(
        Level(tr_later("Within 10"), (numbered(10), numbered(10)), _taken, colours=("blue", "yellow")),
        Level(tr_later("Within 20"), (numbered(20), numbered(10)), _within_20, colours=("blue", "yellow")),
        Level(
            tr_later("Within 100"),
            (TENS, DIGITS, TENS, DIGITS),
            _within_100,
            colours=("blue", "blue", "yellow", "yellow"),
        ),
    ),
    asks=_asks,
    clue=_clue,
    for_pairs=_for_pairs,
)
