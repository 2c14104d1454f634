"""Today's practice: the tricky facts that are due, among easy ones."""

from collections.abc import Mapping
from itertools import combinations_with_replacement
from random import Random

from classroom_dice.engine.core.events import Posed
from classroom_dice.engine.core.expressions import PLUS, TIMES, Operation, leaves, written
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.rules.topics import TOPIC_LEVELS
from classroom_dice.lesson import topics
from classroom_dice.lesson.built_in import built_in
from classroom_dice.lesson.game import Game
from classroom_dice.lesson.practice.another_go import practice_game
from classroom_dice.lesson.practice.keys import in_a_grid, key_of, pair
from classroom_dice.lesson.practice.schedule import Day, FactState
from classroom_dice.lesson.questions.facts import Fact, Form, working_of
from classroom_dice.messages import tr_later

States = Mapping[Fact, FactState]

MOST_DUE = 10  # at one go; after a holiday the rest wait for the next
_LEAST_SUMS = 8
_LEAST_EASY = 4
_TOPICS = {
    Form.COUNT: "subitise",
    Form.DIVIDE: "divide",
    Form.ROUND: "rounding",
    Form.FRACTION: "fractions-of",
}
_TOPICS_BY_SIGN = {"×": "times-tables", "−": "take-away"}


def tricky(states: States) -> list[Fact]:
    """The shakiest first, and then those that have waited longest."""
    return sorted((key for key, state in states.items() if state.tricky), key=states.__getitem__)


def due(states: States, today: Day) -> list[Fact]:
    return [key for key in tricky(states) if states[key].is_due(today)]


def todays_game(states: States, today: Day) -> Game:
    """It opens and ends on an easy one. With nothing due, all are easy."""
    random = Random(today)
    hard = due(states, today)[:MOST_DUE]
    easy = _easy(states, max(_LEAST_EASY, _LEAST_SUMS - len(hard)), random)
    if not (hard or easy):  # Everything that the class has met is tricky.
        hard = tricky(states)[:_LEAST_SUMS]
    random.shuffle(hard)
    places = {key: at / max(1, len(easy) - 1) for at, key in enumerate(easy)}
    places |= {key: (at + 0.5) / len(hard) for at, key in enumerate(hard)}
    sums = tuple(posed(key, random) for key in sorted(places, key=places.__getitem__))
    return practice_game(Rules(dice=2), sums)._replace(
        id="todays-practice", title=built_in(tr_later("Today's practice"))
    )


def _easy(states: States, count: int, random: Random) -> list[Fact]:
    """Secure facts, so that they suit the class's age. A class with too few gets small sums as well."""
    secure = [key for key, state in states.items() if state.secure and in_a_grid(key)]
    secure = [key for key in secure if key.answer not in [*leaves(key.formula)]]  # A die shows that.
    small = [pair(PLUS, *numbers) for numbers in combinations_with_replacement(range(1, 6), 2)]
    unmet = [key for key in small if key not in states]
    return [*random.sample(secure, len(secure)), *random.sample(unmet, len(unmet))][:count]


def posed(key: Fact, random: Random) -> Posed:
    """With its topic's dice if it has one, and either way round where that makes no difference."""
    working = key.formula
    sign = working.operator.sign if isinstance(working, Operation) else ""
    topic = _TOPICS.get(key.form) or _TOPICS_BY_SIGN.get(sign)
    for focus in (focus for focus, level in TOPIC_LEVELS.items() if level.topic == topic):
        rolls = topics.rolls_of(topics.level_of(Rules(play="quick-fire", focus=focus)))
        if same := [fact for fact in rolls if fact.answer == key.answer and key_of(fact) == key]:
            fact = random.choice(same)
            return Posed(written(working_of(fact)), random.choice(rolls[fact]), focus=focus)
    if not isinstance(working, Operation):
        return Posed(written(working_of(key)))
    faces = [term for term in working.terms if isinstance(term, int)]
    if working.operator not in (PLUS, TIMES) or len(faces) < len(working.terms):
        return Posed(written(working))
    random.shuffle(faces)
    return Posed(written(Operation(working.operator, tuple(faces))), tuple(faces) if max(faces) <= 20 else ())
