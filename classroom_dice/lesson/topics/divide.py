"""Division facts, and then remainders. Two dice make the number to divide, so none shows the answer."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from classroom_dice.lesson.questions.facts import Fact, Form, WithRemainder, with_remainder
from classroom_dice.lesson.topics.topic import DIGITS, TENS, Level, Topic
from classroom_dice.messages import number, tr, tr_later

if TYPE_CHECKING:
    from classroom_dice.lesson.methods import Method

_COLOURS = ("white", "white", "blue")


def _division(tens: int, ones: int, divisor: int, remainders: bool = False) -> Fact | None:
    times, left = divmod(tens + ones, divisor)
    if bool(left) != remainders or not 2 <= times <= (10 if remainders else 12):
        return None
    return Fact(Form.DIVIDE, with_remainder(times, left), numbers=(tens + ones, divisor))


def _asks(fact: Fact) -> str:
    whole, divisor = map(number, fact.numbers)
    if isinstance(fact.answer, WithRemainder):
        return tr("How many {divisor}s in {whole}? What is left over?", divisor=divisor, whole=whole)
    return tr("How many {divisor}s make {whole}?", divisor=divisor, whole=whole)


def _hints(fact: Fact) -> Iterator[tuple[str, list[int]]]:
    whole, divisor = fact.numbers
    values = {"whole": number(whole), "divisor": number(divisor)}
    if left := whole % divisor:
        yield tr("Count in {divisor}s, as near to {whole} as you can.", **values), [whole, divisor]
        fits = whole - left
        yield tr("You can reach {fits}. How many groups, and what is left?", fits=number(fits)), [fits]
        yield tr("Make equal groups, and see what is left over."), []
    else:
        yield tr("What times {divisor} makes {whole}?", **values), [whole, divisor]
        yield tr("Count in {divisor}s up to {whole}, with a finger for each.", **values), [whole, divisor]
        yield tr("Think of the times table. Draw equal groups."), []


def _methods(fact: Fact) -> tuple["Method", ...]:
    from classroom_dice.lesson.methods.topics import dividing  # The first frame does without the methods.

    return dividing.methods(*fact.numbers)


def _for_pairs(level: Level, fact: Fact) -> Iterator[str]:
    yield from map(tr, TOPIC.rules)
    yield tr("Say what is left over.") if level.signs else tr("Is something left over? Roll again.")


TOPIC = Topic(
    rules=(tr_later("The white dice make a number."), tr_later("Divide it by the blue die.")),
    levels=(
        Level(tr_later("By 2, 5 and 10"), (TENS, DIGITS, (2, 5, 10)), _division, colours=_COLOURS),
        Level(tr_later("Harder tables"), (TENS, DIGITS, (3, 4, 6, 7, 8, 9)), _division, colours=_COLOURS),
        Level(
            tr_later("Remainders"),
            (TENS, DIGITS, tuple(range(2, 10))),
            partial(_division, remainders=True),
            signs="r",
            colours=_COLOURS,
        ),
    ),
    asks=_asks,
    hints=_hints,
    methods=_methods,
    for_pairs=_for_pairs,
)
