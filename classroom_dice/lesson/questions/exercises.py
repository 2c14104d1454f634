"""The questions for a worksheet. They are dealt as on the screen, and then chosen for variety."""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import replace
from itertools import islice
from random import Random
from typing import NamedTuple

from classroom_dice.engine.core.expressions import MINUS, PLUS, Formula, OpenOperation
from classroom_dice.engine.matches.log import Log
from classroom_dice.engine.matches.outcomes import Tallied
from classroom_dice.lesson.beats.beat import Beat
from classroom_dice.lesson.beats.dice_row import RowDie
from classroom_dice.lesson.beats.progress import Position, Progress
from classroom_dice.lesson.game import Game
from classroom_dice.lesson.modes import lesson_of
from classroom_dice.lesson.questions.facts import GAP, Fact, Form
from classroom_dice.lesson.questions.questions import Kind, Question
from classroom_dice.lesson.settings import Settings

FEWEST = 20
_DEALT_FOR_EACH = 3  # to choose from, since fair dice repeat themselves
_SPACING = 4  # how many questions back the eye can see an answer, on a page of up to four columns


class Exercise(NamedTuple):
    """A question on paper. A die whose face is the answer is covered."""

    question: Question
    dice: tuple[RowDie, ...]

    @property
    def fact(self) -> Fact:
        return self.question.fact


def exercises(game: Game, seed: int, missing: bool = False) -> list[Exercise]:
    """For a quick-fire. Every fact comes once before any comes again, and equal answers are kept apart."""
    count = max(FEWEST, game.rules.questions or 0)
    dealt = list(islice(_dealt(game, seed, Settings(ask_missing=missing)), count * _DEALT_FOR_EACH))
    random = Random(seed)
    return _spread(list(islice(_in_rounds(dealt, random), count)), random)


def _dealt(game: Game, seed: int, settings: Settings) -> Iterator[Exercise]:
    game = game._replace(rules=replace(game.rules, questions=None))
    mode, log = lesson_of(game.rules), Log(game.rules, ["everyone"], seed)
    progress = Progress(game, log, Position())
    while True:
        log.play(mode.next_event(progress, log.state))
        tallied = log.outcomes[-1]
        assert isinstance(tallied, Tallied)
        question = mode.tally_question(tallied, settings)
        assert question, "The rules refuse a quick-fire that has no sum."
        dice = mode.dice_row(Beat(Position(), log.state), log.state, ()) if question.dice else []
        if question.kind is Kind.MISSING:
            dice[-1] = dice[-1]._replace(face=None, covered=True, note="")
        yield Exercise(question, tuple(dice))


def _in_rounds(dealt: list[Exercise], random: Random) -> Iterator[Exercise]:
    """Each fact once in a round, for ever. In the next round it is put another way, if it has one."""
    ways: dict[Hashable, list[Exercise]] = {}
    for each in dealt:
        known = ways.setdefault(_gist(each), [])
        known += [way for way in _ways(each) if way.fact not in [other.fact for other in known]]
    facts, round = list(ways.values()), 0
    while True:
        yield from (each[round % len(each)] for each in facts)
        random.shuffle(facts)
        round += 1


def _gist(exercise: Exercise) -> Hashable:
    """The same for 7 × 8 and 8 × 7, and for 3 + ? = 10 and 7 + ? = 10: one answers the other."""
    fact, working = exercise.fact, exercise.question.working
    return _in_any_order(working or 0), fact.numbers


def _in_any_order(formula: Formula) -> Hashable:
    if isinstance(formula, int | str):
        return formula
    terms = tuple(map(_in_any_order, formula.terms))
    return formula.operator, terms if formula.operator == MINUS else frozenset(Counter(terms).items())


def _ways(exercise: Exercise) -> Iterator[Exercise]:
    yield exercise
    fact, formula = exercise.fact, exercise.fact.formula
    if exercise.question.topic and fact.form is Form.MISSING and isinstance(formula, OpenOperation):
        gap_first = fact._replace(formula=OpenOperation(PLUS, (GAP, formula.terms[0])))
        yield exercise._replace(question=exercise.question._replace(fact=gap_first))


def _spread(chosen: list[Exercise], random: Random) -> list[Exercise]:
    """Equal answers are kept apart, but only so far: with few answers, more would make a pattern to copy."""
    spacing = max(1, min(_SPACING, len({each.fact.answer for each in chosen}) // 3))
    placed: list[Exercise] = []

    def drawbacks(exercise: Exercise) -> tuple[bool, bool, bool]:
        answer, lately = exercise.fact.answer, [each.fact.answer for each in placed[-spacing:]]
        cannot_wait = 2 * sum(each.fact.answer == answer for each in chosen) > len(chosen)
        return answer in lately[-1:], not cannot_wait, answer in lately

    while chosen:
        random.shuffle(chosen)
        placed.append(min(chosen, key=drawbacks))
        chosen.remove(placed[-1])
    return placed
