"""SKUNK: the pot as it grows, and what each player took from it."""

from classroom_dice.engine.modes.skunk import ROUND_LETTERS
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.messages import tr
from classroom_dice.sheets.modes.mode import SheetMode
from classroom_dice.sheets.pairs import cells
from classroom_dice.sheets.pairs.record import Record

_ROLLS = 8  # Few pairs stay up for longer.


class SkunkSheet(SheetMode):
    def record(self, rules: Rules) -> Record:
        return Record(
            ((cells.answer(4),),),
            shared=cells.spaced([cells.slot(width=1.15)] * _ROLLS),
            rounds=tuple(ROUND_LETTERS),
            advice=tr("Write the pot after each roll. When you sit down, write your score."),
        )


MODE = SkunkSheet()
