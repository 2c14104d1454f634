"""Dice, their colours, and the hat that they are drawn from."""

from classroom_dice.engine.core.expressions import plain
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import tr, tr_later

WHITE = "white"
COLOURS = (WHITE, "red", "blue", "green", "yellow")
EFFECTS = {
    "plain": tr_later("Plain"),
    "zero": tr_later("Counts zero"),
    "double": tr_later("Counts double"),
    "plus": tr_later("Plus"),
    "doubles-roll": tr_later("Doubles its roll"),
    "minus": tr_later("Taken away"),
}


class Die(NamedTuple):
    """One die as it lies."""

    face: int
    colour: str = WHITE


Dice = tuple[Die, ...]
Faces = tuple[int, ...]  # all that one die can show, each as likely as the next

SIDES = (4, 6, 8, 10, 12, 20)
_GOING_ROUND = {2: 6, 3: 6, 5: 10}  # too few faces for a solid of their own
FACE_COUNTS = tuple(sorted((*SIDES, *_GOING_ROUND)))


def numbered(sides: int) -> Faces:
    return tuple(range(1, sides + 1))


def described(faces: Faces) -> str:
    """`0 to 9` for a run of numbers, and otherwise a list."""
    different = sorted(set(faces))
    low, high = different[0], different[-1]
    if len(different) > 2 and high - low == len(different) - 1:
        return tr("{low} to {high}", low=plain(low), high=plain(high))
    return ", ".join(map(plain, different))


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


def positions_of(roll: Dice, kept: Dice) -> tuple[int, ...]:
    """Where in the roll these dice lie, taking the first of equals."""
    places: list[int] = []
    for die in kept:
        place = roll.index(die)
        while place in places:
            place = roll.index(die, place + 1)
        places.append(place)
    return tuple(sorted(places))
