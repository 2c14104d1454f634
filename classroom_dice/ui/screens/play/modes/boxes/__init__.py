"""The board for Boxes: the shared die beside a card for each team's grid."""

from collections.abc import Callable
from functools import partial

from classroom_dice.drawing.area import Area
from classroom_dice.engine.core.steps import Choose
from classroom_dice.engine.modes.boxes import Boxes, Filled, Placed, RoundScored
from classroom_dice.engine.turns.boxes import GridTurn
from classroom_dice.lesson.flow import on_show
from classroom_dice.lesson.modes.boxes import BoxHint, box_hints, boxes_results, is_comparing, is_worked_out
from classroom_dice.messages import tr
from classroom_dice.ui.screens.common.frame import SMALL
from classroom_dice.ui.screens.play import dice_tray, round_table
from classroom_dice.ui.screens.play.modes.board import Board
from classroom_dice.ui.screens.play.modes.boxes import cards, chart
from classroom_dice.ui.screens.play.modes.boxes.grid import GridView
from classroom_dice.ui.toolkit.dice import Look
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Screen
from classroom_dice.ui.toolkit.widgets import Button

_LEAST_DIE, _LARGEST_DIE = 15, 44
_ROOMY_BOX = 14  # the die gives way until the boxes are this wide
_HINT = "box-hint"  # in the screen's scrolls, which the next move clears


class BoxesBoard(Board):
    def __init__(self, page: Page, screen: Screen, tap: Callable[[int], object]) -> None:
        super().__init__(page, screen, tap)
        self._choosing = isinstance(self.beat.step, Choose) and not self.flow.time_is_up
        self._hinting = self._choosing and _HINT in screen.scrolls
        # Asked for at once, so that they are ready for the Hint button and for the computer.
        self._hint_title, self._hints = box_hints(self.state, page.ask) if self._choosing else ("", [])
        if self._choosing and not self.flow.computers_turn:
            label = tr("Hide hint") if self._hinting else tr("Hint")
            self.buttons.append(Button("hint", label, self._turn_hint, "h"))

    @property
    def state(self) -> Boxes:
        assert isinstance(self.beat.state, Boxes)
        return self.beat.state

    def _turn_hint(self) -> None:
        if self.screen.scrolls.pop(_HINT, None) is None:
            self.screen.scrolls[_HINT] = 0
            self.flow.offer(Placed(self.state.turn.player, hint.box) for hint in self._hints)

    def _place(self, player: int, box: int) -> None:
        self.flow.play(Placed(player, box))
        self.screen.scrolls.clear()
        self.screen.host.sound("keep")

    def middle(self, area: Area) -> None:
        area = area.inset(0, 0.6)
        if self.state.players and (self.flow.over or isinstance(self.beat.outcome, RoundScored)):
            round_table.lay_out(self.page, self.screen, area, boxes_results(self.beat, self.state))
        elif is_comparing(self.beat):
            chart.lay_out(self.page, self.screen, area, self.state)
        else:
            self._die_and_grids(area)

    def _die_and_grids(self, area: Area) -> None:
        page, state = self.page, self.state
        view = GridView(page, self.rules)
        spare = area.w - cards.TEAM * bool(state.players) - view.width(_ROOMY_BOX) - 8
        beside, area = area.cut_start(min(_LARGEST_DIE, max(_LEAST_DIE, spare)), 3)
        self._die(beside)
        if self._hinting:
            line, area = area.cut_bottom(5.4)
            size = page.fitting(self._hint_title, line.w, (3.4, SMALL))
            page.text(line, self._hint_title, size, page.theme.accent, "centre")
        for grid, card in cards.rows(page, self.screen, area, state, self.beat.turn.player):
            room = cards.draw(page, card, state, grid.player, self._is_lit(grid))
            with page.in_order(room):
                self._grid(view, room, grid)

    def _die(self, area: Area) -> None:
        shown = on_show.dice_row(self.flow)
        face = shown[0].face if shown else self.state.digits[-1]
        side = min(area.w * 0.92, area.h)
        self.page.die(area.centred(side, side), Look.of(self.rules.die, face), dice_tray.die_id(0))

    def _is_lit(self, grid: GridTurn) -> bool:
        if isinstance(outcome := self.beat.outcome, Filled):
            return grid.made == outcome.grid.made
        return self._choosing and grid is self.state.turn

    def _grid(self, view: GridView, area: Area, grid: GridTurn) -> None:
        state, seat, offering = self.state, self.flow.progress.computer, self.flow.offering
        is_the_computers = bool(state.players and seat and seat.player == grid.player)
        may_place = self._choosing and grid in state.waiting and not is_the_computers
        offered = offering.move[1] if offering and grid is state.turn else None
        hints: dict[int, BoxHint] = {each.box: each for each in self._hints if self._hinting}
        cells, tail = view.signs_and_cells(area)
        for box, cell in enumerate(cells):
            if box in grid.digits:
                # The last digit is put in at once, and must not be seen before the die has landed.
                view.box(cell, box, grid.digits[box], fleeting=(box,) == grid.keeps[-1] and not grid.hand)
                continue
            hint = hints.get(box) if grid is state.turn else None
            view.box(cell, box, state.digits[-1] if box == offered else None, box == offered, hint)
            if may_place:
                self.page.target(cell, partial(self._place, grid.player, box), f"box-{grid.player}-{box}")
        if self.beat.outcome:
            view.answer(tail, grid, is_worked_out(self.beat, state, grid), self._is_lit(grid))
        elif state.digits and grid not in state.waiting:
            view.tick(tail)


MODE = BoxesBoard
