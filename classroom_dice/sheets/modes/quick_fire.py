"""A quick-fire on paper is a worksheet."""

from classroom_dice.lesson.game import Game
from classroom_dice.lesson.worksheets.exercises import worksheet_for
from classroom_dice.sheets import worksheet
from classroom_dice.sheets.modes.mode import SheetMode
from classroom_dice.sheets.paper import Paper


class QuickFireSheet(SheetMode):
    def draw(self, paper: Paper, game: Game, seed: int) -> None:
        worksheet.draw(paper, paper.both(lambda: worksheet_for(game.reworded(), seed)))


MODE = QuickFireSheet()
