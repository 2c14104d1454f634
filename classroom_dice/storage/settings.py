"""The settings file: the preferences and the last set-up."""

import json
from pathlib import Path
from typing import Any

from classroom_dice.engine.rules.options import Choice
from classroom_dice.lesson.pupils.seats import seats_for
from classroom_dice.lesson.pupils.teams import team_names
from classroom_dice.lesson.settings import PREFERENCES, Settings
from classroom_dice.lesson.timing import Pace
from classroom_dice.messages import tr
from classroom_dice.storage.changes import locked
from classroom_dice.storage.files import Warn, explained, once, read_at_most, text_of, write_atomically
from classroom_dice.storage.seat_format import read_players, write_seat
from classroom_dice.storage.stored import (
    check_version,
    counted,
    read_game,
    typed,
    unless_unusable,
    write_game,
)

VERSION = 2
LARGEST_FILE = 1024 * 1024
_LINE_UP = {"players", "computer_seat", "each_plays"}  # which make sense only together
_LONGEST_PRESS = 3_600_000  # milliseconds


class SettingsFile:
    def __init__(self, folder: Path, warn: Warn) -> None:
        self.path = folder / "settings.json"
        self._warn = once(warn)

    def load(self) -> Settings:
        try:
            return _settings(self._read())
        except OSError as error:
            self._warn(
                tr("Can't read the settings in {path}: {problem}", path=self.path, problem=explained(error))
            )
            return _settings({})

    def save(self, old: Settings, new: Settings) -> None:
        """Only what changed is written, so two running copies do not undo each other."""
        if old == new or not _changes(old, new):
            return
        with locked(self.path.parent):
            record = self._read()
            changes = _changes(old, new) if record else _changes(Settings(), new)
            text = json.dumps(record | {"version": VERSION} | changes, indent=2)
            write_atomically(self.path, f"{text}\n".encode())

    def _read(self) -> dict[str, Any]:
        """The stored fields, checked. Raises OSError if there is a file that must not be written over."""
        with unless_unusable("settings", self.path, self.path.parent, self._warn):
            record: dict[str, Any] = json.loads(text_of(read_at_most(self.path, LARGEST_FILE)))
            check_version(record, VERSION)
            _settings(record := _migrated(record))
            return record
        return {}


def _migrated(record: dict[str, Any]) -> dict[str, Any]:
    """Version 1 knew the computer by its name, and did not say whether each pupil plays."""
    if record["version"] > 1:
        return record
    players = record.get("players", ())
    computer = {"computer_seat": players.index("Computer")} if "Computer" in players else {}
    return record | computer | ({"each_plays": None} if record.get("class_id") else {})


def _written(settings: Settings) -> dict[str, object]:
    record: dict[str, object] = settings._asdict() | {"game": settings.game and write_game(settings.game)}
    del record["seats"]
    return record | {"players": [*map(write_seat, settings.seats)]}


def _changes(old: Settings, new: Settings) -> dict[str, object]:
    before, now = _written(old), _written(new)
    changed = {key for key in now if now[key] != before[key]}
    if changed & _LINE_UP:
        changed |= _LINE_UP
    return {key: value for key, value in now.items() if key in changed}


def _settings(record: dict[str, Any]) -> Settings:
    stored = {key: _field(key, record[key]) for key in Settings._fields if key in record}
    seats = read_players(record["players"]) if "players" in record else seats_for(team_names(2))
    return Settings(**stored)._replace(seats=seats)


def _field(key: str, raw: Any) -> Any:
    if key in PREFERENCES:
        return Choice(PREFERENCES[key].choices).read(key, raw)
    match key:
        case "display" | "computer_seat":
            return None if raw is None else counted(raw)
        case "game":
            return None if raw is None else read_game(raw)
        case "paces":
            paces = typed(raw, tuple[Pace, ...])
            if not all(0 < time <= _LONGEST_PRESS for pace in paces for time in pace[1:]):
                raise ValueError("no such pace")
            return paces
    return typed(raw, Settings.__annotations__[key])
