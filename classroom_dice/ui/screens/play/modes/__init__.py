"""A board is the part of the class view that differs with the way a game is played."""

from classroom_dice.registry import Registry
from classroom_dice.ui.screens.play.modes.board import Board

BOARDS: Registry[type[Board]] = Registry()
BOARDS.include(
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
