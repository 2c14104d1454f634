"""Telling which of a backup's matches are here already, and shelving the others."""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from hashlib import blake2b
from pathlib import Path

from classroom_dice.engine.core.slow import Job
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.storage.backup.layout import LARGEST_MATCH
from classroom_dice.storage.disk.operations import move
from classroom_dice.storage.files import discard, numbered, read_at_most
from classroom_dice.storage.matches.match_file import match_names, shelf_names
from classroom_dice.storage.matches.match_format import read_when_and_whose, whole_lines
from classroom_dice.storage.matches.store import LONGEST_HEADER
from classroom_dice.storage.matches.weeks import shelf_for
from classroom_dice.storage.stored import typed


class Match(NamedTuple):
    """A match file, and what its header says."""

    number: int
    data: bytes
    started: datetime
    class_id: str
    seed: int

    @property
    def key(self) -> int:
        """It stays the same when the match is carried on in another file."""
        return hash((self.started, self.seed))

    @property
    def digest(self) -> bytes:
        return blake2b(self.data, digest_size=12).digest()


def read_match(number: int, data: bytes) -> Match:
    """Raises whatever garbage happens to cause."""
    header = data[: data.index(b"\n", 0, LONGEST_HEADER)]
    return Match(number, data, *read_when_and_whose(header), typed(json.loads(header)["seed"], int))


def match_files(folder: Path) -> Iterator[Path]:
    """The shelves are listed last, since a match may be moved to one meanwhile. Raises OSError."""
    matches = folder / "matches"
    yield from (matches / name for name in match_names(matches))
    for shelf in shelf_names(matches):
        yield from (matches / shelf / name for name in match_names(matches / shelf))


def stored_match(path: Path) -> Match | None:
    """None if it is damaged. Raises OSError."""
    try:
        return read_match(int(path.name.partition("-")[0]) % 10**9, read_at_most(path, LARGEST_MATCH))
    except (ValueError, TypeError, LookupError, RecursionError):
        return None


class MatchesHere:
    """Those in a data folder. None is ever replaced, so the match in play is safe."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._digests: set[bytes] = set()
        self._files: dict[int, tuple[str, ...]] = {}  # by key; a Path for each would take far more memory

    def read(self) -> Job[None]:
        for path in match_files(self._folder):
            yield
            if match := _unless_gone(path):
                self._digests.add(match.digest)
                self._files[match.key] = (*self._files.get(match.key, ()), str(path))

    def has(self, match: Match) -> Job[bool]:
        """Even if it has been played on since, or has had names taken out."""
        if match.digest in self._digests:
            return True
        for path in self._files.get(match.key, ()):
            yield
            if (ours := _unless_gone(Path(path))) and match.class_id in ("", ours.class_id):
                coming, here = (yield from _events(match.data)), (yield from _events(ours.data))
                if here[: len(coming)] == coming:
                    return True
        return False

    def add(self, match: Match) -> None:
        """Straight onto its week's shelf, so that it is not taken for the match to carry on with.

        It appears whole or not at all. Waiting for the disk after each, as other saves do, could take hours.
        """
        shelf = self._folder / "matches" / shelf_for(match.started)
        shelf.mkdir(parents=True, exist_ok=True)
        names = numbered(shelf / f"{match.number:06}-{match.digest.hex()[:6]}.jsonl")
        temporary = shelf / f".{os.urandom(8).hex()}.tmp"
        try:
            with temporary.open("xb") as file:
                file.write(match.data)
            move(temporary, next(path for path in names if not path.exists()))
        except OSError:
            discard(temporary)
            raise


def _unless_gone(path: Path) -> Match | None:
    try:
        return stored_match(path)
    except FileNotFoundError:
        return None


def _events(data: bytes) -> Job[list[object]]:
    """As far as they can be read. A latecomer's name is left out, since deleting a pupil changes it."""
    events: list[object] = []
    with suppress(ValueError, TypeError, LookupError, RecursionError):
        for line in whole_lines(data)[1:]:
            yield
            if "events" in (entry := json.loads(line)):
                events[entry["from"] :] = [
                    each[:1] if each[0] == "joined" else each for each in entry["events"]
                ]
    return events
