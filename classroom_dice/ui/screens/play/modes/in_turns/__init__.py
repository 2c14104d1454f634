"""The board for games that are played in turns."""

from classroom_dice.drawing.area import Area
from classroom_dice.engine.core.steps import Draw
from classroom_dice.engine.modes.in_turns import RoundEnded, Stage, StarterSought, Tied, TurnMatch
from classroom_dice.lesson.flow import on_show
from classroom_dice.lesson.modes.in_turns import scoreboard
from classroom_dice.ui.screens.common.frame import SCORE
from classroom_dice.ui.screens.play import dice_tray
from classroom_dice.ui.screens.play.modes.board import Board
from classroom_dice.ui.screens.play.modes.in_turns import roll_off, score_strip


class InTurnsBoard(Board):
    sum_outlives_a_roll = True

    @property
    def state(self) -> TurnMatch:
        assert isinstance(self.beat.state, TurnMatch)
        return self.beat.state

    @property
    def _showing_results(self) -> bool:
        return isinstance(self.beat.outcome, RoundEnded | Tied) or self.flow.over

    @property
    def _has_strip(self) -> bool:
        return not (self.state.stage is Stage.START or self._showing_results or self.rules.together)

    def strip_height(self, width: float) -> float:
        if not self._has_strip:
            return 0
        return score_strip.height(self.page, width, scoreboard.cards(self.beat, self.state), self.rules)

    def strip(self, area: Area) -> bool:
        if not self._has_strip:
            return False
        score_strip.lay_out(self.page, self.screen, area, scoreboard.cards(self.beat, self.state), self.rules)
        return True

    def middle(self, area: Area) -> None:
        if self.state.stage is Stage.START:
            sought = self.beat.outcome if isinstance(self.beat.outcome, StarterSought) else None
            roll_off.lay_out(self.page, self.screen, area, self.state, sought, self.flow.entry.faces)
        elif self._showing_results:
            from classroom_dice.lesson.modes.in_turns import rounds  # The first frame does without these.
            from classroom_dice.ui.screens.play import round_table

            round_table.lay_out(
                self.page, self.screen, area, rounds.round_results(self.flow.log, self.beat, self.state)
            )
        elif isinstance(self.beat.step, Draw):
            from classroom_dice.ui.screens.play.modes.in_turns import hat  # Most games do without it.

            hat.lay_out(self.page, area.inset(0, 2), self.rules)
        elif self.rules.together:
            from classroom_dice.ui.screens.play.modes.in_turns import together  # Most games do without it.

            together.lay_out(self.page, area, self.flow, self.state)
        elif self.beat.turn.rule.tiles:
            from classroom_dice.ui.screens.play.modes.in_turns import tiles  # Most games do without it.

            tiles.lay_out(self, area)
        elif self.tally() is None and (goals := self.flow.turn_words.goals(self.beat.turn)):
            below = dice_tray.lay_out(self.page, area, on_show.dice_row(self.flow), self.rules.die, self.tap)
            self._goals(below.centred(126, min(10, below.h)), goals)
        else:
            super().middle(area)

    def _goals(self, area: Area, goals: list[tuple[str, bool]]) -> None:
        page, theme = self.page, self.page.theme
        for (words, found), cell in zip(goals, area.columns(len(goals), 3), strict=True):
            page.box(cell, theme.button if found else None, 5.5, None if found else theme.greyed)
            ticked = f"{words} ✓" if found else words
            page.text(cell, ticked, SCORE, theme.on_button if found else theme.soft, "centre", found)


MODE = InTurnsBoard
