"""How far a match has got, both in play and on the screen. This is what gets saved."""

from dataclasses import dataclass, field
from enum import IntEnum, auto

from classroom_dice.engine.matches.log import Log
from classroom_dice.lesson.beats.computer import Computer
from classroom_dice.lesson.built_in import reworded
from classroom_dice.lesson.game import Game
from classroom_dice.lesson.pupils.seats import Seat, seats_for
from classroom_dice.lesson.questions.replies import Reply
from classroom_dice.lesson.timing import Timing
from classroom_dice.light_tuples import NamedTuple


class Phase(IntEnum):
    """The beats of one outcome, in the order that they are shown. Saves hold the names."""

    ASK = auto()
    ANSWER = auto()
    ASK_TOTAL = auto()
    TOTAL = auto()
    ASK_MOVE = auto()
    SHOW = auto()


class Position(NamedTuple):
    """Which beat. The outcome after the log's last one is the play that is going on now."""

    outcome: int = 0
    phase: Phase = Phase.ASK


@dataclass(eq=False, repr=False)  # Neither is used, and generating them slows the start.
class Progress:
    """A match, and how much of it the class has seen."""

    game: Game
    log: Log
    position: Position
    replies: list[Reply] = field(default_factory=list)
    computer: Computer | None = None
    timing: Timing | None = None
    last_round: int | None = None  # once time is nearly up: the match is finished after this round
    class_id: str = ""
    seats: tuple[Seat, ...] = ()  # who the log's names are, and then its latecomers
    lesson: str = ""  # the title of the one that it was played in

    def __post_init__(self) -> None:
        self.seats = self.seats or seats_for(self.log.names)

    def reword(self) -> None:
        self.game, self.lesson = self.game.reworded(), reworded(self.lesson)

    @property
    def latecomers(self) -> tuple[Seat, ...]:
        return self.seats[len(self.log.names) :]

    def seat_of(self, player: int) -> Seat:
        if player < len(self.log.names):
            return self.seats[player]
        name = self.log.state.players[player].name
        return next((seat for seat in self.latecomers if seat.name == name), Seat(name))

    @property
    def caught_up(self) -> bool:
        """Whether the class has seen everything that has happened."""
        return self.position.outcome >= len(self.log.outcomes)

    @property
    def revealed(self) -> int:
        """How many of the log's outcomes hide no answer any more."""
        return min(len(self.log.outcomes), self.position.outcome + (self.position.phase > Phase.ASK))
