"""A match as the class sees it: one beat a press. A beat holds only what may be shown."""

from collections.abc import Iterator
from typing import NamedTuple

from classroom_dice.engine.log import Log, State
from classroom_dice.engine.moments import Moment, Tallied, TurnEnded
from classroom_dice.engine.steps import Step
from classroom_dice.engine.turn import Turn
from classroom_dice.lesson.progress import Phase, Position
from classroom_dice.lesson.settings import Settings


class Beat(NamedTuple):
    position: Position
    state: State
    moment: Moment | None = None  # None for the play that is going on now

    @property
    def turn(self) -> Turn:
        return self.moment.turn if isinstance(self.moment, TurnEnded | Tallied) else self.state.turn

    @property
    def asking(self) -> bool:
        return self.position.phase is Phase.ASK

    @property
    def step(self) -> Step | None:
        """The move that the next press makes, once there is nothing left to show."""
        return self.state.step if self.moment is None and not self.asking else None


def beats_from(log: Log, first_moment: int, settings: Settings) -> Iterator[Beat]:
    for index in range(first_moment, len(log.moments)):
        moment = log.moments[index]
        for phase, state in _phases(moment, log, settings):
            yield Beat(Position(index, phase), state, moment)
    yield Beat(Position(len(log.moments), Phase.SHOW), log.state)


def _phases(moment: Moment, log: Log, settings: Settings) -> Iterator[tuple[Phase, State]]:
    match moment:
        case TurnEnded(before, table, turn):
            if _worth_asking(turn, settings):
                yield Phase.ASK, before
            yield Phase.ANSWER, table
        case Tallied(_, turn):
            if _worth_asking(turn, settings):
                yield Phase.ASK, log.state
        case _:
            yield Phase.SHOW, moment.table


def _worth_asking(turn: Turn, settings: Settings) -> bool:
    return settings.ask != "never" and not isinstance(turn.working, int)
