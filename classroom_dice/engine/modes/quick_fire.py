"""A quick-fire: a set number of sums, with no players or scores."""

from dataclasses import replace
from typing import NamedTuple

from classroom_dice.engine.core.dice import COLOURS, WHITE, Die
from classroom_dice.engine.core.events import Event, Finished, Posed, Rolled
from classroom_dice.engine.core.parsing import parsed
from classroom_dice.engine.core.steps import Over, Roll
from classroom_dice.engine.errors import IllegalMove
from classroom_dice.engine.matches.outcomes import Tallied, Tell
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.turns.turn import Turn


class QuickFire(NamedTuple):
    rules: Rules
    turn: Turn
    done: int = 0
    stopped: bool = False

    @classmethod
    def opening(cls, rules: Rules) -> "QuickFire":
        if rules.focus == "times-table":
            rules = replace(rules, dice=2, sides=12, score="multiply", zero_faces=())
        elif rules.focus != "any":
            rules = replace(rules, score="add", zero_faces=())
        return cls(rules, Turn(rules))

    @property
    def step(self) -> Roll | Over:
        over = self.stopped or self.done == self.rules.questions
        return Over(()) if over else Roll(self.rules.dice, self.rules.sides)

    def apply(self, event: Event, tell: Tell) -> "QuickFire":
        match self.step, event:
            case Over(), _:
                raise IllegalMove("The quick-fire is over.")
            case _, Finished():
                return self._replace(stopped=True)
            case Roll() as roll, Rolled(faces):
                roll.check(event)
                turn, posed = Turn.of_one_roll(self.rules, tuple(map(Die, faces))), None
            case _, Posed(working, faces, colours) if set(colours) <= set(COLOURS):
                Roll(min(len(faces), self.rules.dice), self.rules.sides).check(Rolled(faces))
                dice = tuple(map(Die, faces, colours or (WHITE,) * len(faces)))
                turn, posed = Turn.of_one_roll(self.rules, dice), parsed(working)
            case _:
                raise IllegalMove("A quick-fire has no players or turns.")
        tell(Tallied(self.done + 1, turn, posed))
        return self._replace(turn=turn, done=self.done + 1)
