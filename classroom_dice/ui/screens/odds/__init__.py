"""The odds screen: predict, play, simulate and compare."""

from classroom_dice.ui.screens.odds.odds_screen import OddsScreen

__all__ = ["OddsScreen"]
