"""The winners' faces among stars, beside or above the scores. With reduced motion, it is all there is."""

from itertools import cycle
from math import ceil

from pygame import Vector2

from classroom_dice.drawing.area import Area
from classroom_dice.lesson.beats.results import Results
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.ui.screens.common.frame import SCORE, SMALL
from classroom_dice.ui.toolkit.celebration import MATCH_WINNER, ROUND_WINNER
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.theme import CONFETTI

_MOST_FACES = 4
_LEAST_WIDTH, _LEAST_HEIGHT = 26, 18
_GAP = 2
# Round the face: each star's angle from the top, and its size in hundredths of the picture.
_STARS = ((-48, 17), (44, 14), (-76, 9), (70, 8), (-22, 8), (18, 9), (-132, 11))


def lay_out(page: Page, area: Area, results: Results, needed: tuple[float, float]) -> Area:
    """Takes what room the scores can spare from the width and height that they need. Returns the rest."""
    wide, high = min(62, area.w - needed[0] - _GAP), min(46, area.h - needed[1] - _GAP)
    alone = len(results.names) == 1 and not results.final
    if alone or not results.winners or (wide < _LEAST_WIDTH and high < _LEAST_HEIGHT):
        return area
    stage, rest = area.cut_start(wide, _GAP) if wide >= max(high, _LEAST_WIDTH) else area.cut_top(high, _GAP)
    id = MATCH_WINNER if results.final else ROUND_WINNER
    if len(results.winners) > _MOST_FACES:
        page.icon(_among_stars(page, stage), "cup" if results.final else "star", page.theme.button, id)
        return rest
    for player, cell in zip(results.winners, _cells(stage, len(results.winners)), strict=False):
        picture = _above_or_beside(page, cell, results.names[player])
        face = _among_stars(page, picture)
        page.icon(face, *page.emblem(player, results.names[player]), id)
        if results.final:
            cup = Area.around(face.end + face.w * 0.04, face.bottom, face.w * 0.44, face.w * 0.44)
            page.icon(cup, "cup", page.theme.button, "backdrop")
    return rest


def _cells(stage: Area, count: int) -> list[Area]:
    if stage.w > stage.h:
        return stage.columns(count, _GAP)
    across = 2 if count > 2 and stage.w > 44 else 1
    return [cell for row in stage.rows(ceil(count / across), 1) for cell in row.columns(across, _GAP)]


def _above_or_beside(page: Page, cell: Area, name: str) -> Area:
    """Writes the name, and returns the square for the picture that goes with it."""
    beside = cell.w > 2 * cell.h
    room = cell.w - cell.h - _GAP if beside else cell.w
    sizes = (6.5, 5.2, SCORE, SMALL) if min(cell.w, cell.h) > 40 or beside else (SCORE, SMALL)
    size = page.fitting(own(name), room, sizes, bold=True)
    if beside:
        both = cell.centred(cell.h + _GAP + min(room, page.width(name, size, True)), cell.h)
        picture, words = both.cut_start(cell.h, _GAP)
    else:
        side = min(cell.w, cell.h - size * 1.8)
        top, words = cell.centred(cell.w, side + size * 1.8).cut_top(side)
        picture = top.centred(side, side)
    page.text(words, own(name), size, align="centre", bold=True)
    return picture


def _among_stars(page: Page, area: Area) -> Area:
    """Returns the square in their midst."""
    side = min(area.w, area.h)
    page.box(area.centred(side * 0.84, side * 0.84), page.theme.raised, side, id="backdrop")
    for (angle, size), colour in zip(_STARS, cycle(CONFETTI)):
        x, y = Vector2(0, -side * (0.55 if size > 10 else 0.48)).rotate(angle)
        page.icon(Area.around(area.cx + x, area.cy + y, *[side * size / 100] * 2), "star", colour, "backdrop")
    return area.centred(side * 0.62, side * 0.62)
