"""Play any of the games from Python. These names are the whole public interface."""

from classroom_dice.engine.errors import IllegalMove, RulesError
from classroom_dice.engine.match import Match
from classroom_dice.engine.rules import Rules

__all__ = ["IllegalMove", "Match", "Rules", "RulesError"]
