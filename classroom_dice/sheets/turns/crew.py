"""The ship, captain and crew to tick off, and then the cargo."""

from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.turns.crew import PLACES
from classroom_dice.messages import tr
from classroom_dice.sheets.pairs import cells
from classroom_dice.sheets.pairs.record import Record, scored


def record(rules: Rules) -> Record:
    (cargo,) = scored(Rules(dice=rules.dice - len(PLACES), score=rules.score)).lines
    line = (*cells.spaced(map(cells.small_die, PLACES)), cells.gap(0.3), *cargo)
    return Record((line,), advice=tr("Tick the 6, 5 and 4 as you find them. Then write the cargo."))
