"""Picking dice by typing their faces."""

from classroom_dice.engine.errors import IllegalMove
from classroom_dice.lesson.director import Director
from classroom_dice.lesson.picking import Places


class FaceTyper:
    """1 then 2 picks a 12 if one is showing, and otherwise a 1 and a 2."""

    def __init__(self) -> None:
        self._earlier: tuple[int, Places] | None = None  # the last digit, and what was picked before it

    def forget(self) -> None:
        self._earlier = None

    def type(self, director: Director, digit: int) -> None:
        faces = [die.face for die in director.pickable]
        earlier, self._earlier = self._earlier, (digit, director.picked)
        if earlier and earlier[0] and (face := 10 * earlier[0] + digit) in faces:
            self.forget()
            director.pick(earlier[1])
            _pick_face(director, face)
        elif digit and any(face // 10 == digit for face in faces):
            try:
                _pick_face(director, digit)
            except IllegalMove:
                return  # The second digit is still to come.
        else:
            _pick_face(director, digit or 10)


def _pick_face(director: Director, face: int) -> None:
    """Pick one more die that shows the face, or let them all go if none is left."""
    places = [place for place, die in enumerate(director.pickable) if die.face == face]
    if not places:
        raise IllegalMove(f"No die shows {face}.")
    director.tap(*([place for place in places if place not in director.picked][:1] or places))
