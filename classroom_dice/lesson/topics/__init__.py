"""Quick-fire topics. Each is the `TOPIC` of a module here, with a line in `engine.rules.topics`."""

from functools import lru_cache
from importlib import import_module
from itertools import product
from random import Random

from classroom_dice.engine.core.dice import SIDES, WHITE, Faces, described, numbered
from classroom_dice.engine.core.events import Posed
from classroom_dice.engine.core.expressions import written
from classroom_dice.engine.rules.rules import Rules, options_in_use
from classroom_dice.engine.rules.topics import TOPIC_LEVELS
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.lesson.questions.facts import Fact, working_of
from classroom_dice.lesson.questions.questions import Kind, Question
from classroom_dice.lesson.topics.topic import DIGITS, TENS, Level, Topic
from classroom_dice.lesson.wording.phrases import listed
from classroom_dice.messages import number, tr, tr_count, tr_later

_A_DIE = {
    WHITE: tr_later("a die ({faces})"),
    "blue": tr_later("a blue die ({faces})"),
    "yellow": tr_later("a yellow die ({faces})"),
}


def topic_named(id: str) -> Topic:
    topic: Topic = import_module(f"{__name__}.{id.replace('-', '_')}").TOPIC
    return topic


def topic_of(rules: Rules) -> Topic:
    return topic_named(TOPIC_LEVELS[rules.focus].topic)


def level_of(rules: Rules) -> Level:
    """In a topic that takes `faces`, they are those of its first die."""
    level = topic_of(rules).levels[TOPIC_LEVELS[rules.focus].level - 1]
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
    return Posed(written(working_of(order[done])), Random(f"{seed}/{done}").choice(rolls[order[done]]))


def question_in(turn: Turn) -> Question | None:
    """None unless the turn is a roll of a topic's dice."""
    if turn.rules.focus not in TOPIC_LEVELS or not turn.rolls:
        return None
    level, dice = level_of(turn.rules), turn.rolls[0]
    if len(dice) != len(level.dice) or any(
        die.face not in own for die, own in zip(dice, level.dice, strict=True)
    ):
        return None
    if (fact := level.fact(*(die.face for die in dice))) is None:
        return None
    id = TOPIC_LEVELS[turn.rules.focus].topic
    asks = topic_named(id).asks(fact)
    return Question(
        Kind.SUM,
        fact,
        working=working_of(fact),
        dice=dice,
        asks=asks,
        topic=id,
        signs=level.signs,
        flash=level.flash,
    )


def rolling(level: Level) -> str:
    """What pairs roll, and what to do if the classroom has no such dice."""
    dice = list(zip(map(_numbered, level.dice), level.colours or (WHITE,) * len(level.dice), strict=True))
    if len(set(dice)) == 1:
        roll = tr_count(
            "Roll {count} die numbered {faces}.",
            "Roll {count} dice numbered {faces}.",
            len(dice),
            faces=dice[0][0],
        )
    else:
        roll = tr("Roll {dice}.", dice=listed(tr(_A_DIE[colour], faces=faces) for faces, colour in dice))
    unusual = {tuple(sorted(set(faces))) for faces in level.dice} - {*map(numbered, SIDES), DIGITS, TENS}
    if not unusual:
        return roll
    smaller = unusual <= {numbered(3), numbered(5)}
    return " ".join((roll, tr("Too big? Roll it again.") if smaller else tr("Number cards will do too.")))


def _numbered(faces: Faces) -> str:
    if len(faces) > 3 and faces == tuple(range(faces[0], faces[-1] + 1, 10)):
        return tr("{low} to {high} in tens", low=number(faces[0]), high=number(faces[-1]))
    if min(faces) < 0 and {-face for face in faces} == set(faces):
        return tr("+ or − {faces}", faces=described(tuple(map(abs, faces))))
    return described(faces)
