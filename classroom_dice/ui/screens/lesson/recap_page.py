"""The end of a lesson: all that was asked, with what is worth another go first."""

from classroom_dice.app.session.lesson_run import LessonRun
from classroom_dice.lesson.practice.another_go import practice_for_all
from classroom_dice.lesson.questions import replies
from classroom_dice.messages import tr, tr_count
from classroom_dice.ui.screens import recap
from classroom_dice.ui.screens.common import frame
from classroom_dice.ui.screens.lesson.lesson_page import LessonPage
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Host
from classroom_dice.ui.toolkit.widgets import Button


class RecapPage(LessonPage):
    def __init__(self, host: Host, lesson: LessonRun) -> None:
        super().__init__(host, lesson)
        matches = [
            (each.progress.log.state.rules, replies.asked(each.progress.replies)) for each in lesson.played
        ]
        self._missed = [(rules, sums) for rules, asked in matches if (sums := replies.missed_sums(asked))]
        asked = (each for _, questions in matches for each in questions)
        # A step that was cut short may have left a question open, which going back would ask again.
        self._questions = sorted((each for each in asked if each.shown), key=lambda each: not each.missed)

    def lay_out(self, page: Page) -> None:
        count = tr_count("{count} question asked", "{count} questions asked", len(self._questions))
        done = Button("next", tr("End the lesson"), self.session.end_lesson, "space")
        body, bar = self.top(page, count if self._questions else "")
        if not self._questions:
            page.icon(body.cut_top(body.h * 0.7)[0].centred(30, 30), "star", page.theme.button)
            body = body.cut_bottom(body.h * 0.4)[0]
        praise, body = body.cut_top(frame.PROMPT, 1)
        frame.prompt(page, praise, tr("Well done, everyone!"))
        if self._questions:
            recap.lay_out(page, self, body, self._questions)
        again = [Button("practise", tr("Practise these"), self._practise)] if self._missed else []
        self.bar(page, bar, done, again, frame.page_turner([page.item("recap-later")]))

    def _practise(self) -> None:
        self.session.start(practice_for_all(self._missed))
