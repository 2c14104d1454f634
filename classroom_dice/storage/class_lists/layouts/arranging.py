"""The steps that every table goes through, whatever kind of file it came from."""

from classroom_dice.storage.class_lists.layouts import neighbours, runs
from classroom_dice.storage.class_lists.tables import Rows, Table, is_short, table_of


def arranged(rows: Rows) -> Table:
    if is_short(rows):
        rows = neighbours.one_under_another(neighbours.without_summary(rows))
        rows = runs.one_a_row(rows) or runs.spread_under_heading(rows)
    return table_of(rows)
