"""The free roller: no players or scores, just dice to roll and hold."""

from dataclasses import replace
from typing import NamedTuple

from classroom_dice.engine.core.dice import Dice, Die
from classroom_dice.engine.core.events import Changed, Event, Held, Rolled
from classroom_dice.engine.core.steps import Roll
from classroom_dice.engine.errors import IllegalMove
from classroom_dice.engine.matches.outcomes import Tallied, Tell
from classroom_dice.engine.rules.rules import Rules, adjusted
from classroom_dice.engine.turns.turn import Turn


class Roller(NamedTuple):
    rules: Rules
    showing: Dice = ()
    held: tuple[int, ...] = ()
    tallies: int = 0

    @property
    def step(self) -> Roll:
        return Roll(self.rules.dice - len(self.held), self.rules.sides)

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
                    raise IllegalMove("Roll the dice first.")
                return self._replace(held=tuple(sorted(set(positions))))
            case Changed(dice, sides, score):
                rules = replace(adjusted(self.rules, "sides", sides), dice=dice, score=score)
                if rules == self.rules:
                    return self
                if self.showing and (rules.dice, rules.sides) == (self.rules.dice, self.rules.sides):
                    return self._replace(rules=rules)._tally(tell)
                return Roller(rules, tallies=self.tallies)
        raise IllegalMove("The roller has no players or turns.")

    def _roll(self, rolled: Rolled) -> "Roller":
        if not self.step.number:
            raise IllegalMove("All the dice are held. Free one to roll it.")
        self.step.check(rolled)
        faces = iter(rolled.faces)
        dice = (self.showing[at] if at in self.held else Die(next(faces)) for at in range(self.rules.dice))
        return self._replace(showing=tuple(dice))

    def _tally(self, tell: Tell) -> "Roller":
        tell(Tallied(self.tallies + 1, self.turn))
        return self._replace(tallies=self.tallies + 1)
