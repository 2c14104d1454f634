"""A worked example, as a picture that a screen or a sheet can draw."""

from classroom_dice.engine.core.dice import Dice, Faces
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.lesson.beats.dice_row import Places, RowDie, Status, Tally, tally_of
from classroom_dice.light_tuples import NamedTuple


class Line(NamedTuple):
    """From start to end: dice, a few words, and then tiles or boxes. Any of them may be missing."""

    dice: tuple[RowDie, ...] = ()  # each with its `faces`; one whose status is KEPT has a ring
    note: str = ""
    tiles: Faces = ()
    boxes: tuple[int | str, ...] = ()  # digits, each in a box, and the signs between them


class Example(NamedTuple):
    """Its lines, then a caption, and then the working."""

    lines: tuple[Line, ...]
    tally: Tally | None = None
    caption: str = ""

    @property
    def equation(self) -> str:
        """The working on one line; empty where there is none."""
        tally = self.tally
        return f"{tally.before} {tally.answer} {tally.after}".strip() if tally else ""


class Secrets(NamedTuple):
    """What the class is working on, which an example must not give away."""

    answers: frozenset[int] = frozenset()
    faces: Faces = ()


def pictured(roll: Dice, faces: Faces, kept: Places = ()) -> tuple[RowDie, ...]:
    return tuple(
        RowDie(at, face, colour, Status.KEPT if at in kept else Status.LOOSE, faces=faces)
        for at, (face, colour) in enumerate(roll)
    )


def example_of(turn: Turn) -> Example:
    """A line for each roll. With only one, there is no keep to point out."""
    keeps = turn.keeps if turn.rolls[1:] else ((),)
    lines = (Line(pictured(roll, turn.rules.die, kept)) for roll, kept in zip(turn.rolls, keeps, strict=True))
    return Example(tuple(lines), tally_of(turn.working))
