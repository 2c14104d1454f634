"""What a state says comes next. Chance is a step like any other."""

from collections import Counter
from itertools import chain
from random import Random
from typing import Any

from classroom_dice.engine.core.dice import COLOURS, Faces, described
from classroom_dice.engine.core.events import Drew, Event, Rolled, Started
from classroom_dice.engine.core.expressions import Expression, plain
from classroom_dice.engine.errors import IllegalMove, quoted
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import tr


class Draw(NamedTuple):
    """Dice are to be drawn from the hat."""

    hat: tuple[str, ...]
    number: int
    times: int = 1  # each from a full hat, where teams play at once

    def sample(self, random: Random) -> Drew:
        draws = (sorted(random.sample(self.hat, self.number), key=COLOURS.index) for _ in range(self.times))
        return Drew(tuple(chain.from_iterable(draws)))

    def each(self, drew: Drew) -> list[tuple[str, ...]]:
        return [drew.colours[at * self.number :][: self.number] for at in range(self.times)]

    def check(self, drew: Drew) -> None:
        too_many = any(Counter(colours) - Counter(self.hat) for colours in self.each(drew))
        if too_many or len(drew.colours) != self.number * self.times:
            raise IllegalMove(tr("Draw {number} of the dice that are in the hat.", number=self.number))


class Roll(NamedTuple):
    """This many dice are to be rolled."""

    number: int
    faces: Faces  # all that any of them can show
    unlike: tuple[Faces, ...] = ()  # each die's own faces, where they differ

    @classmethod
    def of(cls, dice: tuple[Faces, ...]) -> "Roll":
        if len(set(dice)) == 1:
            return cls(len(dice), dice[0])
        return cls(len(dice), tuple(sorted({face for die in dice for face in die})), dice)

    @property
    def dice(self) -> tuple[Faces, ...]:
        return self.unlike or (self.faces,) * self.number

    def sample(self, random: Random) -> Rolled:
        return Rolled(tuple(die[random.randrange(len(die))] for die in self.dice))

    def check(self, rolled: Rolled) -> None:
        if len(rolled.faces) != self.number:
            raise IllegalMove(tr("This roll needs a face for each die: {number} in all.", number=self.number))
        for face, die in zip(rolled.faces, self.dice, strict=True):
            if type(face) is not int or face not in die:
                shown = plain(face) if type(face) is int else quoted(face)
                faces = described(die)
                raise IllegalMove(
                    tr("These dice show {faces}, so {face} can't come up.", faces=faces, face=shown)
                )


class PickStarter(NamedTuple):
    """One of these players is to be picked at random."""

    players: tuple[int, ...]

    def sample(self, random: Random) -> Started:
        return Started(random.choice(self.players))


class Forced(NamedTuple):
    """Only this can happen next."""

    event: Event

    def sample(self, random: Random) -> Event:
        return self.event


class Choose(NamedTuple):
    """The player picks one of the moves. What a move is, such as some dice to keep, is up to the mode."""

    player: int
    moves: tuple[Any, ...]


class Done(NamedTuple):
    """The turn has ended."""

    working: Expression


class Over(NamedTuple):
    """The match has ended."""

    winners: tuple[int, ...]


Unchosen = Draw | Roll | PickStarter | Forced  # steps that nobody decides
TurnStep = Draw | Roll | Choose | Done
Step = TurnStep | PickStarter | Forced | Over
