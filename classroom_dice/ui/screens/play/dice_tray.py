"""The row of large dice, with the tray for those that are kept, and the hat that they come from."""

from collections.abc import Callable, Sequence
from functools import partial

from classroom_dice.engine.core.dice import Faces
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.lesson.beats.dice_row import RowDie, Status
from classroom_dice.lesson.wording.colours import colour_sentence, how_many
from classroom_dice.messages import tr
from classroom_dice.ui.screens.common.frame import SMALL
from classroom_dice.ui.toolkit.area import Area
from classroom_dice.ui.toolkit.dice import Look
from classroom_dice.ui.toolkit.motion import SOURCE
from classroom_dice.ui.toolkit.page import Page

_CAPTION = 6.6
_PAD = 2.2
COMPACT_PITCH = 1.14
_TILTS = (-5, 4, -3, 5, -4)


def die_id(identity: int) -> str:
    return f"die-{identity}"


def lay_out(
    page: Page, area: Area, dice: Sequence[RowDie], faces: Faces, tap: Callable[[int], object]
) -> None:
    # Room for the tray is always left, so that the dice keep one size all through a turn.
    gap = 4.2 if area.w > 160 and len(dice) <= 5 else 3.2
    size = min(area.h - _CAPTION - _PAD, 35, (area.w - 3 * _PAD - gap * (len(dice) - 1)) / len(dice))
    kept = sum(die.status is Status.KEPT for die in dice)
    split = 2 * _PAD - 1 if 0 < kept < len(dice) else 0
    row = area.centred(len(dice) * (size + gap) - gap + split, size + _CAPTION + _PAD)
    cells = [
        Area(row.x + index * (size + gap) + split * (index >= kept), row.y + _PAD, size, size)
        for index in range(len(dice))
    ]
    if kept:
        tray = Area(row.x - _PAD, row.y, kept * (size + gap) - gap + 2 * _PAD, row.h)
        page.box(tray, page.theme.card, 4, id="tray")
        if not any(die.note for die in dice[:kept]):
            with page.fleeting():
                page.text(
                    _under(cells[0])._replace(x=tray.x, w=tray.w),
                    tr("Kept"),
                    SMALL,
                    page.theme.soft,
                    "centre",
                )
    for die, cell in zip(dice, cells, strict=True):
        tilt = _TILTS[die.identity % len(_TILTS)] if die.face is None else 0
        page.die(cell, Look.of(faces, die.face, die.colour, covered=die.covered), die_id(die.identity), tilt)
        with page.fleeting():
            _mark(page, cell, die, gap)
        if die.place is not None:
            page.target(cell, partial(tap, die.place), f"pick-{die.place}")


def compact(
    page: Page, area: Area, dice: Sequence[RowDie], faces: Faces, tap: Callable[[int], object]
) -> None:
    """Small dice with no captions, for when a method has the stage."""
    for die, cell in zip(dice, area.columns(len(dice)), strict=True):
        cell = cell.centred(*[min(cell.w, cell.h) / COMPACT_PITCH] * 2)
        page.die(cell, Look.of(faces, die.face, die.colour), die_id(die.identity))
        if die.status is Status.PICKED:
            with page.fleeting():
                page.box(cell.inset(-cell.w * 0.06), None, cell.w * 0.23, page.theme.accent, cell.w * 0.03)
        if die.place is not None:
            page.target(cell, partial(tap, die.place), f"pick-{die.place}")


def _under(cell: Area) -> Area:
    return Area(cell.x, cell.bottom + 1.2, cell.w, _CAPTION - 1.2)


def _mark(page: Page, cell: Area, die: RowDie, gap: float) -> None:
    picked = die.status in (Status.PICKED, Status.LOCKED)
    colour = page.theme.accent if picked else page.theme.soft
    if picked:
        page.box(cell.inset(-gap * 0.4), None, cell.w * 0.17 + gap * 0.4, colour, gap * 0.19)
    caption = _under(cell).inset(-gap / 2 + 0.3, 0)._replace(y=cell.bottom + 1.2 + 0.5 * picked)
    if die.status is Status.LOCKED:
        both = caption.centred(page.width(die.note, SMALL, True) + 4.2, caption.h)
        lock, caption = both.cut_start(3.2, 1)
        page.icon(lock, "lock", colour)
    if page.width(die.note, SMALL, picked) <= caption.w + 0.01:
        page.text(caption, die.note, SMALL, colour, "centre", picked)


def hat(page: Page, area: Area, rules: Rules) -> None:
    """The hat, beside what is in it."""
    lines = [(dice, how_many(dice), colour_sentence(dice)) for dice in rules.hat]
    counts = max(page.width(count, 4, True) for _, count, _ in lines)
    effects = max(page.width(effect, SMALL) for _, _, effect in lines)
    size = min(36, area.h - 4, area.w - counts - effects - 22)
    picture, legend = area.centred(size + counts + effects + 22, area.h).cut_start(size, 6)
    page.icon(picture, "hat", page.theme.soft, SOURCE)
    rows = legend.centred(legend.w, min(legend.h, 12 * len(lines))).rows(len(lines))
    for (dice, count, effect), row in zip(lines, rows, strict=True):
        die, words = row.cut_start(min(9.5, row.h - 1.5), 3)
        page.die(die, Look.of(rules.die, None, dice.colour))
        count_area, effect_area = words.cut_start(counts, 3)
        page.text(count_area, count, 4, bold=True)
        page.text(effect_area, effect, SMALL, page.theme.soft)
