"""The free roller: no players or scores, just dice to roll and hold."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from classroom_dice.engine.core.dice import Dice, Die
from classroom_dice.engine.core.events import Event, Rolled
from classroom_dice.engine.core.steps import Roll
from classroom_dice.engine.errors import IllegalMove
from classroom_dice.engine.matches.mode import Mode
from classroom_dice.engine.matches.outcomes import Tallied, Tell
from classroom_dice.engine.rules.rules import (
    MOST_DICE,
    MOST_FREE_DICE,
    Rules,
    adjusted,
    formula_of,
    turn_options,
)
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import tr


class Held(NamedTuple):
    """The held dice are now these."""

    positions: tuple[int, ...]


class Changed(NamedTuple):
    """The dice or the sum were changed on the screen."""

    dice: int
    sides: int  # 0 stands for the game's own faces
    score: str

    @classmethod
    def nothing(cls, rules: Rules) -> "Changed":
        return cls(rules.dice, 0 if rules.faces else rules.sides, rules.score)

    def made_to(self, rules: Rules) -> Rules:
        """A formula is for one number of dice, so another number goes back to adding."""
        outgrown = self.dice != rules.dice and self.score == rules.score and formula_of(rules) is not None
        rules = adjusted(rules, "sides", self.sides) if self.sides else rules
        return replace(rules, dice=self.dice, score="add" if outgrown else self.score)


class Roller(NamedTuple):
    """The state of the roller."""

    rules: Rules
    showing: Dice = ()
    held: tuple[int, ...] = ()
    tallies: int = 0

    @property
    def players(self) -> tuple[()]:
        return ()

    @property
    def round(self) -> int:
        return self.tallies

    @property
    def step(self) -> Roll:
        return Roll(self.rules.dice - len(self.held), self.rules.die)

    @property
    def turn(self) -> Turn:
        """All that is showing, as a turn of one roll."""
        return Turn.of_one_roll(self.rules, self.showing) if self.showing else Turn(self.rules)

    def apply(self, event: Event, tell: Tell) -> "Roller":
        match event:
            case Rolled():
                return self._roll(event)._tally(tell)
            case Held(positions):
                if not set(positions) <= set(range(len(self.showing))):
                    raise IllegalMove(tr("Roll the dice first."))
                return self._replace(held=tuple(sorted(set(positions))))
            case Changed():
                rules = event.made_to(self.rules)
                if rules == self.rules:
                    return self
                if self.showing and (rules.dice, rules.die) == (self.rules.dice, self.rules.die):
                    return self._replace(rules=rules)._tally(tell)
                return Roller(rules, tallies=self.tallies)
        raise IllegalMove(tr("The roller has no players or turns."))

    def _roll(self, rolled: Rolled) -> "Roller":
        if not self.step.number:
            raise IllegalMove(tr("All the dice are held. Free one to roll it."))
        self.step.check(rolled)
        faces = iter(rolled.faces)
        dice = (self.showing[at] if at in self.held else Die(next(faces)) for at in range(self.rules.dice))
        return self._replace(showing=tuple(dice))

    def _tally(self, tell: Tell) -> "Roller":
        tell(Tallied(self.tallies + 1, self.turn))
        return self._replace(tallies=self.tallies + 1)


class RollerMode(Mode[Roller]):
    events: Mapping[str, type[Event]] = {"held": Held, "changed": Changed}
    most_dice = MOST_FREE_DICE
    endless = True

    def opening(self, rules: Rules, names: tuple[str, ...]) -> Roller:
        return Roller(rules)

    def conflicts(self, rules: Rules) -> Iterator[str]:
        yield from super().conflicts(rules)
        if rules.hat:
            yield tr("The roller has no hat. Leave the hat out.")

    def odds_rules(self, rules: Rules) -> Rules:
        if rules.dice <= MOST_DICE:
            return super().odds_rules(rules)
        # No other mode may have so many dice.
        return Rules(**turn_options(rules, self.options(rules)), keep="all", play=rules.play)

    def showing(self, state: Roller) -> Dice:
        return state.showing

    def keeping(self, state: Roller, places: tuple[int, ...]) -> Event:
        return Held(places)


MODE = RollerMode()
