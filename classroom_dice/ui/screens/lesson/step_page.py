"""The page that opens a step: where the class is in the lesson, and what comes now."""

from classroom_dice.drawing.area import Area
from classroom_dice.lesson.plans import wording
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.messages import tr
from classroom_dice.ui.screens.chooser import pictures
from classroom_dice.ui.screens.common import lesson_actions
from classroom_dice.ui.screens.common.frame import SCORE, SMALL
from classroom_dice.ui.screens.lesson.lesson_page import LessonPage
from classroom_dice.ui.toolkit.page import LINE, Page
from classroom_dice.ui.toolkit.widgets import Button

_TALLEST_PICTURE = 26
_MOST_LINES = 4  # of the note; the whole of it is a press away


class StepPage(LessonPage):
    def lay_out(self, page: Page) -> None:
        lesson = self.lesson
        begin = Button(
            "next", tr("Begin") if self.session.unstarted else tr("Carry on"), lesson.next, "space"
        )
        body, bar = self.top(page, lesson.place)
        self._game(page, self._note(page, body))
        notes, ways_out = lesson_actions.notes(self.host, lesson), lesson_actions.ways_out(self.host, lesson)
        self.bar(page, bar, begin, notes, ways_out)

    def _note(self, page: Page, area: Area) -> Area:
        """Returns the room above."""
        lesson, wide = self.lesson, min(area.w, 164)
        words = lesson.step.note or ("" if lesson.at else lesson.plan.note)
        lines = page.lines(words, SMALL, wide - 8) if words else []
        if not 0 < len(lines) <= _MOST_LINES:
            return area
        strip, rest = area.cut_bottom(len(lines) * SMALL * LINE + 5, 1.5)
        card = strip.cut_top(strip.h - 1)[0].centred(wide, strip.h - 1)
        page.box(card, page.theme.card, 2.4)
        for line, row in zip(lines, card.inset(4, 2).rows(len(lines)), strict=True):
            page.text(row, line, SMALL, page.theme.soft, "centre", id="note")
        return rest

    def _game(self, page: Page, area: Area) -> None:
        game, words_height = self.session.game, 21
        tall = min(page.roomy(_TALLEST_PICTURE), area.h - words_height - 3)
        picture, rest = area.centred(area.w, tall + 2 + words_height).cut_top(tall, 2)
        pictures.draw(page, picture.centred(min(picture.w, 120), tall), pictures.of_game(game))
        title, how = rest.cut_top(13)
        size = page.fitting(own(game.title), area.w, (7.5, 6, 5, SCORE), bold=True)
        page.text(title, own(game.title), size, align="centre", bold=True, id="prompt")
        page.text(how, wording.how(self.lesson.step, game), SCORE, page.theme.accent, "centre")
