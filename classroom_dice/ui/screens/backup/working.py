"""The wait while a backup is made, read or restored."""

from collections.abc import Callable
from typing import Generic

from classroom_dice.app.jobs import Wishes
from classroom_dice.engine.core.slow import Job, Result
from classroom_dice.messages import tr, tr_count
from classroom_dice.storage.backup.writing import Count
from classroom_dice.storage.files import StorageError
from classroom_dice.ui.screens.common.dialogs import Dialog
from classroom_dice.ui.toolkit.items import Action
from classroom_dice.ui.toolkit.screen import Host

_BETWEEN_COUNTS = 0.4  # seconds


class Working(Dialog, Generic[Result]):
    """Counts the matches as they go by. Closing it gives the job up."""

    for_the_teacher = True

    def __init__(
        self,
        host: Host,
        title: str,
        job: Callable[[Count], Job[Result]],
        done: Callable[[Result], None],
        if_it_stops: str = "",
        afterwards: Action = lambda: None,
    ) -> None:
        """`afterwards` is called however the job ends."""
        super().__init__(host, title, [], [(tr("Cancel"), self._say_it_stopped)])
        self._job, self._done, self._if_it_stops, self._afterwards = job, done, if_it_stops, afterwards
        self._matches, self._next_count = 0, 0.0

    def _work(self) -> Job[Result]:
        """It begins again if another screen has covered this one meanwhile."""
        self._matches = 0
        return self._job(self._count)

    def _count(self) -> None:
        self._matches += 1

    def update(self, wishes: Wishes) -> None:
        if not self.session.jobs.has(self._work):
            self.paragraphs = [
                tr_count("{count} match", "{count} matches", self._matches) if self._matches else " "
            ]
            wishes.want(self._work)
            return
        try:
            result = self.session.jobs.take(self._work)
        except StorageError as error:
            self.close()
            self._say_it_stopped(str(error))
        else:
            self.close()
            self._done(result)

    def _say_it_stopped(self, reason: str = "") -> None:
        self.session.notices.extend(filter(None, (reason, self._if_it_stops)))

    def tick(self, now: float) -> bool:
        if due := now >= self._next_count:
            self._next_count = now + _BETWEEN_COUNTS
        return due

    def close(self) -> None:
        super().close()
        self._afterwards()
