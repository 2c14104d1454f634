"""Changing files that another running copy may be changing too, on a disk that may fail."""

import errno
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import reduce
from pathlib import Path
from typing import Generic, TypeVar

from classroom_dice.messages import tr
from classroom_dice.storage.disk.operations import open_file

Value = TypeVar("Value")
LOCK = ".lock"
_PATIENCE = 0.5  # seconds

# The filelock package makes these same calls, but importing it would delay the first frame by a quarter.
if sys.platform == "win32":
    import msvcrt

    def _set_lock(handle: int, held: bool) -> None:
        msvcrt.locking(handle, msvcrt.LK_NBLCK if held else msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    def _set_lock(handle: int, held: bool) -> None:
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB if held else fcntl.LOCK_UN)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """One copy at a time changes the data folder. The system frees the lock of a copy that dies."""
    folder.mkdir(parents=True, exist_ok=True)
    with open_file(folder / LOCK, "ab") as file:
        held = _wait_for(file.fileno())
        try:
            yield
        finally:
            if held:
                _set_lock(file.fileno(), False)


def _wait_for(handle: int) -> bool:
    """False on a drive that has no locks, where saving without one is better than not saving."""
    until = time.monotonic() + _PATIENCE
    while time.monotonic() < until:
        try:
            _set_lock(handle, True)
        except OSError as error:
            if error.errno not in (errno.EACCES, errno.EAGAIN):
                return False
            time.sleep(0.005)
        else:
            return True
    raise TimeoutError(tr("Another Classroom Dice is using the folder"))


class Changes(Generic[Value]):
    """The changes to one file that are not saved yet. Each is made to whatever the file holds by then."""

    def __init__(self, folder: Path, read: Callable[[], Value], write: Callable[[Value], object]) -> None:
        self._folder, self._read, self._write = folder, read, write
        self.waiting: list[Callable[[Value], Value]] = []

    def made_to(self, stored: Value) -> Value:
        return reduce(lambda value, change: change(value), self.waiting, stored)

    def save(self) -> None:
        """Raises OSError, and keeps the changes, if it can't."""
        if self.waiting:
            with locked(self._folder):
                self._write(self.made_to(self._read()))
            self.waiting.clear()
