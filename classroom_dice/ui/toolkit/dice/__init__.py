"""Dice, drawn. One scene serves a die at rest and in the air, so it lands without a jump."""

from classroom_dice.ui.toolkit.dice.look import Look
from classroom_dice.ui.toolkit.dice.motion import reach, tumble
from classroom_dice.ui.toolkit.dice.still import at_rest

__all__ = ["Look", "at_rest", "reach", "tumble"]
