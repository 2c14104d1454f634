"""What an event brought about. One keep can end a turn, a round and the match, and each is told."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from classroom_dice.engine.formats import Scores
from classroom_dice.engine.turn import Turn
from classroom_dice.engine.working import Working

if TYPE_CHECKING:
    from classroom_dice.engine.pot import Pot
    from classroom_dice.engine.table import Table


class StarterSought(NamedTuple):
    """A roll-off, or with no faces a pick at random. Several leaders roll again."""

    table: "Table"
    faces: Scores
    leaders: tuple[int, ...]


class TurnEnded(NamedTuple):
    before: "Table"
    table: "Table"
    turn: Turn

    @property
    def working(self) -> Working:
        return self.turn.working


class Tied(NamedTuple):
    """The table just before the tie-break turns of these players."""

    table: "Table"
    players: tuple[int, ...]


class RoundEnded(NamedTuple):
    table: "Table"
    singled_out: tuple[int, ...]
    scores: Scores


class Tallied(NamedTuple):
    """The roller, a quick-fire or a shared pot has a new sum."""

    number: int
    turn: Turn
    posed: Working | None = None

    @property
    def working(self) -> Working:
        return self.turn.working if self.posed is None else self.posed


class Busted(NamedTuple):
    """A shared roll showed a 1."""

    table: "Pot"
    wipes: bool


class Stay(NamedTuple):
    """One player's part in a round of shared rolls."""

    round: int
    player: str
    turn: Turn
    working: Working
    wiped: bool


class PotBanked(NamedTuple):
    table: "Pot"
    stays: tuple[Stay, ...]


Moment = StarterSought | TurnEnded | Tied | RoundEnded | Tallied | Busted | PotBanked
Tell = Callable[[Moment], None]
