"""What a way to play has on paper."""

from classroom_dice.engine.rules.rules import Rules
from classroom_dice.lesson.game import Game
from classroom_dice.sheets.pairs import cells, page
from classroom_dice.sheets.pairs.record import Record
from classroom_dice.sheets.paper import Paper


class SheetMode:
    """The defaults suit any game that ends in a score."""

    def draw(self, paper: Paper, game: Game, seed: int) -> None:
        """The seed is for a sheet that rolls its own dice."""
        page.draw(paper, game, paper.both(lambda: self.record(game.rules)))

    def record(self, rules: Rules) -> Record:
        return Record((cells.open_working(),))
