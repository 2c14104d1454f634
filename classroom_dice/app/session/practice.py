"""What each class finds hard. With no class list the id is empty, and there is a record all the same."""

from collections.abc import Iterable
from datetime import date
from pathlib import Path

from classroom_dice.app.session import roster
from classroom_dice.lesson.game import Game
from classroom_dice.lesson.practice import todays
from classroom_dice.lesson.practice.record import Note, states_in
from classroom_dice.lesson.practice.schedule import Day, FactState
from classroom_dice.lesson.questions.facts import Fact
from classroom_dice.lesson.questions.replies import ReplyChange
from classroom_dice.storage.files import Warn
from classroom_dice.storage.practice.record_file import RecordFile

_BATCH = 10  # answers that went well wait for this many, so that most presses write nothing here


class Practice:
    """Reading it costs one small file, and never a match."""

    def __init__(self, folder: Path, warn: Warn) -> None:
        self._folder, self._warn = folder, warn
        self._files: dict[str, RecordFile] = {}

    def states(self, class_id: str) -> dict[Fact, FactState]:
        """By key, as `keys.pair` gives it. A fact that is not there has not been met."""
        return states_in(self._file(class_id).current())

    def due(self, class_id: str) -> list[Fact]:
        return todays.due(self.states(class_id), _today())

    def game(self, class_id: str) -> Game:
        return todays.todays_game(self.states(class_id), _today())

    def note(self, class_id: str, changes: Iterable[ReplyChange]) -> None:
        day = _today()
        self._file(class_id).waiting += [Note(reply.fact, day, reply.missed, gone) for reply, gone in changes]

    def save(self, everything: bool = True) -> None:
        """A miss never waits."""
        waiting = [note for file in self._files.values() for note in file.waiting]
        if everything or len(waiting) >= _BATCH or any(note.missed for note in waiting):
            for file in self._files.values():
                file.save()

    def _file(self, class_id: str) -> RecordFile:
        if class_id not in self._files:
            self._files[class_id] = RecordFile(self._folder, self._warn, class_id)
        return self._files[class_id]


def _today() -> Day:
    return date.fromisoformat(roster.today()).toordinal()
