"""The heading and the worked example, for the rules page and the tables screen."""

from collections.abc import Sequence

from classroom_dice.app.second_language import Twin, both
from classroom_dice.drawing.area import Area
from classroom_dice.drawing.facing import keeps_order
from classroom_dice.engine.core.dice import Die
from classroom_dice.lesson.beats.dice_row import Status
from classroom_dice.lesson.beats.example import Example, Line, Secrets
from classroom_dice.lesson.flow.lesson_flow import LessonFlow
from classroom_dice.lesson.game import Game
from classroom_dice.lesson.how_to_play import worked_example
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.messages import tr
from classroom_dice.ui.screens.common import frame, steps, sum_line, wooden_tiles
from classroom_dice.ui.screens.common.frame import SMALL
from classroom_dice.ui.toolkit.dice import Look
from classroom_dice.ui.toolkit.page import LINE, Page

_PITCH = 1.24  # from one die to the next, in dice
_LEAST_DIE, _LARGEST_DIE = 4.7, 16  # Under the least, a tile's number is too small to read.
_GAP = 2


def heading(page: Page, area: Area, game: Game, about: str, place: str = "") -> None:
    """The game's name in the second language stands at the end, if there is room."""
    title = both(page.settings.second_language, lambda: game.reworded().title)
    if isinstance(title, Twin) and not place:
        needed = page.width(title, frame.enlarged(page, 3.2), True) + page.width(title.second, SMALL) + 8
        if needed <= area.w:
            taken = page.text(area, own(title.second), SMALL, page.theme.accent, "end", id=steps.SECOND)
            area = area.cut_end(taken.w, 4)[1]
    frame.heading(page, area, game.title, [about], place)


def example_for(flow: LessonFlow) -> Example | None:
    """One that gives away nothing that the class is working on."""
    faces = tuple(die.face for roll in flow.beat.turn.rolls[:1] for die in roll)
    example = worked_example(flow.beat.state.rules, Secrets(flow.hidden, faces))
    return example if example.tally else None


def split(page: Page, area: Area, sentences: Sequence[str], example: Example | None) -> tuple[Area, Area]:
    """Room for the example at the end, and for the steps. Long steps get more of it, and so do long sums."""
    for_the_sum = sum_line.width(page, example.tally, SMALL) / 2 + 20 if example and example.tally else 0
    worded = [line for line in example.lines if line.note] if example else []
    least = max([for_the_sum, *(_pictures(line) * _LEAST_DIE + _words(page, line) + 5 for line in worded)])
    for share in (0.42, 0.38, 0.34):
        card, words = area.cut_end(min(area.w * 0.55, max(area.w * share, least)), 3)
        if steps.fit(page, words, sentences, 3.3):
            break
    return card, words


def example_card(page: Page, area: Area, example: Example) -> None:
    page.box(area, page.theme.card, 3)
    title, area = area.inset(2.5, 1.5).cut_top(5.5)
    words = both(page.settings.second_language, lambda: tr("For example"))
    _, title = title.cut_start(page.text(title, words, SMALL, page.theme.accent, bold=True).w, 3)
    if isinstance(words, Twin) and page.width(words.second, SMALL) <= title.w:
        page.text(title, words.second, SMALL, page.theme.accent, "end", id=steps.SECOND)
    if example.tally:
        least = min(15, area.h * 0.22)
        total, area = area.cut_bottom(max(least, sum_line.height(page, example.tally, SMALL, area.w)))
        sizes = [size for size in (7, 6, 5, 4.4, 4) if size * 1.5 <= total.h]
        sum_line.lay_out(page, total, example.tally, (*sizes, 3.4))
    if example.caption:
        caption, area = area.cut_bottom(len(page.lines(example.caption, SMALL, area.w)) * SMALL * LINE)
        page.paragraph(caption, example.caption, SMALL, page.theme.soft, "centre")
    _lines(page, area, example.lines)


def _lines(page: Page, area: Area, lines: Sequence[Line]) -> None:
    """They share one size of die, and start level with each other."""
    tall = area.h / len(lines)
    if tall < SMALL * 1.3:  # So many lines leave no room for words.
        lines = [line._replace(note="") for line in lines]
    room = [(area.w - _words(page, line)) / _pictures(line) for line in lines if _pictures(line)]
    size = min(_LARGEST_DIE, tall / _PITCH, *room)
    wide = max(_pictures(line) * size + _words(page, line) for line in lines)
    block = area.centred(min(area.w, wide), min(area.h, len(lines) * max(size * 1.35, SMALL * LINE)))
    for line, row in zip(lines, block.rows(len(lines)), strict=True):
        _line(page, row, line, size)


def _pictures(line: Line) -> float:
    """Their width, in dice."""
    return _PITCH * (len(line.dice) + len(line.tiles)) + len(line.boxes) * 1.05


def _words(page: Page, line: Line) -> float:
    return page.width(line.note, SMALL) + 2 * _GAP if line.note else 0


@keeps_order
def _dice(page: Page, row: Area, line: Line, size: float) -> None:
    for die in line.dice:
        cell, row = row.cut_start(size * _PITCH)
        cell = cell.centred(size, size)
        page.die(cell, Look.of(die.faces, die.face, die.colour, words=die.words), spots=die.spots)
        if die.status is Status.KEPT:
            page.box(cell.inset(-size * 0.085), None, size * 0.25, page.theme.accent, size * 0.045)


def _line(page: Page, row: Area, line: Line, size: float) -> None:
    dice, row = row.cut_start(len(line.dice) * size * _PITCH)
    _dice(page, dice, line, size)
    if line.note:
        words, row = row.cut_start(min(row.w, _words(page, line)))
        page.text(words, line.note, SMALL, page.theme.soft, "centre")
    if line.tiles:
        wide = wooden_tiles.row_width(len(line.tiles)) * size * 0.95
        wooden_tiles.row(page, row._replace(w=wide), tuple(map(Die, line.tiles)), size * 0.95)
    _boxes(page, row._replace(w=len(line.boxes) * size * 1.05), line, size)


@keeps_order
def _boxes(page: Page, row: Area, line: Line, size: float) -> None:
    for part in line.boxes:
        cell, row = row.cut_start(size * 1.05)
        if isinstance(part, int):
            page.box(cell.centred(size * 0.98, size * 1.15), None, size * 0.15, page.theme.ink)
        page.text(cell, str(part), max(SMALL, size * 0.52), align="centre", bold=True)
