"""Number bonds: how many more make the whole?"""

from collections.abc import Iterator
from functools import partial

from classroom_dice.engine.core.dice import numbered
from classroom_dice.engine.core.expressions import PLUS, OpenOperation, leaves
from classroom_dice.lesson.methods.hints import Hints
from classroom_dice.lesson.methods.jumps import counting_up
from classroom_dice.lesson.methods.method import Counters, Equation, Method, Number, PartWhole
from classroom_dice.lesson.questions.facts import GAP, Fact, Form
from classroom_dice.lesson.topics.topic import DIGITS, TENS, Level, Topic
from classroom_dice.messages import tr, tr_later

_IN_FRAMES = 20


def _bond(whole: int, *faces: int) -> Fact | None:
    if not 0 < (part := sum(faces)) < whole:
        return None
    return Fact(Form.MISSING, whole - part, OpenOperation(PLUS, (part, GAP)), (whole,))


def _known(fact: Fact) -> tuple[int, int]:
    """The part that the dice show, and the whole."""
    return int(next(leaves(fact.formula))), fact.numbers[0]


def _hints(fact: Fact) -> Hints:
    part, whole = _known(fact)
    if whole <= _IN_FRAMES:
        yield tr("How many are empty?"), []
        yield tr("Touch each empty space, and count."), []
        return
    if part % 10 and part < 90:
        yield tr("Jump to the next ten first."), []
        ten = part + -part % 10
        yield tr("Jump to {ten}, then to {whole}. Add the jumps.", ten=ten, whole=whole), [ten, whole]
    else:
        yield tr("Count on in ones.") if part % 10 else tr("Count on in tens."), []


def _clue(fact: Fact) -> Counters | None:
    part, whole = _known(fact)
    return Counters((part,), whole) if whole <= _IN_FRAMES else None


def _methods(fact: Fact) -> Iterator[Method]:
    part, whole = _known(fact)
    step = Equation(PLUS, (Number(part, 0), Number(whole - part, 1)), Number(whole))
    model = Method("part-whole", tr("Part, part, whole"), (step,), PartWhole((part, whole - part)))
    yield from [model] if whole <= _IN_FRAMES else [counting_up(part, whole), model]


def _for_pairs(level: Level, fact: Fact) -> Iterator[str]:
    yield tr("The dice show one part. How many more make {whole}?", whole=fact.numbers[0])
    if sum(map(max, level.dice)) > fact.numbers[0]:
        yield tr("More than {whole}? Roll again.", whole=fact.numbers[0])


TOPIC = Topic(
    rules=(tr_later("The dice show one part."), tr_later("How many more make the whole?")),
    levels=(
        Level(tr_later("Make 5"), (numbered(6),), partial(_bond, 5)),
        Level(tr_later("Make 10"), (DIGITS,), partial(_bond, 10)),
        Level(tr_later("Make 20"), (numbered(20),), partial(_bond, 20)),
        Level(tr_later("Make 100"), (TENS, DIGITS), partial(_bond, 100)),
    ),
    asks=lambda fact: tr("Make {whole}", whole=fact.numbers[0]),
    hints=_hints,
    methods=_methods,
    clue=_clue,
    for_pairs=_for_pairs,
)
