"""The board for SKUNK: the shared dice, the pot, and who is still standing."""

from collections.abc import Callable, Iterator
from functools import partial
from math import ceil

from classroom_dice.drawing.area import Area
from classroom_dice.engine.errors import IllegalMove
from classroom_dice.engine.matches.outcomes import Tallied
from classroom_dice.engine.modes.skunk import ROUND_LETTERS, Closed, PotBanked, Sitting, Skunk
from classroom_dice.lesson.beats.dice_row import Tally, toggled
from classroom_dice.lesson.flow import on_show
from classroom_dice.lesson.modes.skunk import skunk_results
from classroom_dice.lesson.pupils.teams import alphabetical
from classroom_dice.lesson.wording import phrases
from classroom_dice.messages import number, tr
from classroom_dice.ui.screens.common.frame import SCORE, SMALL
from classroom_dice.ui.screens.common.more import More
from classroom_dice.ui.screens.play import dice_tray, round_table
from classroom_dice.ui.screens.play.modes.board import Board
from classroom_dice.ui.screens.play.modes.skunk import pot, register
from classroom_dice.ui.toolkit.dice import Look
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Screen
from classroom_dice.ui.toolkit.widgets import Button

_MOST_TEAMS = 8  # more than this are a class, and get a name each instead of a card
_TEAM_HEIGHT = 15
_LEAST_DICE = 19


