"""A whole class on one page: names from A to Z, down each column in turn."""

from collections.abc import Mapping
from math import ceil

from classroom_dice.drawing.area import Area
from classroom_dice.lesson.beats.results import Results
from classroom_dice.lesson.pupils.teams import alphabetical
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.messages import number, tr
from classroom_dice.ui.screens.common.frame import SCORE, SMALL
from classroom_dice.ui.screens.play import winners
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Screen

_GAP = 0.6
_TOUCH = 6.1  # in hundredths of the screen's height
_LEAST_WIDTH = 20
_CAPTION = 5.4


def height(page: Page, rows: int) -> float:
    """The least in which that many rows are large enough to tap."""
    return rows * (_TOUCH * page.area.h / 100 + _GAP)


def columns_for(count: int, width: float) -> int:
    """For tapping: as few as keep it to six rows."""
    return min(max(4, ceil(count / 6)), int(width // _LEAST_WIDTH))


def cells(page: Page, screen: Screen, area: Area, names: Mapping[int, str], across: int) -> dict[int, Area]:
    """The place of each player who is in view."""
    players = alphabetical(names)
    most_down = max(1, int(area.h / height(page, 1) + 0.01))
    across -= len(players) > across * most_down  # to make room for the arrows
    shown, area = widgets.paged(page, screen, "pupils", area, len(players), across * most_down, 0)
    down = ceil(len(shown) / across)
    columns = area.centred(area.w, min(area.h, down * 11)).columns(ceil(len(shown) / down), _GAP)
    places = (cell for column in columns for cell in column.rows(down, _GAP))
    return {players[index]: cell for index, cell in zip(shown, places, strict=False)}


def totals(page: Page, screen: Screen, area: Area, results: Results) -> None:
    theme, count = page.theme, len(results.names)
    across = min(5, max(3, ceil(count / 8)))
    needed = min(across * 33, 138), height(page, ceil(count / across)) + _CAPTION
    caption, area = winners.lay_out(page, area, results, needed).cut_top(_CAPTION)
    places = cells(page, screen, area, results.names, across)
    caption = caption._replace(y=min(cell.y for cell in places.values()) - _CAPTION)
    page.text(caption, tr("Totals") if results.final else tr("Totals so far"), SMALL, theme.soft, "centre")
    for player, cell in places.items():
        won = player in results.winners
        page.box(cell, theme.button if won else theme.card, 1.4)
        ink, inside = theme.on_button if won else theme.ink, cell.inset(1.3, 0)
        total = page.text(inside, number(results.standing.scores[player]), SCORE, ink, "end", True, "score")
        page.text(inside.cut_end(total.w, 1)[1], own(results.names[player]), SMALL, ink)
