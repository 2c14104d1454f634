"""The round's numbers on a place-value chart, with base-ten blocks where there is room."""

from math import ceil

from classroom_dice.drawing.area import Area
from classroom_dice.engine.core.expressions import equation, value
from classroom_dice.engine.modes.boxes import Boxes
from classroom_dice.engine.solver.boxes import hindsight
from classroom_dice.engine.turns.boxes import target_of
from classroom_dice.lesson.modes.boxes import deciding_place, deciding_words
from classroom_dice.lesson.questions.facts import numerals_of
from classroom_dice.messages import number, tr, tr_later
from classroom_dice.ui.screens.common.frame import SCORE, SMALL
from classroom_dice.ui.screens.play.modes.boxes import cards
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Screen
from classroom_dice.ui.toolkit.theme import Colour

_NAMES = (tr_later("Ones"), tr_later("Tens"), tr_later("Hundreds"), tr_later("Thousands"))
_LETTERS = (
    *(tr_later("O"), tr_later("T"), tr_later("H"), tr_later("Th"), tr_later("TTh")),
    *(tr_later("HTh"), tr_later("M"), tr_later("TM"), tr_later("HM")),
)
# For ones, tens and hundreds: a block's cubes across and down, and how many blocks go in a row.
_BLOCKS = ((1, 1, 5), (1, 10, 9), (10, 10, 5))
_APART = 0.8  # from one block to the next, in cubes
_LEAST_ONE = 1.0  # a smaller cube on its own is only a speck
_HEAD = 5.6
_WITH_BLOCKS = (1, 1.2, 2.1)  # the widths of the ones, tens and hundreds
_LEAST_SHARE = 18  # the width of the ones, for there to be blocks
_DIGIT = 0.36  # of that width


def lay_out(page: Page, screen: Screen, area: Area, state: Boxes) -> None:
    values = {grid.player: value(grid.made) for grid in state.grids}
    best = state.format.singled_out({grid.player: grid.score for grid in state.grids})
    places, deciding = max(len(str(abs(each))) for each in values.values()), deciding_place(state)
    notes = {
        grid.player: tr("{distance} away", distance=number(grid.score)) if grid.score else tr("Exactly!")
        for grid in state.grids
        if target_of(state.rules) is not None
    }
    after = max((page.width(each, SMALL, True) + 3 for each in notes.values()), default=0)
    area = _footer(page, area, state, deciding_words(deciding))
    area = area.centred(min(area.w, cards.TEAM + after + 12 + 48 * places), area.h)
    rows = cards.rows(page, screen, area.cut_top(_HEAD)[1], state, best[0])
    for grid, card in rows:
        won = grid.player in best and len(values) > 1
        room = cards.draw(page, card, state, grid.player, won)
        mark, room = room.cut_end(max(after, 9))
        _mark(page, mark, notes.get(grid.player, ""), won)
        sign, digits = room.cut_start(6 * (min(values.values()) < 0))
        cells = digits.shared(_shares(digits, places), 0.8)[::-1]
        with page.in_order(room):
            page.text(sign, "−" * (values[grid.player] < 0), 5, align="centre", bold=True)
            _number(page, cells, abs(values[grid.player]), deciding)
    with page.in_order(room):
        _headings(page, [cell._replace(y=rows[0][1].y - _HEAD, h=_HEAD) for cell in cells])


def _shares(room: Area, places: int) -> list[float]:
    """Equal, unless there is room for blocks."""
    roomy = places <= len(_BLOCKS) and room.w >= _LEAST_SHARE * sum(_WITH_BLOCKS[:places]) and room.h >= 10
    return [*_WITH_BLOCKS[:places]][::-1] if roomy else [1] * places


