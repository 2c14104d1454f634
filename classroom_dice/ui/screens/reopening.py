"""Going back to a stored match. A long one is replayed between frames, so the window never freezes."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from classroom_dice.lesson.beats.progress import Progress
from classroom_dice.lesson.wording import phrases
from classroom_dice.storage.matches.store import Matches, MatchFile, Summary
from classroom_dice.ui.screens.common.dialogs import Choice, Dialog
from classroom_dice.ui.screens.common.frame import SCORE
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Screen

if TYPE_CHECKING:
    from classroom_dice.ui.shell.app import App

_LONG = 300  # turns


def _replayed(
    matches: Matches, path: Path, _edition: object, pause: Callable[[], None]
) -> tuple[Progress, MatchFile]:
    return matches.open(path, pause)


def _edition(path: Path) -> object:
    """The worker keeps its results, and one from before a class was deleted would bring the names back."""
    with suppress(OSError):
        status = path.stat()
        return status.st_ino, status.st_size, status.st_mtime_ns
    return None


class Opening(Screen):
    for_the_class = True

    def __init__(self, app: "App", match: Summary) -> None:
        super().__init__(app)
        self._job = _replayed, self.session.matches, match.path, _edition(match.path)

    def lay_out(self, page: Page) -> None:
        self.app.jobs.want(*self._job)
        page.text(page.area, "Opening a long match…", SCORE, page.theme.soft, "centre")

    def tick(self, now: float) -> bool:
        if not self.app.jobs.has(*self._job):
            return False
        self.app.show_class()
        self.session.resume(*self.app.jobs.take(*self._job))
        return True


class CarryOn(Dialog):
    def __init__(self, app: "App", match: Summary) -> None:
        about = (
            [match.title]
            if match.free
            else [f"{match.title}, round {match.round}", phrases.names(match.players)]
        )
        choices: list[Choice] = [("Carry on", partial(reopen, app, match)), ("New match", None)]
        super().__init__(app, "Carry on with the last match?", about, choices)
        self._match = match

    def lay_out(self, page: Page) -> None:
        if self._match.turns > _LONG:
            path = self._match.path
            self.app.jobs.want(_replayed, self.session.matches, path, _edition(path))
        super().lay_out(page)


def reopen(app: "App", match: Summary) -> None:
    app.show_class()
    if match.turns > _LONG:
        app.open(Opening(app, match))
    else:
        app.session.reopen(match.path)


def offer(app: "App", match: Summary) -> None:
    """The roller has nothing to start afresh, so there is nothing to ask."""
    if match.rules.play == "free":
        reopen(app, match)
    else:
        app.open(CarryOn(app, match))
