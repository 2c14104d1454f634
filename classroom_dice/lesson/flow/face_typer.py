"""Picking dice by typing their faces."""

from classroom_dice.engine.errors import IllegalMove
from classroom_dice.lesson.beats.dice_row import Places
from classroom_dice.lesson.flow.lesson_flow import LessonFlow


class FaceTyper:
    """1 then 2 picks a 12 if one is showing, and otherwise a 1 and a 2."""

    def __init__(self) -> None:
        self._earlier: tuple[str, Places] | None = None  # the keys so far, and what was picked before them

    def forget(self) -> None:
        self._earlier = None

    def type(self, flow: LessonFlow, key: str) -> None:
        """A digit, or "-"."""
        typed, picked = self._earlier or ("", flow.picked)
        if typed and any(face.startswith(typed + key) for face in _longer_faces(flow, typed)):
            flow.pick(picked)
            typed += key
        else:
            typed, picked = key, flow.picked
        may_grow = bool(_longer_faces(flow, typed))
        self._earlier = (typed, picked) if may_grow else None
        try:
            _pick_face(flow, "10" if typed == "0" and not flow.beat.state.rules.faces else typed)
        except IllegalMove:
            if not may_grow:  # Or else the next key may make it a face that can be picked.
                raise


def _longer_faces(flow: LessonFlow, typed: str) -> list[str]:
    """Keys that make no face yet go on to any face, or the 3 of a −3 that is not showing would pick a 3."""
    every = [*map(str, flow.beat.state.rules.die)]
    faces = [str(die.face) for die in flow.pickable] if typed in every else every
    return [face for face in faces if face.startswith(typed) and face != typed]


def _pick_face(flow: LessonFlow, face: str) -> None:
    """Pick one more die that shows the face, or let them all go if none is left."""
    places = [place for place, die in enumerate(flow.pickable) if str(die.face) == face]
    if not places:
        raise IllegalMove(flow.turn_words.not_showing(face.replace("-", "−")))
    flow.tap(*([place for place in places if place not in flow.picked][:1] or places))
