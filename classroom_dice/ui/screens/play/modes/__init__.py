"""A board is the part of the class view that differs with the way a game is played."""

from classroom_dice.ui.screens.play.modes.board import Board
from classroom_dice.ui.screens.play.modes.in_turns import InTurnsBoard
from classroom_dice.ui.screens.play.modes.quick_fire import QuickFireBoard
from classroom_dice.ui.screens.play.modes.roller import RollerBoard
from classroom_dice.ui.screens.play.modes.skunk import SkunkBoard

# By `rules.play`.
BOARDS: dict[str, type[Board]] = {
    "turns": InTurnsBoard,
    "free": RollerBoard,
    "quick-fire": QuickFireBoard,
    "shared": SkunkBoard,
}
