"""A fraction of an amount. Two dice make the fraction, and later a third gives the amount."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from classroom_dice.engine.core.dice import numbered
from classroom_dice.lesson.questions.facts import Fact, Form
from classroom_dice.lesson.topics.topic import Level, Topic
from classroom_dice.messages import number, tr, tr_count, tr_later

if TYPE_CHECKING:
    from classroom_dice.lesson.methods import Method

_LARGEST_PART = 12  # so that finding one part is a times-table fact
_SMALL, _LARGE = (10, 15, 18, 20, 24, 30), (24, 28, 32, 36, 40, 42, 45, 48, 56, 60, 63, 72)
_COLOURS = ("white", "white", "blue")


def _fraction_of(top: int, bottom: int, whole: int = 12) -> Fact | None:
    part, left = divmod(whole, bottom)
    if top >= bottom or left or part > _LARGEST_PART:
        return None
    return Fact(Form.FRACTION, top * part, numbers=(top, bottom, whole))


def _hints(fact: Fact) -> Iterator[tuple[str, list[int]]]:
    top, bottom, whole = fact.numbers
    words = tr_count(
        "Split {whole} into {count} equal part.",
        "Split {whole} into {count} equal parts.",
        bottom,
        whole=number(whole),
    )
    yield words, [whole, bottom]
    if top > 1:
        part = whole // bottom
        yield (
            tr("One part is {part}. You need {top} of them.", part=number(part), top=number(top)),
            [part, top],
        )
    else:
        yield tr("Work out {whole} ÷ {parts}.", whole=number(whole), parts=number(bottom)), [whole, bottom]
    yield tr("Draw a bar. The second die says how many equal parts it has."), []


def _methods(fact: Fact) -> list["Method"]:
    from classroom_dice.lesson.methods.topics import fractions  # The first frame does without the methods.

    return [fractions.method(*fact.numbers)]


def _for_pairs(level: Level, fact: Fact) -> Iterator[str]:
    yield tr("The white dice make a fraction, with the smaller on top.")
    yield (
        tr("Find that fraction of the blue die.")
        if level.colours
        else tr("Find that fraction of {whole}.", whole=number(fact.numbers[2]))
    )
    yield tr("Does it not share out equally? Roll again.")


TOPIC = Topic(
    rules=(
        tr_later("Two dice make a fraction, with the first on top."),
        tr_later("Find that fraction of the amount."),
    ),
    levels=(
        Level(tr_later("Of 12"), (numbered(6), numbered(6)), _fraction_of),
        Level(tr_later("Up to sixths"), (numbered(6), numbered(6), _SMALL), _fraction_of, colours=_COLOURS),
        Level(tr_later("Up to tenths"), (numbered(10), numbered(10), _LARGE), _fraction_of, colours=_COLOURS),
    ),
    asks=lambda fact: tr("What is that fraction of {whole}?", whole=number(fact.numbers[2])),
    hints=_hints,
    methods=_methods,
    for_pairs=_for_pairs,
)