class SkunkBoard(Board):
    def __init__(self, page: Page, screen: Screen, tap: Callable[[int], object]) -> None:
        super().__init__(page, screen, tap)
        self.by_clicker += self._ways_to_sit()

    @property
    def state(self) -> Skunk:
        assert isinstance(self.beat.state, Skunk)
        return self.beat.state

    @property
    def _may_sit(self) -> bool:
        return not self.beat.asking and (self.beat.outcome is None or isinstance(self.beat.outcome, Tallied))

    @property
    def _sitting_is_open(self) -> bool:
        return self._may_sit and bool(self.state.rolls)

    @property
    def _names(self) -> dict[int, str]:
        return {player: self.state.players[player].name for player in self.state.playing}

    def strip_height(self, width: float) -> float:
        return 13.4

    def strip(self, area: Area) -> bool:
        """A few teams stay within reach under a method, so that they can sit while it shows."""
        playing = self.state.playing
        if self.flow.way is None or not 0 < len(playing) <= 5:
            return False
        cells = area.centred(min(area.w, 52 * len(playing)), area.h).columns(len(playing), 1.4)
        for player, cell in zip(playing, cells, strict=True):
            self._team(cell, player, with_total=False)
        return True

    def middle(self, area: Area) -> None:
        state, count = self.state, len(self.state.playing)
        if isinstance(self.beat.outcome, PotBanked) or self.flow.over:
            self._results(area)
        elif not state.players:
            self._letters(self._dice_and_pot(area, _TEAM_HEIGHT).centred(110, _TEAM_HEIGHT))
            if state.rolls and self.beat.step:
                self.buttons.append(Button("all-sat", tr("All sat down"), partial(self.flow.play, Closed())))
        elif count <= _MOST_TEAMS:
            rows = 1 if count <= 4 else 2
            self._teams(self._dice_and_pot(area, rows * (_TEAM_HEIGHT + 1.2) - 1.2), rows)
        else:
            across = register.columns_for(count, area.w)
            self._pupils(self._dice_and_pot(area, register.height(self.page, ceil(count / across))), across)

    def _results(self, area: Area) -> None:
        if not self.state.players:
            self._letters(area.centred(140, 30))
        else:
            table = round_table.lay_out if len(self.state.playing) <= _MOST_TEAMS else register.totals
            table(self.page, self.screen, area, skunk_results(self.beat, self.state))

    def _dice_and_pot(self, area: Area, wanted_below: float) -> Area:
        """Returns the room that is left below them."""
        area = area.cut_top(1.2)[1]
        top = area._replace(h=max(_LEAST_DICE, area.h - wanted_below - 1.4))
        dice_area, pot_area = pot.split(self.page, top)
        side, dice = dice_area.h, on_show.dice_row(self.flow)
        with self.page.in_order(dice_area):
            for die, x in zip(dice, (dice_area.x, dice_area.end - side), strict=False):
                look = Look.of(self.rules.die, die.face, die.colour)
                self.page.die(dice_area._replace(x=x, w=side), look, dice_tray.die_id(die.identity))
        pot.lay_out(
            self.page, pot_area, self._in_the_pot(), self._everyone_sits() if self.state.players else None
        )
        return area.cut_top(pot_area.bottom - area.y, 1.4)[1]

    def _in_the_pot(self) -> Tally | None:
        tally = self.tally() if self.state.rolls else None
        return tally if tally or self.beat.asking else Tally("", number(self.state.pot), "")

    def _letters(self, area: Area) -> None:
        theme = self.page.theme
        with self.page.in_order(area):
            for place, (letter, cell) in enumerate(
                zip(ROUND_LETTERS, area.columns(len(ROUND_LETTERS), 2), strict=True), 1
            ):
                now = place == self.state.round and not self.flow.over
                self.page.box(cell, theme.button if now else theme.card, 3)
                self.page.text(
                    cell, letter, area.h / 2, theme.on_button if now else theme.soft, "centre", True
                )

    def _teams(self, area: Area, rows: int) -> None:
        playing = self.state.playing
        across = ceil(len(playing) / rows)
        grid = area.centred(min(area.w, across * 60), min(area.h, rows * 21))
        cells = [cell for row in grid.rows(rows, 1.2) for cell in row.columns(across, 1.4)]
        for player, cell in zip(playing, cells, strict=False):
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
        inside = area.inset(1.4, 0.6)
        face = min(inside.h - 1, inside.w - 27, inside.w * 0.34)
        if beside_every_line := face > 6:
            badge, inside = inside.cut_start(face, 1.2)
        name, *rows = inside.rows(1 + len(lines))
        if not beside_every_line:
            badge, name = name.cut_start(name.h, 1)
        size = max(SMALL, min(SCORE, name.h * 0.65))
        page.badge(badge, player, state.players[player].name)
        page.text(name, phrases.own(state.players[player].name), size, bold=not sat)
        for (words, colour), row in zip(lines, rows, strict=True):
            page.text(row, words, page.fitting(words, row.w, (min(size, 3.3), SMALL)), colour)

    def _pupils(self, area: Area, across: int) -> None:
        page, names = self.page, self._names
        for player, cell in register.cells(page, self.screen, area, names, across).items():
            sat, name = self._card(cell, player, 1.4), cell.inset(1, 0)
            if sat:
                points = page.text(
                    name, number(self.state.in_hand(player)), SMALL, page.theme.accent, "end", True
                )
                name = name.cut_end(points.w, 0.6)[1]
            page.text(name, phrases.own(names[player]), SMALL, page.theme.soft if sat else None)

    def _card(self, area: Area, player: int, radius: float) -> bool:
        """Returns whether the player has sat down."""
        theme, sat = self.page.theme, player not in self.state.still_in
        edge = theme.accent if player in self.state.just_sat else theme.greyed
        self.page.box(area, None if sat else theme.raised, radius, edge if sat else None, 0.25)
        self.page.target(area, partial(self._sit, player), f"sit-{player}")
        return sat

    def _everyone_sits(self) -> Button:
        state = self.state
        sit = partial(self.flow.correct, Sitting((*state.just_sat, *state.still_in)))
        return Button(
            "everyone-sits", tr("Everyone sits"), sit if self._sitting_is_open and state.still_in else None
        )

    def _ways_to_sit(self) -> list[Button]:
        """A whole class has a page of its own, or it would crowd all else out of More."""
        if not self._sitting_is_open:
            return []
        each, host = [*self._one_by_one()], self.screen.host
        names = Button("sit-some", tr("Sit or stand…"), partial(host.open, More(host, each)))
        everyone = [self._everyone_sits()] if self.state.still_in else []
        return [*everyone, *([names] if each and len(self.state.playing) > _MOST_TEAMS else each)]

    def _one_by_one(self) -> Iterator[Button]:
        standing, just_sat, names = self.state.still_in, self.state.just_sat, self._names
        for player in alphabetical(names):
            name, sit = phrases.own(names[player]), partial(self._sit, player)
            if player in standing:
                yield Button(f"sit-{player}", tr("Sit: {player}", player=name), sit)
            elif player in just_sat:
                yield Button(f"sit-{player}", tr("Stand: {player}", player=name), sit)

    def _sit(self, player: int) -> None:
        if not self._may_sit:
            raise IllegalMove(
                tr("Work out the pot first.") if self.beat.asking else tr("This round is over.")
            )
        self.flow.correct(Sitting(toggled(self.state.just_sat, player)))


MODE = SkunkBoard
