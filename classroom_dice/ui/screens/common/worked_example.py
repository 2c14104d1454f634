"""The dice that a turn kept, or the tiles that it left, and how they make its score."""

from classroom_dice.drawing.area import Area
from classroom_dice.drawing.facing import keeps_order
from classroom_dice.engine.core.parsing import LETTERS
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.lesson.beats.dice_row import kept_row, tally_of
from classroom_dice.messages import number, tr
from classroom_dice.ui.screens.common import sum_line, wooden_tiles
from classroom_dice.ui.toolkit.dice import Look
from classroom_dice.ui.toolkit.page import Page

_PITCH = 1.15  # from one die to the next, in dice
_LETTER = 0.42  # the room for a letter over its die, in dice
_SMALLEST = 1.7


@keeps_order
def dice(page: Page, area: Area, turn: Turn, lettered: bool = False) -> None:
    if turn.rule.tiles:
        room = wooden_tiles.row_width(len(turn.open_tiles) or 1)
        wide = min(area.h / 1.3, area.w / room)
        wooden_tiles.row(page, area.centred(wide * room, area.h), turn.open_tiles, wide)
        return
    kept = kept_row(turn)[0]
    tall = 1 + _LETTER * lettered
    size = min(16, area.h / tall, area.w / len(kept) / _PITCH)
    cells = area.centred(size * _PITCH * len(kept), size * tall).columns(len(kept))
    for index, (die, cell) in enumerate(zip(kept, cells, strict=True)):
        picture, caption = cell.cut_bottom(size)
        page.die(picture, Look.of(turn.rules.die, die.face, die.colour))
        if lettered:
            letter = LETTERS[index : index + 1]
            page.text(caption, letter, max(2, size * 0.27), page.theme.accent, "centre", True, "letter")


def equation(page: Page, area: Area, turn: Turn, hidden: frozenset[int], sizes: tuple[float, ...]) -> None:
    """Only the score where the working is too long, and nothing where the class is being asked for it."""
    if turn.score in hidden:
        return
    if 0 < sum_line.height(page, tally := tally_of(turn.working), _SMALLEST, area.w) <= area.h:
        sum_line.lay_out(page, area, tally, sizes)
        return
    score = tr("Score: {score}", score=number(turn.score))
    if page.width(score, _SMALLEST, True) <= area.w:
        size = page.fitting(score, area.w, (*sizes, sizes[-1] * 0.8, _SMALLEST), True)
        page.text(area, score, size, align="centre", bold=True, id="sum")
