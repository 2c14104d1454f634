"""Dice, their colours, and the hat that they are drawn from."""

from typing import NamedTuple

WHITE = "white"
COLOURS = (WHITE, "red", "blue", "green", "yellow")
EFFECTS = {
    "plain": "Plain",
    "zero": "Counts zero",
    "double": "Counts double",
    "plus": "Plus",
    "doubles-roll": "Doubles its roll",
}


class Die(NamedTuple):
    face: int
    colour: str = WHITE


Dice = tuple[Die, ...]
Faces = tuple[int, ...]  # all that one die can show, each as likely as the next

SIDES = (4, 6, 8, 10, 12, 20)
_GOING_ROUND = {2: 6, 3: 6, 5: 10}  # too few faces for a solid of their own
FACE_COUNTS = tuple(sorted((*SIDES, *_GOING_ROUND)))


def numbered(sides: int) -> Faces:
    return tuple(range(1, sides + 1))


def sides_for(faces: Faces) -> int:
    """Of the solid that carries these faces."""
    return _GOING_ROUND.get(len(faces), len(faces))


class HatDice(NamedTuple):
    """The dice of one colour in the hat."""

    colour: str
    number: int
    effect: str = "plain"
    plus: int = 1


Hat = tuple[HatDice, ...]


def contents(hat: Hat) -> tuple[str, ...]:
    return tuple(dice.colour for dice in hat for _ in range(dice.number))
