"""Boxes: the game's own grid, with its bins."""

from classroom_dice.engine.rules.grids import grid_of
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.turns.boxes import target_of
from classroom_dice.messages import tr
from classroom_dice.sheets.modes.mode import SheetMode
from classroom_dice.sheets.pairs import cells
from classroom_dice.sheets.pairs.record import Record


class BoxesSheet(SheetMode):
    def record(self, rules: Rules) -> Record:
        grid = grid_of(rules.boxes)
        digits = max(cells.digits_in([int(grid.worth([9] * grid.boxes))]), *map(len, grid.parts))
        line = [cells.ring(tr("Bin")), cells.gap()] * rules.bins
        line += [
            cells.sign(part) if isinstance(part, str) else cells.places(len(part)) for part in grid.parts
        ]
        if grid.parts[1:]:
            line += [cells.EQUALS, cells.answer(digits)]
        if target_of(rules) is not None:
            line += [cells.gap(0.3), cells.answer(digits, tr("How far?"))]
        record = Record((tuple(line),))
        return record.with_total_after(rules.rounds) if rules.own_scores else record.for_the_match(rules)


MODE = BoxesSheet()
