"""The table by round, for the end of a round, a tie and the end of the match."""

from functools import partial
from itertools import islice

from classroom_dice.drawing.area import Area
from classroom_dice.lesson.beats.results import Column, Results
from classroom_dice.lesson.wording import phrases
from classroom_dice.messages import number
from classroom_dice.ui.screens.common.frame import SCORE, SMALL
from classroom_dice.ui.screens.play import winners
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Screen

_HEAD = 7
_ROW = 7.6
_TALLEST_ROW = 15
_FACE = 10


def lay_out(page: Page, screen: Screen, area: Area, results: Results) -> None:
    players, featured, standing = list(results.names), results.featured, results.standing
    area = winners.lay_out(page, area.inset(0, 0.8), results, _room_needed(page, results))
    follow = next((place for place, player in enumerate(players) if player in results.opens_on), 0)
    shown, area = widgets.paged(
        page, screen, "players", area, len(players), int((area.h - _HEAD - 2) // _ROW), follow
    )
    row_height = min(_TALLEST_ROW, (area.h - _HEAD - 2) / len(shown))
    latest = _latest(results)
    sizes = (size for size in (5.6, 4.8) if size <= row_height / 2)
    size = next((size for size in sizes if _table_width(page, results, latest, size) <= area.w), SCORE)
    names = max(26, min(_names_width(page, results), area.w - _scores_width(page, results, latest[:1], size)))
    last = max(_width(page, standing, size), 15)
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


def _latest(results: Results) -> list[Column]:
    """The rounds to make room for: all of a short match, or else the last few."""
    columns = list(islice(results.columns_back(), 6))
    return columns if len(columns) < 6 else columns[:3]


def _room_needed(page: Page, results: Results) -> tuple[float, float]:
    count = len(results.names)
    wide = _table_width(page, results, _latest(results), SCORE) + widgets.ARROWS * (count > 8)
    return max(84, wide + 2), _HEAD + 2 + 10 * count


def _table_width(page: Page, results: Results, rounds: list[Column], size: float) -> float:
    return _names_width(page, results) + _scores_width(page, results, rounds, size)


def _names_width(page: Page, results: Results) -> float:
    longest = max(page.width(name, SCORE, True) for name in results.names.values())
    return min(longest + _FACE + 6, max(48, page.area.w - 115))


def _scores_width(page: Page, results: Results, rounds: list[Column], size: float) -> float:
    each = max((_width(page, column, size) for column in rounds), default=0)
    return each * len(rounds) + max(_width(page, results.standing, size), 15) + 6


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
    widest = max(map(number, (10, *column.scores.values())), key=len)
    return max(page.width(widest, size, True) + 4.4, page.width(column.title, SMALL, True) + 3)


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
    badge, words = row._replace(w=width).inset(2, 0).cut_start(min(row.h * 0.8, _FACE, width / 3.4), 1.8)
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
