"""Paper to draw on, in millimetres from its start and top. Sizes of type are in points."""

from classroom_dice.drawing.area import Area
from classroom_dice.sheets.paper.paper import GREY, HEAVY, POINT, SIZES, THIN, Paper, line_height

__all__ = ["GREY", "HEAVY", "POINT", "SIZES", "THIN", "Area", "Paper", "line_height"]
