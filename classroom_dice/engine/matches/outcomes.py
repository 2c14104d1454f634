"""What an event brought about. One keep can end a turn, a round and the match, and each is told."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from classroom_dice.engine.core.expressions import Expression
from classroom_dice.engine.matches.formats import Scores
from classroom_dice.engine.turns.turn import Turn

if TYPE_CHECKING:
    from classroom_dice.engine.modes.in_turns import TurnMatch
    from classroom_dice.engine.modes.skunk import Skunk


class StarterSought(NamedTuple):
    """A roll-off, or with no faces a pick at random. Several leaders roll again."""

    table: "TurnMatch"
    faces: Scores
    leaders: tuple[int, ...]


class TurnEnded(NamedTuple):
    before: "TurnMatch"
    table: "TurnMatch"
    turn: Turn

    @property
    def working(self) -> Expression:
        return self.turn.working


class Tied(NamedTuple):
    """The table just before the tie-break turns of these players."""

    table: "TurnMatch"
    players: tuple[int, ...]


class RoundEnded(NamedTuple):
    table: "TurnMatch"
    singled_out: tuple[int, ...]
    scores: Scores


class Tallied(NamedTuple):
    """The roller, a quick-fire or a shared pot has a new sum."""

    number: int
    turn: Turn
    posed: Expression | None = None

    @property
    def working(self) -> Expression:
        return self.turn.working if self.posed is None else self.posed


class Busted(NamedTuple):
    """A shared roll showed a 1."""

    table: "Skunk"
    wipes: bool


class Stay(NamedTuple):
    """One player's part in a round of shared rolls."""

    round: int
    player: str
    turn: Turn
    working: Expression
    wiped: bool


class PotBanked(NamedTuple):
    table: "Skunk"
    stays: tuple[Stay, ...]


Outcome = StarterSought | TurnEnded | Tied | RoundEnded | Tallied | Busted | PotBanked
Tell = Callable[[Outcome], None]
