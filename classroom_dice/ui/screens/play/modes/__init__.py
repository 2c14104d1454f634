"""A board is the part of the class view that differs with the way a game is played."""

from classroom_dice.engine.modes import MODE_MODULES
from classroom_dice.registry import Registry
from classroom_dice.ui.screens.play.modes.board import Board

BOARDS: Registry[type[Board]] = Registry()
BOARDS.include(__name__, MODE_MODULES)
