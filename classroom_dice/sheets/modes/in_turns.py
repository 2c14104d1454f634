"""Play in turns: a line for each turn."""

from classroom_dice.engine.rules.rules import Rules
from classroom_dice.messages import tr
from classroom_dice.sheets.modes.mode import SheetMode
from classroom_dice.sheets.pairs.record import Record
from classroom_dice.sheets.turns import record_of_a_turn


class InTurnsSheet(SheetMode):
    def record(self, rules: Rules) -> Record:
        turn = record_of_a_turn(rules)
        if rules.turns > 1:
            advice = " ".join((turn.advice, tr("Circle your best score in each round."))).strip()
            turn = turn._replace(lines=turn.lines * rules.turns, advice=advice)
        return turn.for_the_match(rules)


MODE = InTurnsSheet()
