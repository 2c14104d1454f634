"""What the class is asked and shown. Only what a first lesson needs is on show at first."""

from functools import partial

from classroom_dice.drawing.area import Area
from classroom_dice.lesson.settings import QUESTIONS, Settings
from classroom_dice.messages import tr, tr_later
from classroom_dice.ui.screens.panel.tab import Tab
from classroom_dice.ui.screens.teacher.screen import CONTROL, card
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.widgets import Button

_FIRST = ("ask", "think_seconds", "methods")
_BELOW = ("pace", "pick_pupil", "subtotal", "chances")
_BESIDE = tuple(key for key in QUESTIONS if key not in (*_FIRST, *_BELOW))


class QuestionsTab(Tab):
    id = "questions"
    title = tr_later("Questions")

    def update(self) -> None:
        """A setting that has been changed is never out of sight."""
        settings, usual = self.panel.settings, Settings()
        if any(getattr(settings, key) != getattr(usual, key) for key in (*_BELOW, *_BESIDE)):
            self.panel.turn_to("questions/more")

    def lay_out(self, page: Page, area: Area) -> None:
        title = tr("Ask, wait, show how")
        if self.panel.part == "more":
            main, more = area.shared([96, 70], 2.2)
            self._show(page, card(page, main, title), "questions", (*_FIRST, *_BELOW))
            self._show(page, card(page, more, tr("More questions")), "more-questions", _BESIDE)
            return
        row, first = (
            card(page, area, title).centred(116, page.roomy(46)).cut_bottom(page.roomy(CONTROL + 1), 2)
        )
        self._show(page, first, "questions", _FIRST)
        unfold = partial(self.panel.turn_to, "questions/more")
        button = Button("more-questions", tr("{choice} ›", choice=tr("More questions")), unfold)
        button.draw(page, row, on_card=True)

    def _show(self, page: Page, area: Area, name: str, keys: tuple[str, ...]) -> None:
        self.preferences(page, area, name, {key: QUESTIONS[key] for key in keys})
