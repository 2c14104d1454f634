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


class HatDice(NamedTuple):
    """The dice of one colour in the hat."""

    colour: str
    number: int
    effect: str = "plain"
    plus: int = 1


Hat = tuple[HatDice, ...]


def contents(hat: Hat) -> tuple[str, ...]:
    return tuple(dice.colour for dice in hat for _ in range(dice.number))
