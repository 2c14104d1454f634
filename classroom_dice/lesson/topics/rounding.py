"""Rounding the number that some digit dice make."""

from collections.abc import Iterator
from functools import partial, reduce
from typing import TYPE_CHECKING

from classroom_dice.lesson.questions.facts import Fact, Form, rounded
from classroom_dice.lesson.topics.topic import DIGITS, Level, Topic
from classroom_dice.messages import number, tr, tr_later

if TYPE_CHECKING:
    from classroom_dice.lesson.methods import Method

# One for each place, since many languages name the place in a word.
_TASKS = {
    10: tr_later("Round to the nearest 10."),
    100: tr_later("Round to the nearest 100."),
    1000: tr_later("Round to the nearest 1000."),
}
_FIRST_HINTS = {
    10: tr_later("Which two tens is it between? Look at the ones digit."),
    100: tr_later("Which two hundreds is it between? Look at the tens digit."),
    1000: tr_later("Which two thousands is it between? Look at the hundreds digit."),
}


def _to_the_nearest(unit: int, *digits: int) -> Fact | None:
    """An answer that is the unit itself would be given away by the question."""
    exact = reduce(lambda so_far, digit: 10 * so_far + digit, digits)
    if digits[0] == 0 or exact % unit == 0 or rounded(exact, unit) == unit:
        return None
    return Fact(Form.ROUND, rounded(exact, unit), numbers=(exact, unit))


def asks(fact: Fact) -> str:
    return tr(_TASKS[fact.numbers[1]])


def _hints(fact: Fact) -> Iterator[tuple[str, list[int]]]:
    exact, unit = fact.numbers
    halfway = exact - exact % unit + unit // 2
    yield tr(_FIRST_HINTS[unit]), []
    if exact == halfway:
        yield tr("It is exactly halfway, and halfway rounds up."), []
    else:
        values = {"unit": number(unit), "half": number(halfway)}
        yield tr("For the nearest {unit}, halfway is {half}. Which side is it on?", **values), [unit, halfway]


def _methods(fact: Fact) -> list["Method"]:
    from classroom_dice.lesson.methods.topics import rounding  # The first frame does without the methods.

    return [rounding.method(*fact.numbers)]


def _for_pairs(level: Level, fact: Fact) -> Iterator[str]:
    yield tr("The dice are the digits of a number.")
    yield asks(fact)
    yield tr("Halfway rounds up.")


TOPIC = Topic(
    rules=(
        tr_later("The dice are the digits of a number."),
        tr_later("Find the nearest round number. Halfway rounds up."),
    ),
    levels=(
        Level(tr_later("Nearest 10"), (DIGITS,) * 3, partial(_to_the_nearest, 10)),
        Level(tr_later("Nearest 100"), (DIGITS,) * 3, partial(_to_the_nearest, 100)),
        Level(tr_later("Nearest 1000"), (DIGITS,) * 4, partial(_to_the_nearest, 1000)),
    ),
    asks=asks,
    hints=_hints,
    methods=_methods,
    for_pairs=_for_pairs,
)
