"""Faces that are typed or tapped in from dice thrown in the room."""

from classroom_dice.engine.core.dice import numbered
from classroom_dice.engine.core.events import Rolled
from classroom_dice.engine.core.steps import Roll
from classroom_dice.engine.errors import IllegalMove
from classroom_dice.messages import tr


class RollEntry:
    def __init__(self) -> None:
        self.faces: list[int] = []
        self._typed = ""  # the keys of the last face, while more could follow

    @property
    def started(self) -> bool:
        return bool(self.faces or self._typed)

    def add(self, face: int, roll: Roll) -> None:
        Roll(1, roll.dice[min(len(self.faces), roll.number - 1)]).check(Rolled((face,)))
        if len(self.faces) == roll.number:
            raise IllegalMove(tr("Every die has its face. Press next to use them."))
        self.faces.append(face)
        self._typed = ""

    def type(self, key: str, roll: Roll) -> None:
        """A digit, or "-". A face shows once the keys make one, and changes if they go on to another."""
        faces = {str(face): face for face in roll.faces}
        goes_on = self._typed and any(face.startswith(self._typed + key) for face in faces)
        if goes_on and self._typed in faces:
            self.faces.pop()
        if key == "0" and not goes_on and roll.faces == numbered(10):
            key = "10"  # A real ten-sided die has a 0 for its 10.
        typed = self._typed + key if goes_on or self._typed not in ("", *faces) else key
        may_grow = any(face.startswith(typed) and face != typed for face in faces)
        self._typed = ""
        if (typed in faces or not may_grow) and typed.strip("-").isdigit() and "-" not in typed[1:]:
            self.add(int(typed), roll)
        self._typed = typed if may_grow else ""

    def end_face(self) -> bool:
        """Returns whether the last face could still have grown."""
        could_grow, self._typed = bool(self._typed), ""
        return could_grow

    def erase(self) -> None:
        half_typed = self._typed and self._typed != "".join(map(str, self.faces[-1:]))
        if not half_typed:
            del self.faces[-1:]
        self._typed = ""
