"""A step that pairs play at their tables."""

from classroom_dice.app.session.lesson_run import LessonRun
from classroom_dice.messages import tr
from classroom_dice.ui.screens.common import lesson_actions
from classroom_dice.ui.screens.play.tables import TablesScreen
from classroom_dice.ui.toolkit.screen import Host
from classroom_dice.ui.toolkit.widgets import Button


class TablesPage(TablesScreen):
    def __init__(self, host: Host, lesson: LessonRun) -> None:
        super().__init__(host, lesson.countdown)
        self._lesson = lesson

    @property
    def onward(self) -> Button:
        return Button("onward", self._lesson.onward, self._lesson.next)

    @property
    def back(self) -> Button:
        return Button("back", tr("Back"), self._lesson.back)

    def tick(self, now: float) -> bool:
        """Nothing is pressed while pairs play, so the lesson's place is saved as each minute passes."""
        minutes, changed = self.countdown.minutes, super().tick(now)
        if self.countdown.minutes != minutes:
            self.session.save()
        return changed

    def ways_on(self) -> list[Button]:
        """Most lessons go on without the scores."""
        return super().ways_on()[::-1]

    def rarities(self) -> list[Button]:
        offers = (
            *lesson_actions.notes(self.host, self._lesson),
            *lesson_actions.ways_out(self.host, self._lesson),
        )
        return [*(each for each in offers if each.label != self.onward.label), *super().rarities()]

    def press(self, key: str) -> None:
        """Esc closes other pages, but a lesson is left only on purpose."""
