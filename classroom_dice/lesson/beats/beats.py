"""A match as the class sees it: one beat a press. A beat holds only what may be shown."""

from collections.abc import Iterator
from typing import NamedTuple

from classroom_dice.engine.core.steps import Choose, Over, Roll, Step
from classroom_dice.engine.matches.log import Contest, Log, State
from classroom_dice.engine.matches.outcomes import Outcome, Tallied, TurnEnded
from classroom_dice.engine.modes.in_turns import TurnMatch
from classroom_dice.engine.modes.quick_fire import QuickFire
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.lesson.beats.progress import Phase, Position
from classroom_dice.lesson.questions import questions
from classroom_dice.lesson.questions.needed import needed_question
from classroom_dice.lesson.questions.questions import Question
from classroom_dice.lesson.settings import Settings

_ASKING = (Phase.ASK, Phase.ASK_TOTAL, Phase.ASK_MOVE)


class Beat(NamedTuple):
    position: Position
    state: State
    outcome: Outcome | None = None  # None for the play that is going on now
    question: Question | None = None  # being asked, or else just answered
    banked: bool = False  # whether the turn's score may show in the player's total

    @property
    def turn(self) -> Turn:
        return self.outcome.turn if isinstance(self.outcome, TurnEnded | Tallied) else self.state.turn

    @property
    def asking(self) -> bool:
        return self.position.phase in _ASKING

    @property
    def step(self) -> Step | None:
        """The move that the next press makes, once there is nothing left to show."""
        return self.state.step if self.outcome is None and not self.asking else None


def beats_from(log: Log, first_outcome: int, settings: Settings) -> Iterator[Beat]:
    for index in range(first_outcome, len(log.outcomes)):
        match outcome := log.outcomes[index]:
            case TurnEnded():
                yield from _end_of_turn(index, outcome, settings)
            case Tallied():
                yield from _tally(index, outcome, log.state, settings)
            case _:
                yield Beat(Position(index, Phase.SHOW), outcome.table, outcome)
    yield from _live(len(log.outcomes), log, settings)


def _end_of_turn(index: int, ended: TurnEnded, settings: Settings) -> Iterator[Beat]:
    before, table, turn = ended
    # A die can land covered only if the turn ended on its roll, before anyone had seen it.
    missing = questions.missing_question(turn) if settings.ask_missing and not before.turn.showing else None
    question = missing or questions.sum_question(turn.working, turn)
    total = questions.total_question(ended) if settings.ask_total else None
    if missing or (question and settings.ask != "never"):
        yield Beat(Position(index, Phase.ASK), before, ended, question)
    last_attempt = table.attempt >= table.rules.turns
    yield Beat(Position(index, Phase.ANSWER), table, ended, question, banked=last_attempt and not total)
    if total:
        yield Beat(Position(index, Phase.ASK_TOTAL), table, ended, total)
        yield Beat(Position(index, Phase.TOTAL), table, ended, total, banked=True)


def _tally(index: int, tallied: Tallied, state: State, settings: Settings) -> Iterator[Beat]:
    """The answer shows on the live beat, which saves a press, unless that beat needs the whole screen."""
    question = _tally_question(tallied, state, settings)
    if question and (settings.ask != "never" or isinstance(state, QuickFire)):
        yield Beat(Position(index, Phase.ASK), state, tallied, question)
    last = isinstance(state, QuickFire) and tallied.number == state.rules.questions
    if last or (isinstance(state, Contest) and settings.methods == "always"):
        yield Beat(Position(index, Phase.ANSWER), state, tallied, question)


def _tally_question(tallied: Tallied, state: State, settings: Settings) -> Question | None:
    coverable = (
        settings.ask_missing and isinstance(state, QuickFire) and tallied.working == tallied.turn.working
    )
    missing = questions.missing_question(tallied.turn) if coverable else None
    return missing or questions.sum_question(tallied.working, tallied.turn)


def _live(index: int, log: Log, settings: Settings) -> Iterator[Beat]:
    state, step, turn = log.state, log.state.step, log.state.turn
    question = None
    if not isinstance(state, TurnMatch):
        last = log.outcomes[-1] if turn.rolls and not isinstance(step, Over) else None
        question = _tally_question(last, state, settings) if isinstance(last, Tallied) else None
    elif isinstance(step, Roll) and turn.keeps:
        question = questions.sum_question(turn.working, turn) if settings.ask == "die" else None
        if question:
            yield Beat(Position(index, Phase.ASK), state, None, question)
    if isinstance(state, TurnMatch) and (about_the_move := _move_question(state, settings)):
        question = about_the_move
        yield Beat(Position(index, Phase.ASK_MOVE), state, None, question)
    yield Beat(Position(index, Phase.SHOW), state, None, question)


def _move_question(table: TurnMatch, settings: Settings) -> Question | None:
    if settings.ask_keep and isinstance(step := table.step, Choose):
        return questions.keep_question(table.turn, step)
    if settings.ask_needed and isinstance(table.step, Roll):
        target = table.still_to_beat
        return None if target is None else needed_question(table.turn, target)
    return None
