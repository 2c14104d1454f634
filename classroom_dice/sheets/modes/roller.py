"""The roller: sums, and no winner."""

from classroom_dice.engine.rules.rules import Rules
from classroom_dice.sheets.modes.mode import SheetMode
from classroom_dice.sheets.pairs.record import Record, scored


class RollerSheet(SheetMode):
    def record(self, rules: Rules) -> Record:
        return scored(rules)


MODE = RollerSheet()
