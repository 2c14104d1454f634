"""Printing a sheet: it is saved as a PDF, and opened in the computer's own viewer."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from random import getrandbits
from typing import TYPE_CHECKING

from classroom_dice.app.jobs import Wishes
from classroom_dice.engine.core.slow import Job
from classroom_dice.lesson.game import Game
from classroom_dice.lesson.questions.facts import Fact
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.messages import tr
from classroom_dice.storage.files import StorageError
from classroom_dice.ui.screens.common.dialogs import Dialog
from classroom_dice.ui.toolkit.screen import Host
from classroom_dice.ui.toolkit.widgets import Button

if TYPE_CHECKING:
    from classroom_dice.lesson.plans.plan import LessonPlan
    from classroom_dice.sheets.paper import Paper

Sheet = Callable[["Paper"], None]


def print_sheet(host: Host, sheet: Sheet) -> None:
    """The file is named after the sheet's first heading. Import a sheet only when it is asked for."""
    host.open(Printing(host, sheet))


def print_button(host: Host, game: Game | None = None) -> Button:
    return Button("print", tr("Print a sheet"), partial(print_game, host, game))


def print_game(host: Host, game: Game | None = None) -> None:
    """With no game, the one in play, by its rules as they are now. Any questions are new each time."""
    chosen = game or host.session.game._replace(rules=host.session.flow.beat.state.rules)

    def sheet(paper: "Paper") -> None:
        from classroom_dice.sheets.modes import draw_sheet

        draw_sheet(paper, chosen, getrandbits(16))

    print_sheet(host, sheet)


def print_tricky_facts(host: Host, tricky: Sequence[Fact], class_name: str) -> None:
    def sheet(paper: "Paper") -> None:
        from classroom_dice.lesson.worksheets.tricky import tricky_worksheet
        from classroom_dice.sheets import worksheet

        seed = getrandbits(16)
        worksheet.draw(paper, paper.both(lambda: tricky_worksheet(tricky, class_name, seed)))

    print_sheet(host, sheet)


def print_lesson(host: Host, plan: "LessonPlan") -> None:
    def sheet(paper: "Paper") -> None:
        from classroom_dice.sheets import lesson_note

        lesson_note.draw(paper, plan)

    print_sheet(host, sheet)


class Printing(Dialog):
    """Waits for the sheet, and then says where it is. Closing it sooner gives the sheet up."""

    def __init__(self, host: Host, sheet: Sheet) -> None:
        super().__init__(host, tr("Making the sheet…"), [], [(tr("Cancel"), None)])
        second = self.session.settings.second_language
        # A job of its own each time, so that no earlier result is taken for this one.
        self._job: Callable[[], Job[tuple[Path, bool]]] | None = lambda: _printed(sheet, second)

    def update(self, wishes: Wishes) -> None:
        if not self._job:
            return
        if not self.session.jobs.has(self._job):
            wishes.want(self._job)
            return
        job, self._job, self.choices = self._job, None, [(tr("OK"), None)]
        try:
            path, opened = self.session.jobs.take(job)
        except StorageError as error:
            self.title, self.paragraphs = tr("There is no sheet yet"), [str(error)]
            return
        self.title = tr("The sheet is ready")
        what_next = (
            tr("It has opened in another window. Print it from there.")
            if opened
            else tr("Open this file to print it:")
        )
        self.paragraphs = [what_next, own(f"{path.parent}{os.sep}"), own(path.name)]


def _printed(sheet: Sheet, second_language: str) -> Job[tuple[Path, bool]]:
    from classroom_dice.app.platform import printing
    from classroom_dice.sheets.paper import Paper, saving

    yield
    sheet(paper := Paper(printing.usual_paper(), second_language))
    yield
    path = saving.keep((yield from saving.pdf_made_apart(paper)), paper.title)
    return path, (yield from printing.open_in_viewer(path))
