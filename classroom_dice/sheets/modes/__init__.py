"""Each way to play, on paper. One that needs more than the defaults is a module, named as in the engine."""

from importlib.util import find_spec

from classroom_dice.engine.modes import MODE_MODULES
from classroom_dice.lesson.game import Game
from classroom_dice.registry import Registry
from classroom_dice.sheets.modes.mode import SheetMode
from classroom_dice.sheets.paper import Paper

SHEET_MODES: Registry[SheetMode] = Registry()
SHEET_MODES.include(
    __name__, {play: module for play, module in MODE_MODULES.items() if find_spec(f"{__name__}.{module}")}
)


def draw_sheet(paper: Paper, game: Game, seed: int = 0) -> None:
    SHEET_MODES.get(game.rules.play, SheetMode()).draw(paper, game, seed)
