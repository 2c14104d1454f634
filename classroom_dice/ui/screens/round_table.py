"""The table by round, for the end of a round, a tie and the end of the match."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from classroom_dice.engine.formats import Scores
from classroom_dice.engine.log import Log
from classroom_dice.engine.moments import RoundEnded, Tied
from classroom_dice.engine.table import Stage, Table
from classroom_dice.lesson import board, phrases
from classroom_dice.lesson.beats import Beat
from classroom_dice.ui import widgets
from classroom_dice.ui.area import Area
from classroom_dice.ui.page import Page
from classroom_dice.ui.screen import Screen
from classroom_dice.ui.screens.frame import SCORE, SMALL

_HEAD = 7
_ROW = 7.6
_HERO = 22


class Column(NamedTuple):
    title: str
    scores: Scores
    marked: tuple[int, ...] = ()


def lay_out(page: Page, screen: Screen, area: Area, log: Log, beat: Beat, table: Table) -> None:
    """Players stay in the order of the list: nobody is ranked from the bottom."""
    players = [index for index, player in enumerate(table.players) if not player.left]
    featured = _featured(beat, table)
    if table.stage is Stage.OVER and featured and area.h >= _HERO + _HEAD + len(players) * _ROW + 3:
        hero, area = area.cut_top(_HERO, 1)
        _celebrate(page, hero, featured)
    fits = int((area.h - _HEAD - 2) // _ROW)
    singled_out = beat.moment.singled_out if isinstance(beat.moment, RoundEnded) else featured
    follow = next((place for place, player in enumerate(players) if player in singled_out), 0)
    shown, area = widgets.paged(page, screen, "players", area, len(players), fits, follow)
    row_height = min(12, (area.h - _HEAD - 2) / len(shown))
    widest = phrases.number(max(player.total for player in table.players))
    size = min(5.6, max(SCORE, row_height * 0.48)) if len(widest) < 7 else SCORE

    longest = max(page.width(table.players[index].name, SCORE, True) for index in players)
    names = max(26, min(longest + 11, 56, area.w - 2 * page.width(widest, size, True) - 34))
    standing = Column(
        _standing_title(table), {each: table.format.standing(table.players[each]) for each in players}
    )
    last = max(_width(page, standing, size), 18)
    columns, wide, earlier = _columns_in_view(page, screen, log, beat, size, area.w - names - last - 6)
    card = area.centred(names + wide * len(columns) + last + 6, _HEAD + row_height * len(shown) + 2)
    page.box(card, page.theme.card, 3)
    head, body = card.inset(1.5, 1).cut_top(_HEAD)
    _round_arrows(page, screen, head._replace(w=names), len(columns), earlier)
    rows = body.rows(len(shown))
    for index, row in zip(shown, rows, strict=True):
        _name(page, row, names, table, players[index], players[index] in featured)
    for place, column in enumerate([*columns, standing]):
        cell = head._replace(x=head.x + names + place * wide, w=last + 3 if column is standing else wide)
        page.text(cell, column.title, SMALL, page.theme.soft, "centre", column is standing)
        for index, row in zip(shown, rows, strict=True):
            _score(page, cell._replace(y=row.y, h=row.h), column, players[index], size, column is standing)


def _featured(beat: Beat, table: Table) -> tuple[int, ...]:
    if isinstance(beat.moment, RoundEnded):
        return () if table.rules.match == "counters" else beat.moment.singled_out
    return table.contenders


def _standing_title(table: Table) -> str:
    return {"round-wins": "Wins", "counters": "Counters"}.get(table.rules.match, "Total")


def _columns_back(log: Log, beat: Beat) -> Iterator[Column]:
    if isinstance(beat.moment, Tied):
        table, tied = beat.moment
        if table.tie_scores and table.stage is Stage.TIE_BREAK:
            yield Column("Tie-break", table.tie_scores, tied)
        if table.stage is Stage.TIE_BREAK:
            yield Column(str(table.round), table.scores, () if table.tie_scores else tied)
    for ended in board.rounds_back(log, beat):
        yield Column(str(ended.table.round), ended.scores, ended.singled_out)


def _columns_in_view(
    page: Page, screen: Screen, log: Log, beat: Beat, size: float, room: float
) -> tuple[list[Column], float, bool]:
    """As many rounds as fit, their width, and whether there are earlier ones."""
    skipped = screen.scrolls.get("rounds", 0)
    latest = list(islice(_columns_back(log, beat), skipped, skipped + 13))
    named = [each._replace(title=f"Round {each.title}") if each.title.isdigit() else each for each in latest]
    if sum(_width(page, column, size) for column in named) * 1.1 <= room and not skipped:
        latest = named
    wide = max((_width(page, column, size) for column in latest), default=12)
    fits = max(1, min(12, int(room // wide)))
    return latest[:fits][::-1], wide, len(latest) > fits


def _width(page: Page, column: Column, size: float) -> float:
    widest = phrases.number(max(10, *column.scores.values(), 0))
    return max(page.width(widest, size, True) + 5, page.width(column.title, SMALL, True) + 3)


def _round_arrows(page: Page, screen: Screen, area: Area, shown: int, earlier: bool) -> None:
    later = screen.scrolls.get("rounds", 0) > 0
    if not (earlier or later):
        return
    left, right = area.cut_right(20, 0)[0].inset(1, 0.6).columns(2, 1)
    back, on = (lambda: screen.scroll("rounds", shown)), (lambda: screen.scroll("rounds", -shown))
    widgets.arrow(page, left, "left", back if earlier else None, "rounds-earlier", on_card=True)
    widgets.arrow(page, right, "right", on if later else None, "rounds-later", on_card=True)


def _name(page: Page, row: Area, width: float, table: Table, player: int, featured: bool) -> None:
    if featured:
        page.box(row.inset(0, 0.3), page.theme.raised, 2, page.theme.accent, 0.3)
    badge, name = row._replace(w=width).inset(2, 0).cut_left(4.6, 1.8)
    page.badge(badge, player)
    page.text(name, phrases.own(table.players[player].name), SCORE, bold=featured)


def _score(page: Page, cell: Area, column: Column, player: int, size: float, bold: bool) -> None:
    words = phrases.number(column.scores[player]) if player in column.scores else "–"
    if player in column.marked:
        page.box(cell.centred(page.width(words, size, True) + 3, size * 1.5), page.theme.button, 1.6)
        page.text(cell, words, size, page.theme.on_button, "centre", bold=True, id="score")
    else:
        page.text(cell, words, size, align="centre", bold=bold, id="score")


def _celebrate(page: Page, area: Area, winners: tuple[int, ...]) -> None:
    middle = area.centred(min(len(winners), 4) * 22, area.h)
    for player, cell in zip(winners, middle.columns(min(len(winners), 4)), strict=False):
        page.icon(cell.centred(21, 21), "cup", page.theme.button, id="backdrop")
        plate = Area.around(cell.cx, cell.cy - 4, 9.4, 9.4)
        page.box(plate, page.theme.page, 4.7, id="backdrop")
        page.badge(plate.inset(1.8), player)
    for step, (size, lift) in enumerate(((9, -3), (6, 4), (4, -2))):
        for x in (middle.x - 7 - step * 9, middle.right + 7 + step * 9):
            page.icon(Area.around(x, area.cy + lift, size, size), "star", page.theme.button)
