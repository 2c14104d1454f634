"""What a lesson's pages share: the heading, the trail of steps, the bar and its keys."""

from functools import partial

from classroom_dice.app.session.lesson_run import LessonRun
from classroom_dice.drawing.area import Area
from classroom_dice.lesson.plans import wording
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.messages import number, tr
from classroom_dice.ui.screens.common import frame
from classroom_dice.ui.screens.common.frame import SMALL
from classroom_dice.ui.screens.common.more import more_button
from classroom_dice.ui.toolkit import keys
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Host, Screen
from classroom_dice.ui.toolkit.widgets import Button

_TRAIL = 9
_GAP = 1.4
_LEAST_TITLE = 24  # A title with less room than this is left out.


class LessonPage(Screen):
    for_the_class = True

    def __init__(self, host: Host, lesson: LessonRun) -> None:
        super().__init__(host)
        self.lesson = lesson

    def top(self, page: Page, status: str) -> tuple[Area, Area]:
        """Lays out the heading and the trail. Returns the room for the body and for the bar."""
        heading, body, bar = frame.frame(page)
        frame.heading(page, heading, self.lesson.plan.title, status=status)
        trail, body = body.cut_top(_TRAIL + 1, 2.5)
        self._trail(page, trail.cut_bottom(_TRAIL)[0])
        return body, bar

    def bar(self, page: Page, bar: Area, main: Button, extras: list[Button], others: list[Button]) -> None:
        """The `others` are only under More."""
        back = Button("undo", tr("Back"), self.lesson.back if self.lesson.at else None)
        teacher = frame.teacher_button(self.host)
        more = more_button(self.host, [main, *extras, *others, frame.blank_button(self.host), teacher])
        frame.bar(page, bar, [back], main, [more, teacher._replace(key="")], extras)
        page.keys |= frame.shortcuts([more._replace(key="f5"), teacher])
        page.keys |= dict.fromkeys((*keys.BACK, "ctrl+z"), self.lesson.back)
        if main.action:
            page.keys |= dict.fromkeys((*keys.NEXT, "enter"), main.action)

    def press(self, key: str) -> None:
        """Esc closes other pages, but a lesson is left only on purpose."""

    def _trail(self, page: Page, area: Area) -> None:
        """A tap goes to a step. Where room is short, only the step in hand has its title."""
        steps, here = self.lesson.plan.steps, self.lesson.at
        bare = _TRAIL + 1
        needs = [bare + min(page.width(wording.name(step), SMALL, True), 60) + 3 for step in steps]
        room = area.w - _GAP * (len(steps) - 1)
        if room / len(steps) < bare + _LEAST_TITLE and sum(needs) > room:
            needs = [need if at == here else bare for at, need in enumerate(needs)]
        elif sum(needs) > room:
            needs = [room / len(steps)] * len(steps)
        row = area.centred(min(area.w, sum(needs) + _GAP * (len(steps) - 1)), area.h)
        for at, cell in enumerate(row.shared(needs, _GAP)):
            self._stop(page, cell, at, titled=needs[at] > bare)

    def _stop(self, page: Page, area: Area, at: int, titled: bool) -> None:
        theme, here = page.theme, at == self.lesson.at
        page.box(area, theme.raised if here else theme.card, _TRAIL / 2, theme.accent if here else None, 0.5)
        page.target(area, partial(self.lesson.go_to, at), f"step-{at + 1}")
        mark, title = area.cut_start(_TRAIL + 1)
        if at < self.lesson.at:
            page.icon(mark.centred(5, 5), "star", theme.accent)
        else:
            page.text(mark, number(at + 1), 3.6, theme.accent if here else theme.soft, "centre", True)
        if titled:
            words = own(wording.name(self.lesson.plan.steps[at]))
            page.text(title.cut_end(2)[1], words, SMALL, theme.ink if here else theme.soft, bold=here)
