"""Opening a long match between frames, so that the window never freezes."""

from contextlib import suppress
from pathlib import Path

from classroom_dice.app.jobs import Wishes
from classroom_dice.app.session import Session
from classroom_dice.engine.core.slow import Job
from classroom_dice.lesson.beats.progress import Progress
from classroom_dice.storage.matches.match_file import MatchFile
from classroom_dice.storage.matches.match_format import Summary
from classroom_dice.storage.matches.store import Matches

_LONG = 300  # turns


def _replayed(matches: Matches, path: Path, _edition: object) -> Job[tuple[Progress, MatchFile]]:
    return matches.replay(path)


def _edition(path: Path) -> object:
    """Tells a changed file apart from the one that was replayed before."""
    with suppress(OSError):
        status = path.stat()
        return status.st_ino, status.st_size, status.st_mtime_ns
    return None


def is_long(match: Summary) -> bool:
    return match.turns > _LONG


class Replay:
    """The job of replaying one stored match."""

    def __init__(self, session: Session, match: Summary) -> None:
        self._session = session
        self._job = _replayed, session.matches, match.path, _edition(match.path)

    def update(self, wishes: Wishes) -> None:
        wishes.want(*self._job)

    @property
    def ready(self) -> bool:
        return self._session.jobs.has(*self._job)

    def resume(self) -> None:
        """Raises StorageError if the match could not be read."""
        self._session.resume(*self._session.jobs.take(*self._job))
