"""Shut the Box: the tiles above the dice, and a page of all the ways to make a roll."""

from functools import partial
from math import ceil

from classroom_dice.drawing.area import Area
from classroom_dice.drawing.facing import keeps_order
from classroom_dice.engine.core.dice import Dice, positions_of
from classroom_dice.engine.turns.tiles import total
from classroom_dice.lesson.flow import on_show
from classroom_dice.lesson.turns.tiles import none_do, picked_tally
from classroom_dice.messages import number, tr, tr_count
from classroom_dice.ui.screens.common import frame, sum_line, wooden_tiles
from classroom_dice.ui.screens.play import dice_tray
from classroom_dice.ui.screens.play.modes.board import Board
from classroom_dice.ui.toolkit import keys
from classroom_dice.ui.toolkit.dice import Look
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Screen
from classroom_dice.ui.toolkit.widgets import Button

_LARGEST_DIE = 28
_SIGN = 0.7  # the room for a plus sign, in widths of a tile


def lay_out(board: Board, area: Area) -> None:
    with board.page.in_order(area):
        _tiles_and_dice(board, area)


def _tiles_and_dice(board: Board, area: Area) -> None:
    page, flow, turn = board.page, board.flow, board.beat.turn
    board.sum_outlives_a_roll = False  # The prompt tells the roll, so it waits for the dice to land.
    area = area.inset(max(0, 4 - area.x), 1)
    choosing = flow.choosing and not flow.computers_turn
    room = area.cut_top(area.h * 0.62)[0]
    box = wooden_tiles.box(page, room, turn, flow.picked, board.tap if choosing else None)
    below = area.cut_top(box.h, 2)[1]
    if not turn.hand:
        if tally := board.tally():
            sum_line.lay_out(page, below, tally)
        return
    beside = _dice(board, below)
    if turn.roll and (tally := picked_tally(turn, flow.picked)):
        with page.fleeting():
            sum_line.lay_out(page, beside, tally, (9, 8, 7, 6, 5))
    if choosing:
        show = partial(_open, board)
        end = partial(flow.play, turn.keeping(()))
        board.buttons += [Button("none", tr("None do"), end), Button("ways", tr("All ways"), show, "m")]


def _open(board: Board) -> None:
    board.screen.host.open(WaysPage(board.screen.host))


def _dice(board: Board, area: Area) -> Area:
    """They stay in the middle, so that nothing moves as tiles are picked. Returns the room after them."""
    dice, size = on_show.dice_row(board.flow), min(_LARGEST_DIE, area.h - 1, area.w / 6)
    row = area.centred(size * 1.15 * len(dice), size)
    for die, cell in zip(dice, row.columns(len(dice)), strict=True):
        tilt = 0 if die.face else (-5, 4)[die.identity]
        board.page.die(cell, Look.of(board.rules.die, die.face), dice_tray.die_id(die.identity), tilt)
    return area.cut_end(area.end - row.end - 2)[0]


class WaysPage(Screen):
    """Every way to make the roll, in an order that shows none is missed. A tap picks one."""

    for_the_class = True

    def lay_out(self, page: Page) -> None:
        flow = self.session.flow
        turn = flow.beat.turn
        heading, body, bar = frame.frame(page)
        frame.heading(page, heading, self.session.game.title)
        frame.bar(page, bar, [], Button("next", tr("Back to the game"), self.close, "space"), [])
        if not flow.choosing:  # The teacher's own screen can move the match on.
            return
        ways = [way for way in turn.moves_from(turn.roll) if way]
        prompt, body = body.cut_top(page.roomy(frame.PROMPT))
        count = tr_count(
            "There is {count} way to make {roll}",
            "There are {count} ways to make {roll}",
            len(ways),
            roll=number(total(turn.roll)),
        )
        frame.prompt(page, prompt, count if ways else none_do(turn))
        if ways:
            self._ways(page, body.inset(0, 1.5), ways)
        else:
            wooden_tiles.box(page, body.centred(body.w - 4, min(body.h, 40)), turn)

    def _ways(self, page: Page, area: Area, ways: list[Dice]) -> None:
        longest = _width(max(ways, key=len))

        def tile_width(across: int) -> float:
            return min(15, (area.w / across - 6) / longest, (area.h / ceil(len(ways) / across) - 4) / 1.24)

        across = max(range(1, 5), key=tile_width)
        wide, down = tile_width(across), ceil(len(ways) / across)
        grid = area.centred(across * (wide * longest + 6), down * (wide * 1.24 + 4))
        cells = [cell for column in grid.columns(across) for cell in column.rows(down)]
        for at, (way, cell) in enumerate(zip(ways, cells, strict=False)):
            page.box(cell.inset(0.8), page.theme.card, 2.4)
            page.target(cell.inset(0.8), partial(self._pick, way), f"way-{at}")
            _way(page, cell.centred(wide * _width(way), cell.h), way, wide)

    def _pick(self, way: Dice) -> None:
        flow = self.session.flow
        self.close()
        flow.pick(positions_of(flow.beat.turn.showing, way))

    def press(self, key: str) -> None:
        if key in (*keys.NEXT, *keys.BACK, "m", "escape"):
            self.close()


def _width(way: Dice) -> float:
    return len(way) * (1 + _SIGN) - _SIGN


@keeps_order
def _way(page: Page, area: Area, way: Dice, wide: float) -> None:
    for at, tile in enumerate(way):
        if at:
            sign, area = area.cut_start(wide * _SIGN)
            page.text(sign, "+", max(3, wide * 0.55), align="centre", bold=True)
        cell, area = area.cut_start(wide)
        wooden_tiles.tile(page, cell.centred(wide, wide * 1.24), tile.face)
