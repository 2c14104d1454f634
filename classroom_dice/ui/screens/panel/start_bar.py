"""Start, with what is settled at the last moment: how long to play for, and whether all at once."""

from functools import partial

from classroom_dice.app.duration import Estimate, estimate
from classroom_dice.drawing.area import Area
from classroom_dice.lesson.settings import MINUTE_CHOICES, MINUTES, minutes_label
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.messages import tr
from classroom_dice.ui.screens.panel.tab import TabHolder
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.page import Align, Page
from classroom_dice.ui.toolkit.widgets import SIZE, Button

HEIGHT = 7.2


def lay_out(page: Page, panel: TabHolder, area: Area) -> None:
    session = panel.session
    start, choices = area.cut_end(56, 2)
    page.box(choices, page.theme.card, 2.1)
    label, rest = choices.inset(0.6).cut_start(2)[1].cut_start(13, 1)
    minutes, rest = rest.cut_start(42, 2)
    words = tr(MINUTES.label)
    page.text(label, words, page.fitting(words, label.w, (SIZE - 0.2,)), page.theme.soft)
    labels = {each: minutes_label(each) for each in MINUTE_CHOICES}
    if session.lesson and panel.stays_in_the_lesson:
        page.text(minutes, tr("As in the lesson"), SIZE)
    else:
        widgets.segmented(page, minutes, "minutes", labels, [session.settings.minutes], session.use_minutes)
    if panel.offers_together:
        ways = {False: tr("In turn"), True: tr("All at once")}
        widgets.segmented(page, rest, "together", ways, [panel.together], partial(setattr, panel, "together"))
        if not panel.refusal:  # which has the line below to itself
            _how_long(page, panel, choices._replace(y=area.bottom, h=5).inset(2, 0), "end")
    else:
        _how_long(page, panel, rest.cut_end(1.4)[1], "start")
    words = tr("Start {game}", game=own(panel.draft.title))
    words = tr("Start this step") if panel.stays_in_the_lesson else words
    Button("start", words, panel.start, "enter", primary=True).draw(page, start, SIZE + 0.5, start.h / 2)


def _how_long(page: Page, panel: TabHolder, area: Area, align: Align) -> None:
    """With a choice of how to play, it gives both, so that the saving is plain."""
    if panel.stays_in_the_lesson:
        return
    ways = (False, True) if panel.offers_together else (False,)
    found = [estimate(panel.game(together), panel.session.settings, page.ask) for together in ways]
    if len(estimates := [each for each in found if each]) < len(ways):
        return
    chosen = estimates[panel.together and panel.offers_together]
    words = _both(*estimates) if len({each.words for each in estimates}) > 1 else chosen.words
    colour = page.theme.accent if chosen.warning else page.theme.soft
    page.label(area, words, SIZE - 0.2, colour, align, chosen.warning, id="how-long")


def _both(in_turn: Estimate, together: Estimate) -> str:
    return tr(
        "In turn: {in_turn}  ·  All at once: {together}", in_turn=in_turn.words, together=together.words
    )
