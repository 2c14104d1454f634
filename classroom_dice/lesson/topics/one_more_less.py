"""One more and one less, and later ten more and ten less. The last die says which."""

from collections.abc import Iterator

from classroom_dice.engine.core.dice import numbered
from classroom_dice.engine.core.expressions import MINUS, PLUS, Operation, leaves
from classroom_dice.lesson.methods.hints import Hints
from classroom_dice.lesson.methods.method import Counters, Equation, Method, Number, NumberLine
from classroom_dice.lesson.questions.facts import Fact, Form, numbers_in
from classroom_dice.lesson.topics.topic import DIGITS, TENS, Level, Topic
from classroom_dice.messages import tr, tr_later

_NAMES = {
    1: tr_later("One more"),
    -1: tr_later("One less"),
    10: tr_later("Ten more"),
    -10: tr_later("Ten less"),
}
_ASKS = {
    1: tr_later("One more?"),
    -1: tr_later("One less?"),
    10: tr_later("Ten more?"),
    -10: tr_later("Ten less?"),
}


def _changed(*faces: int) -> Fact | None:
    start, change = sum(faces[:-1]), faces[-1]
    if start < abs(change) or start + change > (100 if abs(change) == 10 else 20):
        return None
    return Fact(Form.SUM, start + change, Operation(PLUS if change > 0 else MINUS, (start, abs(change))))


def _parts(fact: Fact) -> tuple[int, int]:
    """The start, and the change with its sign."""
    start = int(next(leaves(fact.formula)))
    return start, numbers_in(fact.answer)[0] - start


def _hints(fact: Fact) -> Hints:
    start, change = _parts(fact)
    if abs(change) == 10:
        yield tr("Only the tens change."), []
        yield tr("Put in one more ten.") if change > 0 else tr("Take one ten away."), []
    else:
        words = (
            tr_later("What comes after {start}?") if change > 0 else tr_later("What comes before {start}?")
        )
        yield tr(words, start=start), [start]
        yield tr("Count the counters."), []


def _counters(fact: Fact) -> Counters | None:
    start, change = _parts(fact)
    if abs(change) == 10:
        return None
    spaces = 10 if max(start, start + change) <= 10 else 20
    return Counters((start, 1), spaces) if change > 0 else Counters((start - 1, 1), spaces, crossed_out=1)


def _methods(fact: Fact) -> Iterator[Method]:
    start, change = _parts(fact)
    first, title = Number(start, 0), tr(_NAMES[change])
    step = Equation(PLUS if change > 0 else MINUS, (first, Number(abs(change), 1)), Number(start + change))
    if counters := _counters(fact):
        yield Method("counters", title, (step,), counters)
    yield Method("jump", title, (step,), NumberLine(first, (Number(change, 1),), abs(change)))


def _for_pairs(level: Level, fact: Fact) -> Iterator[str]:
    yield from map(tr, TOPIC.rules)
    yield tr("Say the new number.")


TOPIC = Topic(
    rules=(tr_later("Say the number."), tr_later("The last die says more or less.")),
    levels=(
        Level(tr_later("Small numbers"), (numbered(6), (1, -1)), _changed, signed=True),
        Level(tr_later("Up to 20"), (numbered(20), (1, -1)), _changed, signed=True),
        Level(tr_later("Ten more, ten less"), (TENS, DIGITS, (10, -10)), _changed, signed=True),
    ),
    asks=lambda fact: tr(_ASKS[_parts(fact)[1]]),
    hints=_hints,
    methods=_methods,
    clue=_counters,
    for_pairs=_for_pairs,
)
