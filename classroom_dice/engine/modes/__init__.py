"""The ways to play. Each is a module here, and an entry below."""

from classroom_dice.engine.rules.rules import MODES

MODES.include(
    __name__,
    {
        "turns": "in_turns",
        "free": "roller",
        "quick-fire": "quick_fire",
        "boxes": "boxes",
        "shared": "skunk",
        "target": "target",
        "just-dice": "just_dice",
    },
)
