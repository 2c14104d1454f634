"""Hitting a target: the dice that both use, and each player's way."""

from classroom_dice.engine.rules.rules import Rules
from classroom_dice.messages import tr
from classroom_dice.sheets.modes.mode import SheetMode
from classroom_dice.sheets.pairs import cells
from classroom_dice.sheets.pairs.record import Record


class TargetSheet(SheetMode):
    def record(self, rules: Rules) -> Record:
        shared = [cells.slot()] * rules.dice
        if not isinstance(rules.target, int):
            shared.append(cells.slot(width=1.3, caption=tr("Target")))
        way = cells.writing_line(5.5, tr("My way")), cells.EQUALS, cells.slot(width=1.3)
        line = (*way, cells.gap(0.3), cells.answer(caption=tr("How far?")))
        return Record((line,), cells.spaced(shared)).with_total_after(rules.rounds)


MODE = TargetSheet()
