"""A board is the part of the class view that differs with the way a game is played."""

from importlib import import_module
from typing import TYPE_CHECKING

from classroom_dice.ui.page import Page
from classroom_dice.ui.screens.play.boards.board import Board

if TYPE_CHECKING:
    from classroom_dice.ui.screens.play.class_view import ClassView


def board_for(page: Page, view: "ClassView") -> Board:
    """Each kind of state has a module here, named after it. Only the one in use is imported."""
    kind = type(view.director.beat.state).__name__
    board: type[Board] = getattr(import_module(f"{__name__}.{kind.lower()}"), f"{kind}Board")
    return board(page, view)
