"""What a state says comes next. Chance is a step like any other."""

from collections import Counter
from random import Random
from typing import NamedTuple

from classroom_dice.engine.core.dice import COLOURS, Dice
from classroom_dice.engine.core.events import Closed, Drew, Rolled, Started
from classroom_dice.engine.core.expressions import Expression
from classroom_dice.engine.errors import IllegalMove


class Draw(NamedTuple):
    hat: tuple[str, ...]
    number: int

    def sample(self, random: Random) -> Drew:
        return Drew(tuple(sorted(random.sample(self.hat, self.number), key=COLOURS.index)))

    def check(self, drew: Drew) -> None:
        if len(drew.colours) != self.number or Counter(drew.colours) - Counter(self.hat):
            raise IllegalMove(f"Draw {self.number} of the dice that are in the hat.")


class Roll(NamedTuple):
    number: int
    sides: int

    def sample(self, random: Random) -> Rolled:
        return Rolled(tuple(random.randint(1, self.sides) for _ in range(self.number)))

    def check(self, rolled: Rolled) -> None:
        if len(rolled.faces) != self.number:
            raise IllegalMove(f"This roll needs a face for each die: {self.number} in all.")
        for face in rolled.faces:
            if type(face) is not int or not 1 <= face <= self.sides:
                raise IllegalMove(f"These dice show 1 to {self.sides}, so {face!r} can't come up.")


class PickStarter(NamedTuple):
    players: tuple[int, ...]

    def sample(self, random: Random) -> Started:
        return Started(random.choice(self.players))


class Close(NamedTuple):
    """Nothing is left but to end the round."""

    def __bool__(self) -> bool:
        return True

    def sample(self, random: Random) -> Closed:
        return Closed()


class Choose(NamedTuple):
    player: int
    moves: tuple[Dice, ...]


class Done(NamedTuple):
    working: Expression


class Over(NamedTuple):
    winners: tuple[int, ...]


ChanceStep = Draw | Roll | PickStarter | Close
TurnStep = Draw | Roll | Choose | Done
Step = TurnStep | PickStarter | Close | Over
