"""The place of a lesson's own page: over the class view, and under whatever the teacher opens."""

from classroom_dice.ui.toolkit.screen import Host, Screen


class LessonSlot:
    """The page follows from the session, so whatever starts or leaves a lesson need not know of it."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._page: Screen | None = None
        self._made_for: object = None

    def keep_in(self, screens: list[Screen]) -> None:
        if self._page in screens:
            screens.remove(self._page)
        lesson = self._host.session.lesson
        if lesson is None or lesson.playing:
            self._page = self._made_for = None
            return
        if self._made_for != (place := (lesson, lesson.at, lesson.begun)):
            from classroom_dice.ui.screens.lesson.pages import page_for  # Late, to keep the start quick.

            self._page, self._made_for = page_for(self._host, lesson), place
        if self._page:
            screens.insert(1, self._page)
