"""What a die shows, and the paints it comes in."""

from classroom_dice import notation
from classroom_dice.engine.core.dice import Faces, numbered, sides_for
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import number
from classroom_dice.ui.toolkit.theme import WHITE, Colour

COIN_SIDES = 2


class Look(NamedTuple):
    """All that decides how one die is drawn."""

    sides: int  # of the solid, or of a coin
    face: int | None  # None until the die is rolled
    colour: str = "white"
    pips: bool = True  # wanted; only a cube with no face beyond 1 to 6 gets them
    covered: bool = False
    faces: Faces = ()  # none means 1 to `sides`
    words: tuple[str, ...] = ()  # printed in place of the faces 1, 2 and so on

    @classmethod
    def of(
        cls,
        faces: Faces,
        face: int | None,
        colour: str = "white",
        covered: bool = False,
        words: tuple[str, ...] = (),
    ) -> "Look":
        """A die with these faces, on the solid that suits them."""
        words = tuple(map(notation.on_a_die, words))
        return cls(sides_for(faces), face, colour, covered=covered, faces=faces, words=words)

    @property
    def printed(self) -> Faces:
        """A number for each side of the solid. Too few faces go round again."""
        faces = self.faces or numbered(self.sides)
        return faces * (self.sides // len(faces))

    @property
    def has_pips(self) -> bool:
        countable = all(1 <= face <= 6 for face in self.faces)
        return self.pips and self.sides == 6 and countable and not (self.covered or self.words)

    @property
    def label(self) -> str:
        """What the die says once it has landed."""
        if self.face is None:
            return ""
        return "?" if self.covered else self.label_of(self.face)

    def label_of(self, face: int) -> str:
        return self.words[face - 1] if self.words else number(face)


class Paint(NamedTuple):
    """Every facet lies between `lit` and `shaded`, and the ink has a contrast of 7:1 on both."""

    lit: Colour
    shaded: Colour
    edge: Colour
    ink: Colour
    mark: Colour  # never like the ink, so that nobody counts it as a pip
    trim: Colour  # the line round the mark, and the smile


_INK: Colour = (12, 22, 44)

PAINTS = {
    "white": Paint(WHITE, (180, 190, 208), (118, 131, 158), _INK, WHITE, (104, 120, 156)),
    # A red pale enough for dark ink is pink, so this one is deep, with an edge that shows on navy.
    "red": Paint((178, 18, 34), (118, 8, 26), (244, 104, 100), WHITE, (70, 2, 16), (255, 184, 172)),
    "blue": Paint((140, 208, 255), (92, 172, 240), (30, 100, 184), _INK, WHITE, (16, 78, 164)),
    "green": Paint((140, 228, 150), (78, 188, 112), (22, 118, 68), _INK, WHITE, (12, 98, 54)),
    "yellow": Paint((255, 222, 92), (232, 170, 36), (160, 104, 0), _INK, WHITE, (134, 80, 0)),
}


def blend(start: Colour, end: Colour, share: float) -> Colour:
    return (
        round(start[0] + (end[0] - start[0]) * share),
        round(start[1] + (end[1] - start[1]) * share),
        round(start[2] + (end[2] - start[2]) * share),
    )
