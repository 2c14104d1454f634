"""What the class is asked and shown."""

from classroom_dice.lesson.settings import LESSON
from classroom_dice.ui.area import Area
from classroom_dice.ui.page import Page
from classroom_dice.ui.screens.panel.tab import Tab, card


class LessonTab(Tab):
    title = "Lesson"

    def lay_out(self, page: Page, area: Area) -> None:
        self.preferences(page, card(page, area, "Questions"), "questions", LESSON)
