"""The state of a match, and what its events bring about. One keep can end a turn, a round and the match."""

from collections.abc import Callable
from typing import Protocol

from classroom_dice.engine.core.events import Event
from classroom_dice.engine.core.expressions import Expression
from classroom_dice.engine.core.steps import Step
from classroom_dice.engine.matches.players import Player
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.light_tuples import NamedTuple


class FinishedTurn(NamedTuple):
    """One row of a match's record."""

    round: int
    player: str
    turn: Turn
    working: Expression
    kind: str = "turn"  # as in an export
    own_dice: bool = True  # False where everyone shared the rolls
    unscored: tuple[int | str, ...] = ()  # the faces, where they make no sum; then only they count
    written: str | None = None  # the working, where the score is not what that comes to


class Outcome(Protocol):
    """Something for the class to see. A mode has kinds of its own."""

    @property
    def state(self) -> "State | None":
        """The match as it was just then, unless the present state will do."""

    @property
    def finished(self) -> tuple[FinishedTurn, ...]: ...


Tell = Callable[[Outcome], None]


class State(Protocol):
    """A match at one point. It is frozen: `apply` is the one way to the next."""

    @property
    def rules(self) -> Rules:
        """Those in force."""

    @property
    def players(self) -> tuple[Player, ...]: ...

    @property
    def round(self) -> int: ...

    @property
    def turn(self) -> Turn:
        """The dice that are out."""

    @property
    def step(self) -> Step: ...

    def apply(self, event: Event, tell: Tell) -> "State":
        """Raises IllegalMove."""


class Tallied(NamedTuple):
    """There is a new sum for the whole class."""

    number: int
    turn: Turn
    posed: Expression | None = None  # where the sum is not simply that of the dice
    recorded: bool = True

    @property
    def working(self) -> Expression:
        return self.turn.working if self.posed is None else self.posed

    @property
    def state(self) -> None:
        return None

    @property
    def finished(self) -> tuple[FinishedTurn, ...]:
        kind = "turn" if self.posed is None else "practice"
        return (FinishedTurn(self.number, "", self.turn, self.working, kind),) * self.recorded
