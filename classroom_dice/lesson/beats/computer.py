"""The computer player. It rolls the same fair dice, and only its choices are its own."""

from random import Random

from classroom_dice.engine.core.dice import Dice
from classroom_dice.engine.core.steps import Choose
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.light_tuples import NamedTuple


class Computer(NamedTuple):
    """Its seat in the match, and how well it plays."""

    player: int
    level: str


def easy_move(turn: Turn, choice: Choose, random: Random) -> Dice:
    """Half of its keeps are sensible, and the rest are guesses."""
    return turn.sensible_move if random.random() < 0.5 else random.choice(choice.moves)
