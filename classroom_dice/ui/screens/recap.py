"""What was asked, and what is worth practising. It is about the class, never about a pupil."""

from collections.abc import Callable
from functools import partial
from math import ceil

from classroom_dice.drawing.area import Area
from classroom_dice.lesson.beats.progress import Progress
from classroom_dice.lesson.practice.another_go import practice_game
from classroom_dice.lesson.questions import replies
from classroom_dice.lesson.questions.facts import solved
from classroom_dice.lesson.questions.replies import Asked, Reply
from classroom_dice.lesson.wording import phrases
from classroom_dice.messages import tr, tr_count
from classroom_dice.ui.screens.common import frame
from classroom_dice.ui.screens.common.frame import SCORE, SMALL
from classroom_dice.ui.toolkit import keys, widgets
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Host, Screen
from classroom_dice.ui.toolkit.widgets import Button

_ROW = 9.6


def lay_out(
    page: Page,
    screen: Screen,
    area: Area,
    questions: list[Asked],
    toggle: Callable[[Reply], None] | None = None,
) -> None:
    """With `toggle`, a tap on a sum marks it as tricky or clears the mark."""
    invitation = tr("Tap any that were tricky") if toggle and questions else ""
    marked = tr("Flagged: worth another go") if any(each.tricky for each in questions) else invitation
    notes = [each for each in (replies.right_first_time(questions), marked) if each]
    if page.width(joined := " · ".join(notes), SMALL) <= area.w:
        notes = [joined]
    foot, area = area.cut_bottom(1 + 5 * len(notes))
    for words, row in zip(notes, foot.rows(len(notes)), strict=True):
        page.text(row, words, SMALL, page.theme.soft, "centre")
    if not questions:
        return
    room = area.w - widgets.ARROWS
    widest = max(page.width(solved(each.first.fact), SCORE, True) for each in questions) + 9
    across, down = max(1, min(3, int(room // widest))), int(area.h // _ROW)
    shown, area = widgets.paged(page, screen, "recap", area, len(questions), across * down, 0)
    across = min(across, ceil(len(shown) / min(5, down)))
    down = ceil(len(shown) / across)
    grid = area.centred(min(area.w, across * widest * 1.35), min(area.h, down * 12))
    cells = [cell for column in grid.columns(across, 2) for cell in column.rows(down, 1.2)]
    size = SCORE * min(1.3, cells[0].w / widest)
    for index, cell in zip(shown, cells, strict=False):
        question = questions[index]
        page.box(cell, page.theme.card, 2, page.theme.accent if question.tricky else None)
        if question.tricky:
            page.icon(cell.inset(1, 0).cut_start(2.4)[0], "flag", page.theme.accent)
        if toggle and question.first.fact.can_be_practised:
            page.target(cell, partial(toggle, question.first), f"asked-{index}")
        words = (
            solved(question.first.fact) if size >= SMALL else phrases.cuttable(solved(question.first.fact))
        )
        page.text(cell.inset(3.5, 0), words, max(SMALL, min(size, cell.h * 0.55)), align="centre", bold=True)


def practise_button(host: Host, progress: Progress, questions: list[Asked]) -> list[Button]:
    def practise() -> None:
        start = host.session.go_on_with if progress is host.session.flow.progress else host.session.start
        start(practice_game(progress.log.state.rules, sums))
        host.show_class()

    sums = replies.missed_sums(questions)
    return [Button("practise", tr("Practise these"), practise)] if sums else []


class QuestionsPage(Screen):
    holds_words = True

    def __init__(self, host: Host, progress: Progress) -> None:
        super().__init__(host)
        self._progress = progress
        live = progress is self.session.flow.progress
        known = (each for each in replies.asked(progress.replies) if each.shown or not live)
        self._questions = sorted(known, key=lambda each: not each.tricky)

    def lay_out(self, page: Page) -> None:
        heading, body, bar = frame.frame(page)
        frame.heading(
            page,
            heading,
            self._progress.game.title,
            status=tr_count("{count} question asked", "{count} questions asked", len(self._questions)),
        )
        lay_out(page, self, body, self._questions)
        practise = practise_button(self.host, self._progress, self._questions)
        back = Button("next", tr("Back"), self.close, "space")
        frame.more_then_close(page, bar, "recap-later", back, practise)

    def press(self, key: str) -> None:
        if key in (*keys.BACK, "escape"):
            self.close()
