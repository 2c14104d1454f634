"""What one press shows. A beat holds only what the class may see."""

from collections.abc import Iterable

from classroom_dice.engine.core.steps import Over, Step
from classroom_dice.engine.matches.outcomes import Outcome, State
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.lesson.beats.progress import Phase, Position
from classroom_dice.lesson.questions.facts import Answer
from classroom_dice.lesson.questions.questions import Question
from classroom_dice.lesson.wording import phrases
from classroom_dice.light_tuples import NamedTuple

_ASKING = (Phase.ASK, Phase.ASK_TOTAL, Phase.ASK_MOVE)


class Beat(NamedTuple):
    """The match as it is shown at one position, with any question on it."""

    position: Position
    state: State
    outcome: Outcome | None = None  # None for the play that is going on now
    question: Question | None = None  # being asked, or else just answered
    ended_turn: Turn | None = None  # where that is on show, though the state has moved on
    banked: bool = False  # whether the turn's score may show in the player's total
    aside: bool = False  # stopped at only when its method is asked for
    also_hidden: tuple[Answer, ...] = ()  # the answers of other teams that are still to come

    @property
    def turn(self) -> Turn:
        return self.ended_turn or self.state.turn

    @property
    def asking(self) -> bool:
        return self.position.phase in _ASKING

    @property
    def is_news(self) -> bool:
        """Whether it announces something, such as the end of a round or of the match."""
        return self.position.phase is Phase.SHOW and (self.outcome is not None or isinstance(self.step, Over))

    @property
    def step(self) -> Step | None:
        """The move that the next press makes, once there is nothing left to show."""
        return self.state.step if self.outcome is None and not self.asking else None


def named(state: State, players: Iterable[int]) -> str:
    return phrases.names(state.players[index].name for index in players)
