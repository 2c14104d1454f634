"""Going back to a stored match."""

from functools import partial

from classroom_dice.app.jobs import Wishes
from classroom_dice.app.replay import Replay, is_long
from classroom_dice.engine.matches.mode import mode_of
from classroom_dice.lesson.wording import phrases
from classroom_dice.messages import tr
from classroom_dice.storage.matches.store import Summary
from classroom_dice.ui.screens.common.dialogs import Choice, Dialog
from classroom_dice.ui.screens.common.frame import SCORE
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Host, Screen


class Opening(Screen):
    """Stands in while a long match is replayed."""

    for_the_class = True

    def __init__(self, host: Host, match: Summary) -> None:
        super().__init__(host)
        self._replay = Replay(self.session, match)

    def update(self, wishes: Wishes) -> None:
        self._replay.update(wishes)

    def lay_out(self, page: Page) -> None:
        page.text(page.area, tr("Opening a long match…"), SCORE, page.theme.soft, "centre")

    def tick(self, now: float) -> bool:
        if not self._replay.ready:
            return False
        self.host.show_class()
        self._replay.resume()
        return True


class CarryOn(Dialog):
    """Offers the match that was on when the app last closed."""

    def __init__(self, host: Host, match: Summary) -> None:
        about = (
            [match.title]
            if match.free
            else [
                tr("{game}, round {round}", game=match.title, round=match.round),
                phrases.names(match.players),
            ]
        )
        choices: list[Choice] = [(tr("Carry on"), partial(reopen, host, match)), (tr("New match"), None)]
        super().__init__(host, tr("Carry on with the last match?"), about, choices)
        self._match = match

    def update(self, wishes: Wishes) -> None:
        """A long match gets a head start while the teacher reads the question."""
        if is_long(self._match):
            Replay(self.session, self._match).update(wishes)


def reopen(host: Host, match: Summary) -> None:
    host.show_class()
    if is_long(match):
        host.open(Opening(host, match))
    else:
        host.session.reopen(match.path)


def offer(host: Host, match: Summary) -> None:
    """A match with no end has nothing to start afresh, so there is nothing to ask."""
    if mode_of(match.rules).endless:
        reopen(host, match)
    else:
        host.open(CarryOn(host, match))
