"""The ranked keeps, in the scoreboard's place. A tap picks one."""

from collections.abc import Callable
from functools import partial

from classroom_dice.app.advice import Hint
from classroom_dice.drawing.area import Area
from classroom_dice.lesson.beats.dice_row import Places
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.ui.screens.common.frame import SMALL
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Screen

HEIGHT = 10.4


def lay_out(
    page: Page,
    screen: Screen,
    area: Area,
    hints: list[Hint],
    picked: Places | None,
    pick: Callable[[Places], object],
) -> None:
    if not hints:
        return
    near = hints[min(screen.scrolls.get("hints", 0), len(hints) - 1) :][:4]
    rank = max(page.width(hint.rank, SMALL, True) for hint in near) + 2
    wide = (
        max(max(page.width(hint.keep, SMALL, True), page.width(hint.worth, SMALL)) for hint in near)
        + rank
        + 5.6
    )
    fits = min(4, max(1, int((area.w - widgets.ARROWS) // wide)))
    shown, area = widgets.paged(page, screen, "hints", area, len(hints), fits, 0)
    for index, cell in zip(
        shown,
        area.centred(min(area.w, len(shown) * wide * 1.3), area.h).columns(len(shown), 1.6),
        strict=True,
    ):
        hint = hints[index]
        best = hint.rank == hints[0].rank
        page.box(
            cell,
            page.theme.raised if best else page.theme.card,
            2.4,
            page.theme.accent if hint.places == picked else None,
        )
        page.target(cell, partial(pick, hint.places), f"hint-{index}")
        place, words = cell.inset(1.8, 0.6).cut_start(rank)
        page.text(place, hint.rank, SMALL, page.theme.accent if best else page.theme.soft, bold=True)
        keep, worth = words.rows(2)
        page.text(keep, own(hint.keep), SMALL, bold=True)
        page.text(worth, hint.worth, SMALL, page.theme.soft)
