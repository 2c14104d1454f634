"""The teacher panel. Looking in it never disturbs the match."""

from classroom_dice.ui.screens.panel.panel import Panel

__all__ = ["Panel"]
