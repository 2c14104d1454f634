"""The row of large dice above their sum, with the tray for those that are kept."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from classroom_dice.drawing.area import Area
from classroom_dice.drawing.facing import keeps_order
from classroom_dice.engine.core.dice import Faces
from classroom_dice.lesson.beats.dice_row import RowDie, Status, Tally
from classroom_dice.messages import tr
from classroom_dice.ui.screens.common import sum_line, sum_under
from classroom_dice.ui.screens.common.frame import SMALL, enlarged
from classroom_dice.ui.toolkit.dice import Look
from classroom_dice.ui.toolkit.page import Page

_GAP = 0.1  # between dice, in dice
_PAD = 1.5  # from a die to the edge of the tray or of its ring
_SPLIT = 1.6  # the extra gap after the tray
_NOTE = 4.5
_LARGEST = {1: 55.2, 2: 45.2}  # by how many there are
_SUM = 10
_SUM_SIZES = (12.5, 11.2, 10, 9, 8, 7)
_SMALL_DIE = 15.4  # above a method
_TILTS = (-5, 4, -3, 5, -4)


def die_id(identity: int) -> str:
    return f"die-{identity}"


@keeps_order
def lay_out(
    page: Page,
    area: Area,
    dice: Sequence[RowDie],
    faces: Faces,
    tap: Callable[[int], object],
    tally: Tally | None = None,
    fleeting_sum: bool = True,
) -> Area:
    """Returns the place of the sum. Room for it and the notes is always left, so the dice stay put."""
    size, across = _size(page, area, dice)
    rows = [dice[first : first + across] for first in range(0, len(dice), across)]
    pitch = size + _headroom(page, len(dice))
    tall = min(area.h, len(rows) * pitch + enlarged(page, 17))
    top, below = area.centred(area.w, tall).cut_top(len(rows) * pitch)
    if len(dice) > 1 or dice[0].status is Status.PICKED:
        below = below.cut_top(_PAD)[1].cut_bottom(0.5)[1]
    cells = [
        cell
        for row, band in zip(rows, top.rows(len(rows)), strict=True)
        for cell in _cells(band.cut_bottom(size)[0], row)
    ]
    if tally:
        sizes = tuple(each for each in _SUM_SIZES if each <= min(enlarged(page, _SUM), below.h / 1.25))
        with page.fleeting(fleeting_sum):
            cells = _sum(page, below, tally, dice if len(rows) == 1 else (), cells, sizes or (7,))
    _dice(page, dice, cells, faces, tap)
    return below


def _headroom(page: Page, count: int) -> float:
    """Above each row, for its notes. A die on its own has its note beside it."""
    return _PAD + enlarged(page, _NOTE) if count > 1 else 0


def _size(page: Page, area: Area, row: Sequence[RowDie]) -> tuple[float, int]:
    """The dice's size, and how many go in a row."""
    count, big = len(row), page.settings.big_view
    under = enlarged(page, 11.4 if count == 1 else 13)
    # No larger than they could be above a strip, so that a number pad can come and go.
    most = _LARGEST.get(count, 40) + 0.75 * (page.area.h - 100) + 5 * big

    def size(rows: int, tail: float = 0) -> float:
        across = ceil(count / rows)
        dice = across + _GAP * (across - 1)
        tall = (area.h - under) / rows - _headroom(page, count)
        return min(most, tall, (area.w - _SPLIT - _PAD) / dice, (area.w - tail) / (dice - 0.5))

    # In the big view, large dice matter more than room for the answer beside the last of them.
    in_one = size(1, 0 if big else sum_under.TAIL * _SUM * min(1, 100 / page.area.h))
    if count > 6 and size(2) > in_one:
        return size(2), ceil(count / 2)
    # On a squarer screen many dice are small, so they borrow that room until the last is kept.
    borrow = count > 4 and page.area.h > 100 and any(die.status is not Status.KEPT for die in row)
    return size(1) if borrow else in_one, count


def _in_the_tray(dice: Sequence[RowDie]) -> int:
    """Once all are kept there is nothing to tell them from, and the tray goes."""
    return sum(die.status is Status.KEPT for die in dice) % len(dice)


def _cells(area: Area, dice: Sequence[RowDie]) -> list[Area]:
    size, kept = area.h, _in_the_tray(dice)
    pitch, split = size * (1 + _GAP), _SPLIT * bool(kept)
    x = area.cx - (pitch * (len(dice) - 1) + size + split) / 2
    return [Area(x + at * pitch + split * (at >= kept), area.y, size, size) for at in range(len(dice))]


def _sum(
    page: Page, area: Area, tally: Tally, dice: Sequence[RowDie], cells: list[Area], sizes: tuple[float, ...]
) -> list[Area]:
    """Under the dice if it will go. Returns their cells, which may have moved over for the answer."""
    middles = {die.identity: cell.cx for die, cell in zip(dice, cells, strict=False)}
    if spread := sum_under.spread(page, area, tally, middles, sizes, slack=cells[0].x - area.x + 0.5):
        spread.draw(page, area)
        return [cell._replace(x=cell.x + spread.shift) for cell in cells]
    sum_line.lay_out(page, area, tally, sizes)
    return cells


