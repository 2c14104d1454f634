"""The table by round, for the end of a round, a tie and the end of the match."""

from collections.abc import Iterable
from functools import partial
from itertools import islice

from classroom_dice.lesson.beats.results import Column, Results
from classroom_dice.lesson.wording import phrases
from classroom_dice.messages import number
from classroom_dice.ui.screens.common.frame import SCORE, SMALL
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.area import Area
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Screen

_HEAD = 7
_ROW = 7.6
_HERO = 22


def lay_out(page: Page, screen: Screen, area: Area, results: Results) -> None:
    players, featured, standing = list(results.names), results.featured, results.standing
    if results.final and featured and area.h >= _HERO + _HEAD + len(players) * _ROW + 3:
        hero, area = area.cut_top(_HERO, 1)
        _celebrate(page, hero, featured, results.names)
    follow = next((place for place, player in enumerate(players) if player in results.opens_on), 0)
    shown, area = widgets.paged(
        page, screen, "players", area, len(players), int((area.h - _HEAD - 2) // _ROW), follow
    )
    row_height = min(12, (area.h - _HEAD - 2) / len(shown))
    widest = _widest((standing, *islice(results.columns_back(), 3)))
    size = min(5.6, max(SCORE, row_height * 0.48)) if len(widest) < 7 else SCORE

    longest = max(page.width(name, SCORE, True) for name in results.names.values())
    names = max(
        26, min(longest + 11, max(44, area.w - 100), area.w - 2 * page.width(widest, size, True) - 34)
    )
    last = max(_width(page, standing, size), 18)
    columns, wide, earlier = _columns_in_view(page, screen, results, size, area.w - names - last - 6)
    card = area.centred(names + wide * len(columns) + last + 6, _HEAD + row_height * len(shown) + 2)
    page.box(card, page.theme.card, 3)
    head, body = card.inset(1.5, 1).cut_top(_HEAD)
    _round_arrows(page, screen, head._replace(w=names), len(columns), earlier)
    rows = {players[index]: row for index, row in zip(shown, body.rows(len(shown)), strict=True)}
    for player, row in rows.items():
        _name(page, row, names, results.names[player], player, player in featured)
    for place, column in enumerate([*columns, standing]):
        cell = head._replace(x=head.x + names + place * wide, w=last + 3 if column is standing else wide)
        page.text(cell, column.title, SMALL, page.theme.soft, "centre", column is standing)
        for player, row in rows.items():
            _score(page, cell._replace(y=row.y, h=row.h), column, player, size, column is standing)


def _columns_in_view(
    page: Page, screen: Screen, results: Results, size: float, room: float
) -> tuple[list[Column], float, bool]:
    """As many rounds as fit, their width, and whether there are earlier ones."""
    skipped = screen.scrolls.get("rounds", 0)
    latest = list(islice(results.columns_back(), skipped, skipped + 13))
    named = [each._replace(title=each.long_title or each.title) for each in latest]
    if sum(_width(page, column, size) for column in named) * 1.1 <= room and not skipped:
        latest = named
    wide = max((_width(page, column, size) for column in latest), default=12)
    fits = max(1, min(12, int(room // wide)))
    return latest[:fits][::-1], wide, len(latest) > fits


def _width(page: Page, column: Column, size: float) -> float:
    widest = _widest([column])
    return max(page.width(widest, size, True) + 5, page.width(column.title, SMALL, True) + 3)


def _widest(columns: Iterable[Column]) -> str:
    return max((number(score) for column in columns for score in (10, *column.scores.values())), key=len)


def _round_arrows(page: Page, screen: Screen, area: Area, shown: int, earlier: bool) -> None:
    skipped = screen.scrolls.get("rounds", 0)
    later = skipped > 0
    if not (earlier or later):
        return
    start, end = area.cut_end(20, 0)[0].inset(1, 0.6).columns(2, 1)
    scroll = widgets.scroller(screen, "rounds", skipped, skipped + shown)
    back, on = partial(scroll, shown), partial(scroll, -shown)
    widgets.arrow(page, start, "start", back if earlier else None, "rounds-earlier", on_card=True)
    widgets.arrow(page, end, "end", on if later else None, "rounds-later", on_card=True)


def _name(page: Page, row: Area, width: float, name: str, player: int, featured: bool) -> None:
    if featured:
        page.box(row.inset(0, 0.3), page.theme.raised, 2, page.theme.accent, 0.3)
    badge, words = row._replace(w=width).inset(2, 0).cut_start(4.6, 1.8)
    page.badge(badge, player, name)
    page.text(words, phrases.own(name), SCORE, bold=featured)


def _score(page: Page, cell: Area, column: Column, player: int, size: float, bold: bool) -> None:
    words = number(column.scores[player]) if player in column.scores else "–"
    if player in column.struck:
        taken = page.text(cell, words, size, page.theme.soft, "centre", id="score")
        page.box(taken.centred(taken.w + 2, 0.5), page.theme.accent, 0, id="backdrop")
    elif player in column.marked and column.paid:
        page.box(cell.centred(page.width(words, size, True) + 3, size * 1.5), None, 1.6, page.theme.soft)
        page.text(cell, words, size, align="centre", id="score")
    elif player in column.marked:
        page.box(cell.centred(page.width(words, size, True) + 3, size * 1.5), page.theme.button, 1.6)
        page.text(cell, words, size, page.theme.on_button, "centre", bold=True, id="score")
    else:
        page.text(cell, words, size, align="centre", bold=bold, id="score")


def _celebrate(page: Page, area: Area, winners: tuple[int, ...], names: dict[int, str]) -> None:
    middle = area.centred(min(len(winners), 4) * 22, area.h)
    for player, cell in zip(winners, middle.columns(min(len(winners), 4)), strict=False):
        page.icon(cell.centred(19, 19)._replace(y=cell.y + 2.4), "cup", page.theme.button, id="backdrop")
        plate = Area.around(cell.cx, cell.cy - 2.6, 8.4, 8.4)
        page.box(plate, page.theme.page, 4.2, id="backdrop")
        page.badge(plate.inset(1.6), player, names[player])
    for step, (size, lift) in enumerate(((9, -3), (6, 4), (4, -2))):
        for x in (middle.x - 7 - step * 9, middle.end + 7 + step * 9):
            page.icon(Area.around(x, area.cy + lift, size, size), "star", page.theme.button)
