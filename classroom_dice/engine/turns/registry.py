"""The turn rules other than `Keeping`, by the option that switches each on."""

from classroom_dice.engine.turns.turn_rule import TurnRule
from classroom_dice.registry import Registry

TURN_RULES: Registry[type[TurnRule]] = Registry("RULE")
TURN_RULES.include("classroom_dice.engine.turns", {"crew": "crew", "tiles": "tiles"})
