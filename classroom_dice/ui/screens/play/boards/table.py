"""The board for games that are played in turns."""

from classroom_dice.engine import crew
from classroom_dice.engine.moments import RoundEnded, StarterSought, Tied
from classroom_dice.engine.steps import Draw
from classroom_dice.engine.table import Stage, Table
from classroom_dice.lesson import board, dice_row
from classroom_dice.ui.area import Area
from classroom_dice.ui.screens.frame import SCORE
from classroom_dice.ui.screens.play import dice_table, roll_off, scoreboard
from classroom_dice.ui.screens.play.boards.board import Board


class TableBoard(Board):
    sum_outlives_a_roll = True

    @property
    def table(self) -> Table:
        assert isinstance(self.beat.state, Table)
        return self.beat.state

    @property
    def _showing_results(self) -> bool:
        return isinstance(self.beat.moment, RoundEnded | Tied) or self.director.over

    def status(self, remark: str) -> str:
        return board.status(self.beat, self.table, remark)

    def strip(self, area: Area) -> bool:
        if self.table.stage is Stage.START or self._showing_results:
            return False
        scoreboard.lay_out(self.page, self.view, area, board.cards(self.beat, self.table), self.rules)
        return True

    def middle(self, area: Area) -> None:
        if self.table.stage is Stage.START:
            sought = self.beat.moment if isinstance(self.beat.moment, StarterSought) else None
            roll_off.lay_out(self.page, self.view, area, self.table, sought, self.director.entry.faces)
        elif self._showing_results:
            from classroom_dice.lesson.results import results
            from classroom_dice.ui.screens.play import round_table

            round_table.lay_out(self.page, self.view, area, results(self.director.log, self.beat, self.table))
        elif isinstance(self.beat.step, Draw):
            dice_table.hat(self.page, area.inset(0, 2), self.rules)
        elif self.rules.crew and self.tally() is None:
            places, dice = self.split(area)
            dice_table.lay_out(
                self.page, dice, dice_row.dice_row(self.director), self.rules.sides, self.view.tap
            )
            self._places(places.centred(126, 11))
        else:
            super().middle(area)

    def _places(self, area: Area) -> None:
        page, theme, turn = self.page, self.page.theme, self.beat.turn
        found = len(crew.aboard((*turn.kept, turn.showing))[0])
        for index, ((face, name), cell) in enumerate(
            zip(crew.PLACES.items(), area.columns(3, 3), strict=True)
        ):
            filled = index < found
            page.box(cell, theme.button if filled else None, 5.5, None if filled else theme.greyed)
            words = f"{face} {name} ✓" if filled else f"{face} {name}"
            page.text(cell, words, SCORE, theme.on_button if filled else theme.soft, "centre", filled)