def _dice(
    page: Page, dice: Sequence[RowDie], cells: list[Area], faces: Faces, tap: Callable[[int], object]
) -> None:
    if kept := _in_the_tray(dice):
        notes = _above(page, cells[0])._replace(x=cells[0].x, w=cells[kept - 1].end - cells[0].x)
        tray = notes._replace(h=cells[0].bottom + _PAD - notes.y).inset(-_PAD, 0)
        page.box(tray, page.theme.raised, 3.5, id="tray")
        if not any(die.note for die in dice[:kept]):
            _note(page, notes, tr("Kept"))
    for at, (die, cell) in enumerate(zip(dice, cells, strict=True)):
        _die(page, cell, die, faces, tap)
        note = _above(page, cell) if len(dice) > 1 else Area(cell.end + 3, cell.cy - 3, 28, 6)
        with page.fleeting(at >= kept):
            if die.status in (Status.PICKED, Status.LOCKED):
                _ring(page, cell, note, die)
            else:
                _note(page, note, die.note)


def _die(page: Page, cell: Area, die: RowDie, faces: Faces, tap: Callable[[int], object]) -> None:
    tilt = _TILTS[die.identity % len(_TILTS)] if die.face is None else 0
    look = Look.of(die.faces or faces, die.face, die.colour, die.covered, die.words)
    page.die(cell, look, die_id(die.identity), tilt, die.spots)
    if die.place is not None:
        page.target(cell, partial(tap, die.place), f"pick-{die.place}")


def _above(page: Page, cell: Area) -> Area:
    tall = enlarged(page, _NOTE)
    return Area(cell.x, cell.y - _PAD - tall, cell.w, tall).inset(-min(_PAD, cell.w * _GAP / 2 - 0.1), 0)


def _note(page: Page, area: Area, words: str) -> None:
    if page.width(words, SMALL) <= area.w:
        size = page.fitting(words, area.w, (enlarged(page, 3.4), SMALL))
        page.text(area._replace(y=area.y + 0.6), words, size, page.theme.soft, "centre")


def _ring(page: Page, cell: Area, note: Area, die: RowDie) -> None:
    """With a tab that says why, and a padlock if the rules have picked the die."""
    theme, pad = page.theme, min(_PAD, cell.w * _GAP * 0.42)
    page.box(cell.inset(-pad), None, cell.w * 0.17 + pad, theme.accent, pad * 0.55)
    size = max(SMALL, page.fitting(die.note, note.w - 7, (enlarged(page, SMALL), SMALL), True))
    lock = (size + 0.7) * (die.status is Status.LOCKED)
    # Where the word is too long, the padlock says it alone.
    said = die.note if page.width(die.note, size, True) + lock + 1 <= note.w else ""
    wide = page.width(said, size, True) + lock if said else size * bool(lock)
    words = note._replace(y=note.y + _PAD - pad + 0.2).centred(wide, note.h)
    if 0 < words.w <= note.w - 1:
        page.box(words.centred(min(note.w, words.w + 4), words.h + 0.3), theme.accent, 1.6)
        if lock:
            page.icon(words._replace(w=size), "lock", theme.page)
        page.text(words._replace(y=words.y - 0.2), said, size, theme.page, "end", True)


@keeps_order
def above_a_method(
    page: Page,
    area: Area,
    dice: Sequence[RowDie],
    faces: Faces,
    tap: Callable[[int], object],
    tally: Tally,
    fleeting_sum: bool,
) -> Area:
    """Small dice over their sum, at the top of the area. Returns the rest."""
    sizes = (*(enlarged(page, each) for each in ((_SUM, 8) if len(dice) < 5 else (7,))), 7)
    size = next((each for each in sizes if sum_line.width(page, tally, each) <= area.w), 7)
    wide, count = sum_line.width(page, tally, size), max(1, len(dice))
    side = min(page.roomy(enlarged(page, _SMALL_DIE)), area.w / count / 1.14) if dice else 0
    top, area = area.cut_top(side + 1.4, 0.2)
    below, area = area.cut_top(size * 1.36 if wide <= area.w else 17.6, 0.4)
    pitch = min(area.w / count, max(side * 1.3, wide / (count + 0.6)))
    row = top.cut_bottom(side)[0].centred(pitch * count, side)
    cells = [cell.centred(side, side) for cell in row.columns(count)]
    with page.fleeting(fleeting_sum):
        cells = _sum(page, below, tally, dice, cells, (size,))
    for die, cell in zip(dice, cells, strict=False):
        _die(page, cell, die, faces, tap)
        if die.status is Status.PICKED:
            with page.fleeting():
                plain_ring(page, cell)
    return area


def plain_ring(page: Page, die: Area) -> None:
    page.box(die.inset(-die.w * 0.06), None, die.w * 0.23, page.theme.accent, die.w * 0.03)