def _footer(page: Page, area: Area, state: Boxes, deciding: str) -> Area:
    """Returns the room above it."""
    line, area = area.cut_bottom(6.4, 0.6)
    if found := page.ask(hindsight, state.rules, state.digits):
        made = equation(found.made, numerals_of(found.made, value(found.made)))
        words = (
            tr("The best with these digits: {made}", made=made)
            if found.exact
            else tr("The best we found: {made}", made=made)
        )
        words = words if page.width(words, SMALL) <= line.w else made
        page.text(line, words, page.fitting(words, line.w, (SCORE, SMALL)), align="centre", id="hindsight")
    if deciding:
        line, area = area.cut_bottom(5.4, 0.4)
        page.text(line, deciding, SCORE, page.theme.accent, "centre", True)
    return area


def _headings(page: Page, cells: list[Area]) -> None:
    whole = len(cells) <= len(_NAMES) and all(
        page.width(tr(each), SMALL, True) <= cells[0].w for each in _NAMES[: len(cells)]
    )
    for place, cell in enumerate(cells):
        words = tr((_NAMES if whole else _LETTERS)[place])
        if page.width(words, SMALL, True) <= cell.w + 0.6:
            page.text(cell.inset(-0.3, 0), words, SMALL, _tint(page, place), "centre", True)


def _tint(page: Page, place: int) -> Colour:
    return page.theme.tints[place % 3]


def _mark(page: Page, area: Area, note: str, won: bool) -> None:
    if won and (not note or area.h >= 12):
        star, area = area.centred(area.w, min(area.h, 14)).cut_top(7) if note else (area, area)
        page.icon(star.centred(7, min(7, star.h)), "star", page.theme.accent)
    page.text(area, note, SMALL, page.theme.accent if won else None, "centre", True)


def _number(page: Page, cells: list[Area], whole: int, deciding: int | None) -> None:
    """`cells` starts with the ones."""
    size = max(SMALL, min(11, cells[0].h * 0.6, cells[0].w * 0.8))
    with_blocks = cells[-1].w > cells[0].w + 0.1
    size = min(size, cells[0].w * _DIGIT * 1.1) if with_blocks else size
    parts = [cell.inset(1, 1.1).cut_start(size, 0.4) for cell in cells]
    # One size of cube for all, so that ten of each block can be seen to make the next.
    cube = min(_cube(room, place) for place, (_, room) in enumerate(parts)) if with_blocks else 0
    for place, cell in enumerate(cells):
        page.box(cell, page.theme.page, 1.4, page.theme.accent if place == deciding else None, 0.5)
        if place < len(str(whole)):
            digit, (beside, room) = whole // 10**place % 10, parts[place]
            page.text(
                beside if cube else cell, number(digit), size, _tint(page, place), "centre", True, "place"
            )
            if cube:
                _blocks(page, room, place, digit, cube if place else max(cube, _LEAST_ONE))


def _cube(room: Area, place: int) -> float:
    """The largest with which nine blocks fit."""
    across, down, in_a_row = _BLOCKS[place]
    return min(2.4, room.w / in_a_row / (across + _APART), room.h / ceil(9 / in_a_row) / (down + _APART))


def _blocks(page: Page, area: Area, place: int, count: int, cube: float) -> None:
    across, down, in_a_row = _BLOCKS[place]
    wide, tall = (across + _APART) * cube, (down + _APART) * cube
    pile = area.centred(area.w, ceil(count / in_a_row) * tall)
    for at in range(count):
        row, column = divmod(at, in_a_row)
        block = Area(pile.x + column * wide, pile.y + row * tall, wide, tall).inset(_APART * cube / 2)
        page.box(block, page.theme.counters[place], 0.1)
        if cube * page.unit >= 3.5:
            _rule(page, block, across, down)


def _rule(page: Page, block: Area, across: int, down: int) -> None:
    """The lines between a block's cubes."""
    thin = 1 / page.unit
    for line in (
        *(row._replace(h=thin) for row in block.rows(down)[1:]),
        *(column._replace(w=thin) for column in block.columns(across)[1:]),
    ):
        page.box(line, page.theme.page, 0)
