"""Quick-fire topics. Each is the `TOPIC` of a module here, with a line in `engine.rules.topics`."""

from functools import lru_cache
from importlib import import_module
from itertools import product
from random import Random

from classroom_dice.engine.core.dice import Faces
from classroom_dice.engine.core.events import Posed
from classroom_dice.engine.core.expressions import Expression, filled, written
from classroom_dice.engine.rules.rules import Rules, options_in_use
from classroom_dice.engine.rules.topics import STAGES
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.lesson.questions.facts import GAP, Fact, Form, numbers_in
from classroom_dice.lesson.questions.questions import Kind, Question
from classroom_dice.lesson.topics.topic import Level, Topic


def topic_named(id: str) -> Topic:
    topic: Topic = import_module(f"{__name__}.{id.replace('-', '_')}").TOPIC
    return topic


def topic_of(rules: Rules) -> Topic:
    return topic_named(STAGES[rules.focus].topic)


def level_of(rules: Rules) -> Level:
    """In a topic that takes `faces`, they are those of its first die."""
    level = topic_of(rules).levels[STAGES[rules.focus].level - 1]
    own = rules.faces and "faces" in options_in_use(rules)
    return level._replace(dice=(rules.faces, *level.dice[1:])) if own else level


@lru_cache(8)
def rolls_of(level: Level) -> dict[Fact, list[Faces]]:
    """Every question, with the rolls that make it."""
    rolls: dict[Fact, list[Faces]] = {}
    for faces in product(*map(dict.fromkeys, level.dice)):
        if fact := level.fact(*faces):
            rolls.setdefault(fact, []).append(faces)
    return rolls


def dealt(rules: Rules, seed: int, done: int) -> Posed:
    """The next question. All come once before any comes again, and none comes twice running."""
    rolls, random = rolls_of(level_of(rules)), Random(seed)
    order: list[Fact] = []
    while len(order) <= done:
        pack = random.sample(list(rolls), len(rolls))
        order += pack[::-1] if pack[:1] == order[-1:] else pack
    return Posed(written(_working(order[done])), Random(f"{seed}/{done}").choice(rolls[order[done]]))


def question_in(turn: Turn) -> Question | None:
    """None unless the turn is a roll of a topic's dice."""
    if turn.rules.focus not in STAGES or not turn.rolls:
        return None
    level, dice = level_of(turn.rules), turn.rolls[0]
    if len(dice) != len(level.dice) or any(
        die.face not in own for die, own in zip(dice, level.dice, strict=True)
    ):
        return None
    if (fact := level.fact(*(die.face for die in dice))) is None:
        return None
    id = STAGES[turn.rules.focus].topic
    asks = topic_named(id).asks(fact)
    return Question(
        Kind.SUM,
        fact,
        working=_working(fact),
        dice=dice,
        asks=asks,
        topic=id,
        signs=level.signs,
        flash=level.flash,
    )


def _working(fact: Fact) -> Expression:
    """Just the answer, where +, − and × can't say how it is reached."""
    answer = numbers_in(fact.answer)[0]
    return (
        filled(fact.formula, {GAP: answer}) if fact.form in (Form.SUM, Form.MISSING, Form.COUNT) else answer
    )
