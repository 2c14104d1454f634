"""Picking dice by typing their faces."""

from classroom_dice.engine.errors import IllegalMove
from classroom_dice.lesson.beats.picking import Places
from classroom_dice.lesson.flow.lesson_flow import LessonFlow


class FaceTyper:
    """1 then 2 picks a 12 if one is showing, and otherwise a 1 and a 2."""

    def __init__(self) -> None:
        self._earlier: tuple[int, Places] | None = None  # the last digit, and what was picked before it

    def forget(self) -> None:
        self._earlier = None

    def type(self, flow: LessonFlow, digit: int) -> None:
        faces = [die.face for die in flow.pickable]
        earlier, self._earlier = self._earlier, (digit, flow.picked)
        if earlier and earlier[0] and (face := 10 * earlier[0] + digit) in faces:
            self.forget()
            flow.pick(earlier[1])
            _pick_face(flow, face)
        elif digit and any(face // 10 == digit for face in faces):
            try:
                _pick_face(flow, digit)
            except IllegalMove:
                return  # The second digit is still to come.
        else:
            _pick_face(flow, digit or 10)


def _pick_face(flow: LessonFlow, face: int) -> None:
    """Pick one more die that shows the face, or let them all go if none is left."""
    places = [place for place, die in enumerate(flow.pickable) if die.face == face]
    if not places:
        raise IllegalMove(f"No die shows {face}.")
    flow.tap(*([place for place in places if place not in flow.picked][:1] or places))
