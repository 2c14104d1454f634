"""Seeing how many at a glance."""

from collections.abc import Iterator

from classroom_dice.engine.core.dice import numbered
from classroom_dice.engine.core.expressions import PLUS, combine, leaves
from classroom_dice.lesson.methods.hints import Hints
from classroom_dice.lesson.methods.method import Counters, Equation, Method, Number
from classroom_dice.lesson.questions.facts import Fact, Form
from classroom_dice.lesson.topics.topic import Level, Topic
from classroom_dice.messages import tr, tr_later

_SEEN_AS = {1: (1,), 2: (1, 1), 3: (2, 1), 4: (2, 2), 5: (4, 1)}  # the groups in a die's spots


def _spots(*faces: int) -> Fact:
    return Fact(Form.COUNT, sum(faces), combine(PLUS, faces))


def _hints(fact: Fact) -> Hints:
    yield tr("Look again."), []
    yield tr("Touch each spot, and count."), []


def _methods(fact: Fact) -> Iterator[Method]:
    faces = tuple(map(int, leaves(fact.formula)))
    parts, total = faces if faces[1:] else _SEEN_AS[faces[0]], sum(faces)
    terms = tuple(Number(part, tint) for tint, part in enumerate(parts))
    steps = (Equation(PLUS, terms, Number(total)),) if parts[1:] else ()
    spaces = (10 if total <= 10 else 20) if faces[1:] else 5
    yield Method("subitise", tr("See the parts") if steps else tr("Just one"), steps, Counters(parts, spaces))


def _for_pairs(level: Level, fact: Fact) -> Iterator[str]:
    yield tr("Let your partner peep, then cover the spots.")
    yield tr("Can they say how many?")


TOPIC = Topic(
    rules=(tr_later("Look at the spots before they hide."), tr_later("Show how many on your fingers.")),
    levels=(
        Level(tr_later("One die"), ((1, 2, 3, 4, 5, 5),), _spots, flash=3),  # A cube, so that it has spots.
        Level(tr_later("Two dice, to 6"), (numbered(3), numbered(3)), _spots, flash=2),
        Level(tr_later("Two dice, to 12"), (numbered(6), numbered(6)), _spots, flash=1.5),
    ),
    asks=lambda fact: tr("How many?"),
    hints=_hints,
    methods=_methods,
    for_pairs=_for_pairs,
)
