"""The board for games that are played in turns."""

from classroom_dice.engine.core.steps import Draw
from classroom_dice.engine.matches.outcomes import RoundEnded, StarterSought, Tied
from classroom_dice.engine.modes.in_turns import Stage, TurnMatch
from classroom_dice.engine.turns import crew
from classroom_dice.lesson.beats import scoreboard
from classroom_dice.lesson.flow import dice_row
from classroom_dice.ui.screens.common.frame import SCORE
from classroom_dice.ui.screens.play import dice_tray, roll_off, score_strip
from classroom_dice.ui.screens.play.modes.board import Board
from classroom_dice.ui.toolkit.area import Area


class InTurnsBoard(Board):
    sum_outlives_a_roll = True

    @property
    def table(self) -> TurnMatch:
        assert isinstance(self.beat.state, TurnMatch)
        return self.beat.state

    @property
    def _showing_results(self) -> bool:
        return isinstance(self.beat.outcome, RoundEnded | Tied) or self.flow.over

    def status(self, remark: str) -> str:
        return scoreboard.status(self.beat, self.table, remark)

    def strip(self, area: Area) -> bool:
        if self.table.stage is Stage.START or self._showing_results:
            return False
        score_strip.lay_out(self.page, self.screen, area, scoreboard.cards(self.beat, self.table), self.rules)
        return True

    def middle(self, area: Area) -> None:
        if self.table.stage is Stage.START:
            sought = self.beat.outcome if isinstance(self.beat.outcome, StarterSought) else None
            roll_off.lay_out(self.page, self.screen, area, self.table, sought, self.flow.entry.faces)
        elif self._showing_results:
            from classroom_dice.lesson.beats.results import results
            from classroom_dice.ui.screens.play import round_table

            round_table.lay_out(self.page, self.screen, area, results(self.flow.log, self.beat, self.table))
        elif isinstance(self.beat.step, Draw):
            dice_tray.hat(self.page, area.inset(0, 2), self.rules)
        elif self.rules.crew and self.tally() is None:
            places, dice = self.split(area)
            dice_tray.lay_out(self.page, dice, dice_row.dice_row(self.flow), self.rules.sides, self.tap)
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
