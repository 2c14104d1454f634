"""Finding who starts: a die for each player, or a pick at random."""

from math import ceil

from classroom_dice.drawing.area import Area
from classroom_dice.engine.modes.in_turns import StarterSought, TurnMatch
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.ui.screens.common.frame import SMALL
from classroom_dice.ui.screens.play.dice_tray import die_id, plain_ring
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.dice import Look
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Screen

_NAME = 11
_CELL = 26


def lay_out(
    page: Page, screen: Screen, area: Area, state: TurnMatch, sought: StarterSought | None, entered: list[int]
) -> None:
    players = state.contenders
    faces, leaders = (
        (sought.faces, sought.leaders) if sought else (dict(zip(players, entered, strict=False)), ())
    )
    most_rows = 3 if len(players) > 12 else 2
    across = int((area.w - widgets.ARROWS) // _CELL) if len(players) > 10 else 5
    follow = players.index(leaders[0]) if leaders else max(0, len(entered) - 1)
    shown, area = widgets.paged(page, screen, "roll-off", area, len(players), across * most_rows, follow)
    rows = ceil(len(shown) / across)
    across = ceil(len(shown) / rows)
    wide = min(64, area.w / across)
    name_height = _NAME if rows == 1 else 6.6
    size = min(45, wide / 1.16, (area.h / rows - name_height) / 1.13)
    name_size = SMALL if rows > 1 else 5 if wide > 40 else 4
    for row_number, row in enumerate(area.centred(area.w, rows * (size * 1.13 + name_height)).rows(rows)):
        in_row = shown[row_number * across :][:across]
        for index, cell in zip(
            in_row, row.centred(wide * len(in_row), row.h).columns(len(in_row)), strict=True
        ):
            player = players[index]
            name, die = cell.cut_bottom(name_height)
            _die(page, die.centred(size, size), state, player, faces.get(player), player in leaders)
            _name(page, name.inset(0.8, 0), state, player, player in leaders, name_size)


def _die(page: Page, cell: Area, state: TurnMatch, player: int, face: int | None, leads: bool) -> None:
    if state.rules.starter == "random":
        page.badge(cell.inset(cell.w * 0.15), player, state.players[player].name)
    else:
        tilt = -4 if face is None else 0  # They share one tilt, so the first frame has only one die to draw.
        page.die(cell, Look.of(state.rules.die, face), die_id(player), tilt)
    if leads:
        plain_ring(page, cell)


def _name(page: Page, area: Area, state: TurnMatch, player: int, leads: bool, size: float) -> None:
    name = own(state.players[player].name)
    both = area.centred(min(area.w, page.width(name, size, leads) + size * 1.9), area.h)
    badge, words = both.cut_start(size * 1.55, size * 0.35)
    page.badge(badge, player, state.players[player].name)
    page.text(words, name, size, page.theme.accent if leads else None, bold=leads)
