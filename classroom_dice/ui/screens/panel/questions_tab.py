"""What the class is asked and shown."""

from classroom_dice.lesson.settings import LESSON, MORE_QUESTIONS
from classroom_dice.messages import tr, tr_later
from classroom_dice.ui.screens.panel.tab import Tab
from classroom_dice.ui.screens.teacher.screen import card
from classroom_dice.ui.toolkit.area import Area
from classroom_dice.ui.toolkit.page import Page


class QuestionsTab(Tab):
    id = "questions"
    title = tr_later("Questions")

    def lay_out(self, page: Page, area: Area) -> None:
        main, more = area.shared([96, 70], 2.2)
        self.preferences(page, card(page, main, tr("Ask, wait, show how")), "questions", LESSON)
        self.preferences(page, card(page, more, tr("More questions")), "more-questions", MORE_QUESTIONS)
