"""A board is the part of the class view that differs with the way a game is played."""

from importlib import import_module
from typing import TYPE_CHECKING

from classroom_dice.ui.screens.play.modes.board import Board
from classroom_dice.ui.toolkit.page import Page

if TYPE_CHECKING:
    from classroom_dice.ui.screens.play.class_view import ClassView


def board_for(page: Page, view: "ClassView") -> Board:
    """Each kind of state has a module here, named after it. Only the one in use is imported."""
    module, name = _BOARDS[view.flow.beat.state.rules.play]
    board: type[Board] = getattr(import_module(f"{__name__}.{module}"), name)
    return board(page, view)


_BOARDS = {
    "turns": ("in_turns", "InTurnsBoard"),
    "free": ("roller", "RollerBoard"),
    "quick-fire": ("quick_fire", "QuickFireBoard"),
    "shared": ("skunk", "SkunkBoard"),
}
