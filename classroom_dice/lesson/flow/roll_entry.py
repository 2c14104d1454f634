"""Faces that are typed or tapped in from dice thrown in the room."""

from classroom_dice.engine.core.events import Rolled
from classroom_dice.engine.core.steps import Roll
from classroom_dice.engine.errors import IllegalMove


class RollEntry:
    def __init__(self) -> None:
        self.faces: list[int] = []
        self._may_grow = False  # whether the next digit can make the last face a two-digit one

    def add(self, face: int, roll: Roll) -> None:
        Roll(1, roll.sides).check(Rolled((face,)))
        if len(self.faces) == roll.number:
            raise IllegalMove("Every die has its face. Press next to use them.")
        self.faces.append(face)
        self._may_grow = False

    def type(self, digit: int, roll: Roll) -> None:
        if self._may_grow and (longer := self.faces[-1] * 10 + digit) <= roll.sides:
            self.faces[-1], self._may_grow = longer, False
        else:
            self.add(digit, roll)
            self._may_grow = digit * 10 <= roll.sides

    def end_face(self) -> bool:
        """Returns whether the last face could still have grown."""
        could_grow, self._may_grow = self._may_grow, False
        return could_grow

    def erase(self) -> None:
        del self.faces[-1:]
        self._may_grow = False
