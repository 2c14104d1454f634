"""Screens divide their room just as printed sheets do."""

from classroom_dice.drawing.area import Area

__all__ = ["Area"]
