"""Taking leavers' names out of the files that spell them: old matches, names that were typed, damaged files.

Each file is replaced whole, and the class keeps its leavers until the end, so this can stop anywhere.
"""

import json
import re
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from classroom_dice.engine.core.slow import Job
from classroom_dice.lesson.pupils.seats import Register, Seat, nameless
from classroom_dice.messages import tr
from classroom_dice.storage.catalogues import speaking
from classroom_dice.storage.disk.last_good import original_of
from classroom_dice.storage.disk.operations import contents, is_temporary
from classroom_dice.storage.files import Warn, discard, names_in, recover, write_atomically
from classroom_dice.storage.settings import SettingsFile

# Whatever lies between two quotes: in a damaged file they may not pair up.
_STRING = re.compile(rb'(?<=")(?:[^"\\\n]|\\.)*(?=")')


def forget_leavers(folder: Path, register: Register, warn: Warn) -> Job[None]:
    """Raises OSError if a file can't be read or replaced."""
    _clean_settings(SettingsFile(folder, warn), register)
    cleaner = _Cleaner(register)
    for place, may_spell_names in _places(folder):
        for name in sorted(names_in(place), reverse=True):
            yield
            if is_temporary(name):  # Left by a crash during a save.
                discard(place / name)
            elif original := original_of(name):  # Listing could not clear it away, so this may say why.
                recover(place / original)
            elif name.endswith((".jsonl", ".json")) and may_spell_names:
                yield from cleaner.clean(place / name)


def _places(folder: Path) -> Iterator[tuple[Path, bool]]:
    """The shelves are listed last, since a match may be moved to one meanwhile."""
    matches = folder / "matches"
    yield from ((folder, False), (folder / "classes", False), (folder / "set-aside", True), (matches, True))
    yield from ((matches / shelf, True) for shelf in names_in(matches) if "." not in shelf)


def _clean_settings(file: SettingsFile, register: Register) -> None:
    """A leaver's seat keeps only its id, and goes when the players are next lined up."""
    stored, leavers = file.load(), {pupil.id for pupil in register.leavers}
    whose = [register.identified(seat, stored.class_id).pupil for seat in stored.seats]
    seats = (Seat("", id) if id in leavers else seat for id, seat in zip(whose, stored.seats, strict=True))
    file.save(stored, stored._replace(seats=tuple(seats)))


class _Cleaner:
    """Cleans files of one lot of leavers."""

    def __init__(self, register: Register) -> None:
        self._ids = {pupil.id for pupil in register.leavers}
        self._is_theirs: Callable[[str], bool] = cache(register.is_a_leavers)

    def clean(self, path: Path) -> Job[None]:
        while (data := contents(path)) is not None:
            lines = []
            for line in data.splitlines(keepends=True):
                yield
                with speaking("en"):  # What takes a name's place is saved, like all else, in English.
                    lines.append(self._line(line) if self._may_have_names(line, path) else line)
            if (cleaned := b"".join(lines)) == data:
                return
            if contents(path) == data:  # Otherwise it has been played on, or has gone.
                write_atomically(path, cleaned)
                return

    @staticmethod
    def _may_have_names(line: bytes, path: Path) -> bool:
        """Most of a match is lines of dice, which there is no need to parse."""
        whole = path.parent.name != "set-aside" and line.startswith(b'{"') and line.endswith(b"}\n")
        return not whole or b'"players"' in line or b'"joined"' in line

    def _line(self, line: bytes) -> bytes:
        """Only the places for names change, since a pupil may be called Red; in a damaged line, all do."""
        try:
            record = json.loads(line)
            cleaned = self._header(record) if "players" in record else self._entry(record)
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
            blank = json.dumps(tr("Pupil"))[1:-1].encode()
            return _STRING.sub(lambda text: blank if self._is_theirs(_decoded(text[0])) else text[0], line)
        return line if cleaned == record else json.dumps(cleaned, separators=(",", ":")).encode() + b"\n"

    def _header(self, record: dict[str, Any]) -> dict[str, Any]:
        first = len(record["players"])
        seats = [self._seat(*each) for each in enumerate(record["players"] + record.get("latecomers", []))]
        return record | {"players": seats[:first]} | ({"latecomers": seats[first:]} if seats[first:] else {})

    def _seat(self, place: int, seat: Any) -> Any:
        if isinstance(seat, str):
            return nameless(place) if self._is_theirs(seat) else seat
        return {"pupil": seat["pupil"]} if seat.get("pupil") in self._ids else seat

    def _entry(self, record: dict[str, Any]) -> dict[str, Any]:
        """Version 1 spelt out a latecomer's name on each line."""
        cleaned = record | {"summary": dict(record["summary"])}
        if "joined" in record["summary"]:
            cleaned["summary"]["joined"] = [*map(self._latecomer, record["summary"]["joined"])]
        if "events" in record:
            cleaned["events"] = [
                ["joined", self._latecomer(event[1])] if event[0] == "joined" else event
                for event in record["events"]
            ]
        return cleaned

    def _latecomer(self, name: object) -> object:
        return tr("Pupil") if isinstance(name, str) and self._is_theirs(name) else name


def _decoded(text: bytes) -> str:
    try:
        return str(json.loads(b'"%s"' % text))
    except ValueError:
        return ""
