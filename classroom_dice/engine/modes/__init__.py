"""The ways to play. Each is a module here, and an entry below."""

from classroom_dice.engine.rules.rules import MODES

# The module for each value of `play`. It has the same name in the lesson and among the boards.
MODE_MODULES = {
    "turns": "in_turns",
    "free": "roller",
    "quick-fire": "quick_fire",
    "boxes": "boxes",
    "shared": "skunk",
    "target": "target",
    "just-dice": "just_dice",
}
MODES.include(__name__, MODE_MODULES)
