"""The addition and times-table grids. They show no answers, since the class may be looking."""

from classroom_dice.drawing.area import Area
from classroom_dice.drawing.facing import keeps_order
from classroom_dice.engine.core.expressions import PLUS, TIMES, Operator
from classroom_dice.lesson.practice.keys import pair
from classroom_dice.lesson.practice.todays import States
from classroom_dice.lesson.questions.facts import Fact
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import cached, number, tr, tr_later
from classroom_dice.ui.toolkit.page import Page

_SMALL = 1.7
_GAP = 2
_TITLE, _ROW = 3.4, 3.2
_WIDER = 1.2  # the times tables' columns, or their headings 10, 11 and 12 would run together
_STANDINGS = {"secure": tr_later("Secure"), "tricky": tr_later("Tricky"), "unmet": tr_later("Not yet met")}


class Grid(NamedTuple):
    operator: Operator
    highest: int
    title: str


_ADDING, _TIMES = Grid(PLUS, 10, tr_later("Adding")), Grid(TIMES, 12, tr_later("Times tables"))


def lay_out(page: Page, area: Area, states: States) -> Area:
    """Side by side from the top of the area, with a key under the shorter. Returns the room below."""
    row = page.roomy(_ROW)
    both, rest = area.cut_top(_TITLE + row * (_TIMES.highest + 1), page.roomy(1.6))
    adding, times = both.shared([_ADDING.highest + 1, (_TIMES.highest + 1) * _WIDER], _GAP)
    adding, key = adding.cut_top(_TITLE + row * (_ADDING.highest + 1), 0.4)
    for grid, place in ((_ADDING, adding), (_TIMES, times)):
        _grid(page, place, grid, states)
    _key(page, key)
    return rest


@cached(2)
def _facts(grid: Grid) -> dict[tuple[int, int], Fact]:
    numbers = range(1, grid.highest + 1)
    return {(down, along): pair(grid.operator, down, along) for down in numbers for along in numbers}


def _grid(page: Page, area: Area, grid: Grid, states: States) -> None:
    title, area = area.cut_top(_TITLE)
    page.text(title, tr(grid.title), 2, bold=True)
    _table(page, area, grid, states)


@keeps_order
def _table(page: Page, area: Area, grid: Grid, states: States) -> None:
    cells = [row.columns(grid.highest + 1) for row in area.rows(grid.highest + 1)]
    page.text(cells[0][0], grid.operator.sign, _SMALL, align="centre", bold=True)
    for at in range(1, grid.highest + 1):
        for cell in (cells[0][at], cells[at][0]):
            page.text(cell, number(at), _SMALL, page.theme.soft, "centre")
    for (down, along), fact in _facts(grid).items():
        state = states.get(fact)
        standing = "unmet" if state is None else "tricky" if state.tricky else "secure"
        _cell(page, cells[down][along], standing, f"{standing} {down}{grid.operator.sign}{along}")


def _cell(page: Page, area: Area, standing: str, id: str = "") -> None:
    """A sign, and how light it is, say the same as the colour."""
    theme = page.theme
    area = area.inset(0.14)
    if standing == "unmet":
        page.box(area, theme.page, 0.4, id=id)
        return
    secure = standing == "secure"
    page.box(area, theme.secure if secure else theme.button, 0.4, None if secure else theme.accent, 0.2, id)
    page.icon(area.inset(0.35), "tick" if secure else "alert", theme.ink if secure else theme.on_button)


def _key(page: Page, area: Area) -> None:
    """In two lines, the second for the longest."""
    first, second = area.rows(2)
    for (standing, label), place in zip(_STANDINGS.items(), (*first.columns(2), second), strict=True):
        sample, words = place.cut_start(place.h, 0.6)
        _cell(page, sample, standing)
        page.text(words, tr(label), _SMALL, page.theme.soft)
