"""The stored matches: one append-only JSON Lines file each, in `matches/` or on one of its shelves."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from classroom_dice.engine.core.slow import Job, finished
from classroom_dice.lesson.beats.progress import Progress
from classroom_dice.lesson.pupils.seats import Register
from classroom_dice.messages import tr
from classroom_dice.storage.classes.store import Classes
from classroom_dice.storage.files import (
    StorageError,
    Warn,
    explained,
    once,
    open_to_read,
    read_at_most,
    remove,
)
from classroom_dice.storage.matches.match_file import MatchFile, Opened, match_names, shelf_names
from classroom_dice.storage.matches.match_format import (
    Summary,
    read_header,
    read_progress,
    read_summary,
    whole_lines,
)
from classroom_dice.storage.stored import put_away

__all__ = ["MatchFile", "Matches", "Summary"]

LARGEST_FILE = 256 * 1024 * 1024
LONGEST_HEADER = 256 * 1024
_FIRST_TAIL = 4096


class Matches:
    """The matches in a data folder. One that is damaged is set aside, with a warning."""

    def __init__(self, folder: Path, warn: Warn, register: Callable[[], Register] | None = None) -> None:
        """`register` gives the pupils' names. Without one, they are read from the saved classes."""
        self._register = register or (lambda: Register(Classes(folder, warn).all()))
        self._data_folder = folder
        self.folder = folder / "matches"
        self._warn = once(warn)

    def listed(self, names_of: Callable[[Path], list[str]], shelf: str = "") -> list[str]:
        """Nothing, and a warning, if the folder can't be read."""
        try:
            return names_of(self.folder / shelf)
        except OSError as error:
            self._warn(
                tr(
                    "Can't read the saved matches in {folder}: {problem}",
                    folder=self.folder / shelf,
                    problem=explained(error),
                )
            )
            return []

    def newest_first(self) -> Iterator[Path]:
        """A shelf is only looked at once it is reached."""
        yield from (self.folder / name for name in self.listed(match_names))
        for shelf in self.listed(shelf_names):
            yield from (self.folder / shelf / name for name in self.listed(match_names, shelf))

    def paths(self) -> list[Path]:
        return list(self.newest_first())

    def summary(self, path: Path) -> Summary | None:
        """Read from the file's two ends, with no replay."""
        try:
            with self._reading(path), open_to_read(path) as file:
                return read_summary(
                    path, read_header(file.readline(LONGEST_HEADER), self._register), _last_line(file)
                )
        except StorageError as error:
            # A file that has gone was deleted or taken over by another copy, which is no fault.
            if not isinstance(error.__cause__, FileNotFoundError):
                self._warn(str(error))
            return None

    def latest(self) -> Summary | None:
        return next(filter(None, map(self.summary, self.newest_first())), None)

    def open(self, path: Path) -> tuple[Progress, MatchFile]:
        """Opening changes nothing; the first save makes it the newest match."""
        return finished(self.replay(path))

    def replay(self, path: Path) -> Job[tuple[Progress, MatchFile]]:
        with self._reading(path):
            data = read_at_most(path, LARGEST_FILE)
            first, *entries = whole_lines(data)
            header = read_header(first, self._register)
            progress = yield from read_progress(header, entries)
        return progress, MatchFile(self.folder, Opened(path, len(data), header.started, progress.log))

    def new(self) -> MatchFile:
        return MatchFile(self.folder)

    def delete(self, path: Path) -> None:
        try:
            remove(path)
        except OSError as error:
            raise StorageError(
                tr("Can't delete the saved match {path}: {problem}", path=path, problem=explained(error))
            ) from error
        if path.parent != self.folder:
            with suppress(OSError):  # A shelf goes with its last match.
                path.parent.rmdir()

    @contextmanager
    def _reading(self, path: Path) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise StorageError(
                tr("Can't read the saved match {path}: {problem}", path=path, problem=explained(error))
            ) from error
        except Exception as error:  # Garbage can trip the parser or the engine in any number of ways.
            raise StorageError(put_away("match", path, self._data_folder, error)) from error


def _last_line(file: BinaryIO) -> bytes:
    """The last whole line after the place that the file has been read to."""
    first, end = file.tell(), file.seek(0, os.SEEK_END)
    reach = _FIRST_TAIL
    while reach <= LARGEST_FILE:
        start = file.seek(max(first, end - reach))
        lines = whole_lines(file.read(end - start))
        if start == first or len(lines) > 1:  # The first line of a tail may be only part of one.
            return lines[-1]
        reach *= 4
    raise ValueError("no whole line")
