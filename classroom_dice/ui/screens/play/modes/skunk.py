"""The board for SKUNK: the shared dice, the pot, and who is still standing."""

from functools import partial

from classroom_dice.engine.errors import IllegalMove
from classroom_dice.engine.matches.outcomes import Tallied
from classroom_dice.engine.modes.skunk import ROUND_LETTERS, Closed, PotBanked, Sitting, Skunk
from classroom_dice.lesson.beats.dice_row import toggled
from classroom_dice.lesson.flow import on_show
from classroom_dice.lesson.modes.skunk import skunk_results
from classroom_dice.lesson.wording import phrases
from classroom_dice.messages import number, tr
from classroom_dice.ui.screens.common import sum_line
from classroom_dice.ui.screens.common.frame import SCORE, SMALL
from classroom_dice.ui.screens.play import dice_tray, round_table
from classroom_dice.ui.screens.play.modes.board import Board
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.area import Area
from classroom_dice.ui.toolkit.widgets import Button

_DICE = 28


class SkunkBoard(Board):
    @property
    def state(self) -> Skunk:
        assert isinstance(self.beat.state, Skunk)
        return self.beat.state

    @property
    def _may_sit(self) -> bool:
        return not self.beat.asking and (self.beat.outcome is None or isinstance(self.beat.outcome, Tallied))

    def strip_height(self, width: float) -> float:
        return 13.4

    def strip(self, area: Area) -> bool:
        """A few teams stay within reach under a method, so that they can sit while it shows."""
        playing = self.state.playing
        if self.flow.way is None or not 0 < len(playing) <= 5:
            return False
        for player, cell in zip(
            playing,
            area.centred(min(area.w, 52 * len(playing)), area.h).columns(len(playing), 1.4),
            strict=True,
        ):
            self._team(cell, player, with_total=False)
        return True

    def middle(self, area: Area) -> None:
        state = self.state
        if isinstance(self.beat.outcome, PotBanked) or self.flow.over:
            if state.players:
                round_table.lay_out(self.page, self.screen, area, skunk_results(self.beat, state))
            else:
                self._letters(area.centred(140, 30))
            return
        top, rest = area.cut_top(_DICE + max(0, area.h - 70) / 2, 1)
        self._dice_and_pot(top)
        if not state.players:
            self._letters(rest.centred(110, min(rest.h, 20)))
            if state.rolls and self.beat.step:
                self.buttons.append(Button("all-sat", tr("All sat down"), partial(self.flow.play, Closed())))
        elif len(state.playing) <= 8:
            self._teams(rest)
        else:
            self._pupils(rest)

    def _dice_and_pot(self, area: Area) -> None:
        dice, tally = on_show.dice_row(self.flow), self.tally()
        wide = area.h * len(dice)
        if self.state.rolls and tally:
            dice_area, sum_area = area.cut_start(wide, 3)
            with self.page.fleeting():
                sum_line.lay_out(self.page, sum_area, tally)
        else:
            dice_area = area.centred(wide, area.h)
        dice_tray.compact(self.page, dice_area, dice, self.rules.die, self.tap)

    def _letters(self, area: Area) -> None:
        theme = self.page.theme
        for place, (letter, cell) in enumerate(
            zip(ROUND_LETTERS, area.columns(len(ROUND_LETTERS), 2), strict=True), 1
        ):
            now = place == self.state.round and not self.flow.over
            self.page.box(cell, theme.button if now else theme.card, 3)
            self.page.text(cell, letter, area.h / 2, theme.on_button if now else theme.soft, "centre", True)

    def _teams(self, area: Area) -> None:
        state = self.state
        rows = 1 if len(state.playing) <= 4 else 2
        across = -(-len(state.playing) // rows)
        grid = area.centred(min(area.w, across * 52), min(area.h, rows * 27))
        cells = [cell for row in grid.rows(rows, 1.4) for cell in row.columns(across, 1.4)]
        for player, cell in zip(state.playing, cells, strict=False):
            self._team(cell, player, with_total=True)

    def _team(self, area: Area, player: int, with_total: bool) -> None:
        page, state, sat = self.page, self.state, self._card(area, player, 2.4)
        banked = state.in_hand(player) if sat else 0
        lines = [
            (tr("Sat with {pot}", pot=number(banked)), page.theme.accent)
            if sat
            else (tr("Standing"), page.theme.soft)
        ]
        lines += [
            (tr("Total {total}", total=number(state.players[player].total + banked)), page.theme.soft)
        ] * with_total
        name, *rows = area.inset(1.8, 0.6).rows(1 + len(lines))
        size = min(SCORE, name.h * 0.65)
        badge, name = name.cut_start(min(5, name.h), 1.2)
        page.badge(badge, player, state.players[player].name)
        page.text(name, phrases.own(state.players[player].name), size, bold=not sat)
        for (words, colour), row in zip(lines, rows, strict=True):
            page.text(row, words, page.fitting(words, row.w, (size, SMALL)), colour)

    def _pupils(self, area: Area) -> None:
        """Forty fit on one screen. Only a number pad, which takes some of the room, makes it page."""
        page, state = self.page, self.state
        down = max(1, int(area.h // 5.2))
        across = max(4, min(7, -(-len(state.playing) // min(down, 7))))
        shown, area = widgets.paged(page, self.screen, "pupils", area, len(state.playing), across * down, 0)
        down = -(-len(shown) // across)
        cells = [
            cell
            for row in area.centred(area.w, min(area.h, down * 9)).rows(down, 0.5)
            for cell in row.columns(across, 0.7)
        ]
        for index, cell in zip(shown, cells, strict=False):
            player = state.playing[index]
            sat, name = self._card(cell, player, 1.2), cell.inset(1, 0)
            if sat:
                points = page.text(name, str(state.in_hand(player)), SMALL, page.theme.accent, "end", True)
                name = name.cut_end(points.w, 0.6)[1]
            page.text(name, phrases.own(state.players[player].name), SMALL, page.theme.soft if sat else None)

    def _card(self, area: Area, player: int, radius: float) -> bool:
        """Returns whether the player has sat down."""
        theme, sat = self.page.theme, player not in self.state.still_in
        edge = theme.accent if player in self.state.just_sat else theme.greyed
        self.page.box(area, None if sat else theme.raised, radius, edge if sat else None, 0.25)
        self.page.target(area, partial(self._sit, player), f"sit-{player}")
        if self._may_sit and self.state.rolls and (not sat or player in self.state.just_sat):
            name = phrases.own(self.state.players[player].name)
            self.by_clicker.append(
                Button(
                    f"sit-{player}",
                    tr("Stand: {player}", player=name) if sat else tr("Sit: {player}", player=name),
                    partial(self._sit, player),
                )
            )
        return sat

    def _sit(self, player: int) -> None:
        if not self._may_sit:
            raise IllegalMove(
                tr("Work out the pot first.") if self.beat.asking else tr("This round is over.")
            )
        self.flow.correct(Sitting(toggled(self.state.just_sat, player)))


MODE = SkunkBoard
