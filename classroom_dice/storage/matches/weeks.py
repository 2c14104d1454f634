"""The stored matches by the week in which they began.

Only the newest lie loose in `matches/`. The rest are moved, unchanged, to a shelf: a folder named after their
week's Monday. So neither a start nor a week's list costs more after ten years, and no index can go stale.
"""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime
from itertools import islice
from pathlib import Path

from classroom_dice.engine.core.slow import Job
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.storage.disk.operations import move
from classroom_dice.storage.files import numbered, open_to_read
from classroom_dice.storage.matches.match_file import match_names, shelf_names
from classroom_dice.storage.matches.match_format import read_when_and_whose
from classroom_dice.storage.matches.store import LONGEST_HEADER, Matches

LOOSE = 30  # enough that a match which another running copy is playing is not moved from under it
_AT_ONCE = 100  # to shelve before a list is shown; any more are left to the job
_SHELF = "week-"


class Played(NamedTuple):
    """What it takes to give a match its place in a list."""

    started: datetime
    class_id: str
    path: Path


def monday_of(day: date) -> date:
    return date.fromordinal(day.toordinal() - day.weekday())


def shelf_for(day: date) -> str:
    return f"{_SHELF}{monday_of(day)}"


class Weeks:
    """Reads only the first line of a file, and only once: a match whose header changes gets a new file."""

    def __init__(self, matches: Matches) -> None:
        self._matches = matches
        self._read: defaultdict[str, dict[str, Played]] = defaultdict(dict)  # by shelf and file name
        self._unmoved: set[str] = set()

    def shelve(self) -> Job[None]:
        """Each move is one rename, so this can stop anywhere. What can't be moved stays, and is listed."""
        for name in self._matches.listed(match_names)[LOOSE:]:
            if name not in self._unmoved:
                if not self._shelved(self._matches.folder / name):
                    self._unmoved.add(name)
                yield

    def read_ahead(self) -> Job[None]:
        """Most of what the first list will need. A cold disk takes long to open a hundred files."""
        for shelf in ("", *self._matches.listed(shelf_names)[:1]):
            read = self._read[shelf]
            for name in self._matches.listed(match_names, shelf):
                if name not in read and (played := _first_line(self._matches.folder / shelf / name)):
                    read[name] = played
                yield

    def catch_up(self) -> None:
        """Call before listing, which leaves out whatever is about to be moved."""
        for _ in islice(self.shelve(), _AT_ONCE):
            pass

    def mondays(self) -> set[date]:
        """Of the weeks in which something was played."""
        found = {monday_of(each.started) for each in self._loose()}
        for shelf in self._matches.listed(shelf_names):
            with suppress(ValueError):
                found.add(date.fromisoformat(shelf.removeprefix(_SHELF)))
        return found

    def played_in(self, monday: date) -> list[Played]:
        """The latest first."""
        shelf = shelf_for(monday)
        shelved = self._usable(self._matches.listed(match_names, shelf), shelf)
        loose = (each for each in self._loose() if monday_of(each.started) == monday)
        return sorted((*loose, *shelved), key=lambda each: each.started, reverse=True)

    def _loose(self) -> list[Played]:
        names = self._matches.listed(match_names)
        staying = (*names[:LOOSE], *filter(self._unmoved.__contains__, names[LOOSE:]))
        return self._usable(staying)

    def _usable(self, names: Sequence[str], shelf: str = "") -> list[Played]:
        read, folder = self._read[shelf], self._matches.folder / shelf
        for name in names:
            if name not in read:
                if played := _first_line(folder / name):
                    read[name] = played
                else:
                    self._matches.summary(folder / name)  # which says what is wrong, and sets it aside
        return [read[name] for name in names if name in read]

    def _shelved(self, path: Path) -> bool:
        if not (played := _first_line(path)):
            return False
        shelf = path.parent / shelf_for(played.started)
        try:
            shelf.mkdir(exist_ok=True)
            move(path, next(each for each in numbered(shelf / path.name) if not each.exists()))
        except OSError:
            self._read[""][path.name] = played
            return False
        return True


def _first_line(path: Path) -> Played | None:
    try:
        with open_to_read(path) as file:
            return Played(*read_when_and_whose(file.readline(LONGEST_HEADER)), path)
    except Exception:  # Garbage can trip the parser in any number of ways.
        return None
