"""What the class is asked and shown."""

from classroom_dice.lesson.settings import LESSON, MORE_QUESTIONS
from classroom_dice.messages import tr, tr_later
from classroom_dice.storage.games.store import preset
from classroom_dice.ui.screens.panel.tab import CONTROL, NOTE, Tab, card
from classroom_dice.ui.toolkit.area import Area
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.widgets import Button


class LessonTab(Tab):
    id = "lesson"
    title = tr_later("Lesson")

    def lay_out(self, page: Page, area: Area) -> None:
        main, more = area.shared([96, 70], 2.2)
        starter, more = more.cut_bottom(20.6, 2)
        self.preferences(page, card(page, main, tr("Ask, wait, show how")), "questions", LESSON)
        self.preferences(page, card(page, more, tr("More questions")), "more-questions", MORE_QUESTIONS)
        button, about = card(page, starter, tr("Quick-fire")).cut_bottom(CONTROL + 0.6)
        page.paragraph(
            about,
            tr("A starter with no teams, and a focus."),
            NOTE,
            page.theme.soft,
        )
        Button("quick-fire", tr("Set up a quick-fire"), self._quick_fire).draw(page, button, on_card=True)

    def _quick_fire(self) -> None:
        starter = preset("quick-fire")
        if self.panel.draft.id != starter.id:
            self.panel.draft = starter
        self.panel.turn_to("game")
