"""Just dice: a box for each die, and nothing to work out."""

from classroom_dice.engine.rules.rules import Rules
from classroom_dice.sheets.modes.mode import SheetMode
from classroom_dice.sheets.pairs import cells
from classroom_dice.sheets.pairs.record import Record

_MOST_WORDS = 4  # that can each have a box of their own


class JustDiceSheet(SheetMode):
    def record(self, rules: Rules) -> Record:
        if rules.words and rules.dice > _MOST_WORDS:
            return Record(((cells.writing_line(12),),))
        width = 3 if rules.words else max(1, 0.33 * cells.digits_in(rules.die))
        return Record((cells.spaced([cells.slot(width=width)] * rules.dice),))


MODE = JustDiceSheet()
