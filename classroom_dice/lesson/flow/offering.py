"""How a clicker makes any choice: forward offers a move, back offers another, and forward takes it."""

from classroom_dice.engine.core.events import Event
from classroom_dice.light_tuples import NamedTuple


class Offering(NamedTuple):
    """The legal moves in the order that they are offered, and which one is on offer now."""

    moves: tuple[Event, ...]
    at: int = 0

    @property
    def move(self) -> Event:
        return self.moves[self.at]

    @property
    def following(self) -> "Offering | None":
        """After the last, nothing is on offer, so that one more press can go back."""
        return self._replace(at=self.at + 1) if self.at + 1 < len(self.moves) else None
