"""Which page belongs to the lesson's place."""

from classroom_dice.app.session.lesson_run import LessonRun
from classroom_dice.ui.screens.lesson.recap_page import RecapPage
from classroom_dice.ui.screens.lesson.step_page import StepPage
from classroom_dice.ui.screens.lesson.tables_page import TablesPage
from classroom_dice.ui.toolkit.screen import Host, Screen


def page_for(host: Host, lesson: LessonRun) -> Screen:
    if lesson.finished:
        return RecapPage(host, lesson)
    return TablesPage(host, lesson) if lesson.begun else StepPage(host, lesson)
