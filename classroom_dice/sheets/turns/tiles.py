"""A row of tiles to cross out, and the sum of those that are left."""

from classroom_dice.engine.rules.rules import Rules
from classroom_dice.messages import tr
from classroom_dice.sheets.pairs import cells
from classroom_dice.sheets.pairs.record import Record


def record(rules: Rules) -> Record:
    tiles = tuple(map(cells.tile, range(1, rules.tiles + 1)))
    sum_left = (cells.writing_line(cells.width_of(tiles) - 2), cells.EQUALS, cells.answer())
    return Record((tiles, sum_left), advice=tr("Cross out the tiles that you shut. Add up the rest."))
