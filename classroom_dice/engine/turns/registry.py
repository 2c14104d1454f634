"""The turn rules other than `Keeping`, by the option that switches each on."""

from classroom_dice.engine.turns.crew import Crew
from classroom_dice.engine.turns.tiles import Tiles
from classroom_dice.engine.turns.turn_rule import TurnRule

TURN_RULES: dict[str, type[TurnRule]] = {"crew": Crew, "tiles": Tiles}
