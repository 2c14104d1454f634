"""One class's record of facts. It is replaced whole, and stays small because it keeps no history."""

import json
import re
from datetime import date
from pathlib import Path
from typing import Any

from classroom_dice.engine.core.expressions import PLUS, TIMES
from classroom_dice.lesson.practice.keys import key_of, plain_key
from classroom_dice.lesson.practice.record import Entry, Note, Record, with_notes
from classroom_dice.lesson.practice.schedule import GAPS, Day, FactState
from classroom_dice.lesson.questions.facts import Fact, Form
from classroom_dice.messages import tr
from classroom_dice.storage.changes import locked
from classroom_dice.storage.classes.store import class_path, practice_path
from classroom_dice.storage.files import Warn, explained, once, read_at_most, text_of, write_atomically
from classroom_dice.storage.matches.reply_format import read_fact, write_fact
from classroom_dice.storage.stored import check_version, counted, typed, unless_unusable

VERSION = 1
LARGEST_FILE = 1024 * 1024
_PLAIN = re.compile(r"[0-9]{1,3} ([+×]) [0-9]{1,3}(?: \1 [0-9]{1,3}){0,8}")


class RecordFile:
    """Notes wait here, and join whatever the file holds by then: another copy may have changed it."""

    def __init__(self, folder: Path, warn: Warn, class_id: str) -> None:
        self.path = practice_path(folder, class_id)
        self.waiting: list[Note] = []
        self._folder, self._warn, self._class_id = folder, once(warn), class_id
        self._data = b""
        self._stored: Record = {}  # what `_data` says, which takes far longer to parse than to compare

    def current(self) -> Record:
        """What is on the disk, or was when it could last be read, with the notes that are waiting."""
        try:
            self._load()
        except OSError as error:
            self._warn(
                tr(
                    "Can't read the tricky facts in {path}: {problem}",
                    path=self.path,
                    problem=explained(error),
                )
            )
        return with_notes(self._stored, self.waiting) if self.waiting else self._stored

    def save(self) -> None:
        """Raises OSError, and keeps the notes, if it can't."""
        if not self.waiting:
            return
        with locked(self._folder):
            # Another copy may have deleted the class, and then its record must not come back.
            if not self._class_id or class_path(self._folder, self._class_id).exists():
                self._load()
                self._write(with_notes(self._stored, self.waiting))
        self.waiting.clear()

    def _load(self) -> None:
        """Raises OSError where there is a file that must not be written over."""
        with unless_unusable("practice", self.path, self._folder, self._warn):
            if (data := read_at_most(self.path, LARGEST_FILE)) != self._data or not data:
                self._data, self._stored = data, read_record(json.loads(text_of(data)))
            return
        self._data, self._stored = b"", {}

    def _write(self, record: Record) -> None:
        facts = [[write_fact(key), *_written(entry)] for key, entry in record.items()]
        text = json.dumps({"version": VERSION, "facts": facts}, separators=(",", ":"))
        write_atomically(self.path, data := f"{text}\n".encode())
        self._data, self._stored = data, record


def read_record(raw: Any) -> Record:
    check_version(raw, VERSION)
    return {_key(fact): _entry(*entry) for fact, *entry in typed(raw["facts"], list)}


def _key(raw: Any) -> Fact:
    """Nearly all are plain sums and products, and parsing those would double the time to open Results."""
    match raw:
        case [Form.SUM, int(), str(text), []] if plain := _PLAIN.fullmatch(text):
            return plain_key(PLUS if plain[1] == PLUS.sign else TIMES, map(int, text.split(plain[1])))
    if not (fact := read_fact(raw)).can_be_practised:
        raise ValueError("not a fact to practise")
    return key_of(fact)


def _entry(day: Any, well: Any, missed: Any, before: Any) -> Entry:
    state = None
    if before is not None:
        returns, since = before
        state = FactState(min(counted(returns), len(GAPS)), _day(since))
    return Entry(_day(day), counted(well), counted(missed), state)


def _day(raw: Any) -> Day:
    return date.fromisoformat(raw).toordinal()


def _written(entry: Entry) -> list[object]:
    day, well, missed, before = entry
    return [_date(day), well, missed, before and [before.returns, _date(before.since)]]


def _date(day: Day) -> str:
    return date.fromordinal(day).isoformat()
