"""The questions for a worksheet. They are dealt as on the screen, and then chosen for variety."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, islice, zip_longest
from random import Random

from classroom_dice.engine.core.dice import COLOURS, numbered
from classroom_dice.engine.core.expressions import PLUS, TIMES, OpenOperation, leaves
from classroom_dice.engine.matches.log import Log
from classroom_dice.engine.matches.outcomes import Tallied
from classroom_dice.lesson.beats.beat import Beat
from classroom_dice.lesson.beats.dice_row import RowDie
from classroom_dice.lesson.beats.progress import Position, Progress
from classroom_dice.lesson.game import Game
from classroom_dice.lesson.modes import lesson_of
from classroom_dice.lesson.practice.keys import key_of
from classroom_dice.lesson.questions.facts import Fact, Form, WithRemainder
from classroom_dice.lesson.settings import Settings
from classroom_dice.lesson.topics import rounding
from classroom_dice.lesson.topics.topic import DIGITS, TENS
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import tr, tr_later

FEWEST = 20
_DEALT_FOR_EACH = 3  # to choose from, since fair dice repeat themselves
_COLUMNS = 4  # on most sheets, and never more
_ANY_TASK = tr_later("Write each answer in its box.")
_NO_SIGN = (Form.COUNT, Form.ROUND)  # Nothing in these says what to do.
_TASKS = {
    Form.COUNT: tr_later("Write how many spots."),
    Form.MISSING: tr_later("Write the missing number."),
}


class Exercise(NamedTuple):
    """A question on paper."""

    fact: Fact
    dice: tuple[RowDie, ...] = ()
    note: str = ""  # what to do, where neither its signs nor the top of the page say


class Worksheet(NamedTuple):
    """All that is printed on one, with the seed that would make it again."""

    title: str
    subtitle: str  # for the teacher
    task: str
    exercises: list[Exercise]
    seed: int


def worksheet_for(game: Game, seed: int) -> Worksheet:
    """For a quick-fire. Every fact comes once before any comes again."""
    count, random = max(FEWEST, game.rules.questions or 0), Random(seed)
    dealt = list(_until_varied(_dealt(game, seed), count))
    chosen = _spread(list(islice(_in_rounds(dealt), count)), random)
    tasks = {_task(each.fact) for each in chosen}
    if len(tasks) > 1:
        tasks = {tr(_ANY_TASK)}
        chosen = [
            each._replace(note=_task(each.fact)) if each.fact.form in _NO_SIGN else each for each in chosen
        ]
    return Worksheet(own(game.title), lesson_of(game.rules).topic(game), tasks.pop(), chosen, seed)


def _task(fact: Fact) -> str:
    if fact.form is Form.ROUND:
        return rounding.asks(fact)
    if isinstance(fact.answer, WithRemainder):
        return tr("Divide. After the r, write what is left over.")
    return tr(_TASKS.get(fact.form, _ANY_TASK))


def _dealt(game: Game, seed: int) -> Iterator[Exercise]:
    game = game._replace(rules=replace(game.rules, questions=None))
    mode, log = lesson_of(game.rules), Log(game.rules, ["everyone"], seed)
    progress = Progress(game, log, Position())
    while True:
        log.play(mode.next_event(progress, log.state))
        tallied = log.outcomes[-1]
        assert isinstance(tallied, Tallied)
        question = mode.tally_question(tallied, Settings())
        assert question, "The rules refuse a quick-fire that has no sum."
        row = mode.dice_row(Beat(Position(), log.state), log.state, ()) if question.dice else []
        dice = [die._replace(faces=die.faces or log.state.rules.die) for die in row]
        yield Exercise(question.fact, tuple(dice) or _dice_for(question.fact))


def _until_varied(dealt: Iterator[Exercise], count: int) -> Iterator[Exercise]:
    """Until there are so many different facts, or it seems that there are no more."""
    keys = set()
    for each in islice(dealt, count * _DEALT_FOR_EACH):
        yield each
        keys.add(key_of(each.fact))
        if len(keys) == count:
            return


def _in_rounds(dealt: list[Exercise]) -> Iterator[Exercise]:
    """Each fact once, then each put another way, and only then any again."""
    ways: dict[Fact, dict[Fact, Exercise]] = {}
    for each in dealt + [turned for each in dealt if (turned := _turned(each))]:
        ways.setdefault(key_of(each.fact), {}).setdefault(each.fact, each)
    rounds = zip_longest(*(each.values() for each in ways.values()))
    return cycle(each for round in rounds for each in round if each)


def _turned(exercise: Exercise) -> Exercise | None:
    """8 × 7 for 7 × 8, and ? + 3 for 3 + ?. Ten more is not turned, since its dice have different jobs."""
    fact, formula, dice = exercise.fact, exercise.fact.formula, exercise.dice
    if isinstance(formula, int | str) or formula.operator not in (PLUS, TIMES):
        return None
    is_a_bond = fact.form is Form.MISSING
    if not is_a_bond and (any(die.words for die in dice) or formula.terms != tuple(die.face for die in dice)):
        return None
    turned = fact._replace(formula=OpenOperation(formula.operator, formula.terms[::-1]))
    return Exercise(turned, dice if is_a_bond else dice[::-1])


def _dice_for(fact: Fact) -> tuple[RowDie, ...]:
    """For a sum that came with none, such as a running total. A large number takes two dice."""
    numbers = [int(each) for each in leaves(fact.formula)]
    if fact.form is not Form.SUM or len(numbers) > len(COLOURS) or max(numbers) >= 100:
        return ()
    return tuple(
        RowDie(0, face, colour, faces=faces)
        for each, colour in zip(numbers, COLOURS, strict=False)
        for face, faces in (
            [(each - each % 10, TENS), (each % 10, DIGITS)] if each > 20 else [(each, numbered(20))]
        )
    )


def _spread(chosen: list[Exercise], random: Random) -> list[Exercise]:
    """Those that give each other away, as 3 + ? = 10 and 7 + ? = 10 do, are kept apart.

    But only so far: with few answers, more would make a pattern to copy.
    """
    keys = {each.fact: key_of(each.fact) for each in chosen}
    spacing = max(1, min(_COLUMNS, len({fact.answer for fact in keys}) // 4))
    telling = {
        fact: {other for other in keys if other.answer == fact.answer or keys[other] == keys[fact]}
        for fact in keys
    }
    placed: list[Exercise] = []

    def drawbacks(exercise: Exercise) -> tuple[bool, ...]:
        alike = telling[exercise.fact]
        back = [each.fact in alike for each in reversed(placed[-_COLUMNS:])]
        cannot_wait = 2 * sum(each.fact in alike for each in chosen) > len(chosen)
        beside, above = any(back[:1]), any(back[_COLUMNS - 1 :])
        return beside, not cannot_wait, above, any(back[:spacing])

    while chosen:
        random.shuffle(chosen)
        placed.append(min(chosen, key=drawbacks))
        chosen.remove(placed[-1])
    return placed
