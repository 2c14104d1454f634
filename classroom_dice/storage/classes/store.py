"""The saved classes: a file each in `classes/`. It is the one place where a pupil's name is stored."""

import os
import time
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from classroom_dice.engine.matches.players import clean_name
from classroom_dice.lesson.pupils.classes import Class, Pupil
from classroom_dice.messages import tr
from classroom_dice.storage.changes import Changes
from classroom_dice.storage.files import (
    Warn,
    explained,
    names_in,
    once,
    read_at_most,
    remove,
    write_atomically,
)
from classroom_dice.storage.stored import put_away

LARGEST_FILE = 1024 * 1024
_SETTLED = 3  # seconds. A USB stick dates files to the nearest two, so a newer date may hide a second change.
Change = Callable[[Class], Class | None]


def with_ids(pupils: Iterable[Pupil]) -> tuple[Pupil, ...]:
    return tuple(pupil._replace(id=os.urandom(6).hex()) for pupil in pupils)


def new_class(title: str, pupils: Iterable[Pupil]) -> Class:
    return Class(os.urandom(4).hex(), clean_name(title), with_ids(pupils))


def class_path(folder: Path, id: str) -> Path:
    return folder / "classes" / f"{id}.json"


def practice_path(folder: Path, id: str) -> Path:
    """What the class finds hard. A match from elsewhere may name any class, but never another folder."""
    return folder / "practice" / (f"class-{Path(id).name}.json" if id else "no-class.json")


def _stamp(path: Path) -> object:
    """Something that differs once the file has changed, or None if there is no telling."""
    try:
        status = path.stat()
    except OSError:
        return None
    settled = time.time() - status.st_mtime > _SETTLED
    return (status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino) if settled else None


class Classes:
    """The classes in a data folder, with any changes that wait to be saved. A damaged one is set aside."""

    def __init__(self, folder: Path, warn: Warn) -> None:
        self._data_folder = folder
        self._folder = folder / "classes"
        self._warn = once(warn)
        self._last_read: dict[str, tuple[bytes, Class]] = {}
        self._stamps: dict[str, object] = {}
        self._changes: dict[str, Changes[Class | None]] = {}

    def all(self) -> list[Class]:
        """As they are at this moment. That includes deleted ones whose names are still being forgotten."""
        found = filter(None, map(self._live, {*self._ids(), *self._last_read, *self._changes}))
        return sorted(found, key=lambda group: (group.title.casefold(), group.id))

    def add(self, group: Class) -> None:
        self._changes_to(group.id).waiting.append(lambda _: group)

    def change(self, id: str, change: Change) -> None:
        """It is dropped if the class has gone by the time that it is saved. None removes the file."""
        self._changes_to(id).waiting.append(lambda group: group and change(group))

    def save(self) -> None:
        """Raises OSError if any change could not be saved."""
        failure = None
        for id, changes in list(self._changes.items()):
            try:
                changes.save()
                del self._changes[id]
            except OSError as error:
                failure = error
        if failure:
            raise failure

    def _changes_to(self, id: str) -> Changes[Class | None]:
        fresh = Changes(self._data_folder, partial(self._read, id), partial(self._write, id))
        return self._changes.setdefault(id, fresh)

    def _ids(self) -> list[str]:
        try:
            names = names_in(self._folder)
        except OSError as error:
            self._warn(
                tr(
                    "Can't read the classes in {folder}: {problem}",
                    folder=self._folder,
                    problem=explained(error),
                )
            )
            return []
        return [name.removesuffix(".json") for name in names if name.endswith(".json") and name[0] != "."]

    def _live(self, id: str) -> Class | None:
        try:
            stored = self._read_if_changed(id)
        except OSError as error:
            path = self._path(id)
            self._warn(tr("Can't read the class in {path}: {problem}", path=path, problem=explained(error)))
            stored = self._as_last_read(id)
        return self._changes[id].made_to(stored) if id in self._changes else stored

    def _as_last_read(self, id: str) -> Class | None:
        return self._last_read[id][1] if id in self._last_read else None

    def _read_if_changed(self, id: str) -> Class | None:
        """Only for showing. A change is always made to what has just been read."""
        stamp = _stamp(self._path(id))
        if stamp is None or stamp != self._stamps.get(id) or id not in self._last_read:
            self._read(id)
            self._stamps[id] = stamp
        return self._as_last_read(id)

    def _read(self, id: str) -> Class | None:
        from classroom_dice.storage.classes.class_format import read_class  # A first start has no classes.

        try:
            data = read_at_most(self._path(id), LARGEST_FILE)
            if id not in self._last_read or data != self._last_read[id][0]:
                self._last_read[id] = data, read_class(id, data)
        except (FileNotFoundError, NotADirectoryError):
            if self._folder.is_dir():  # Otherwise nobody deleted it: the USB stick is out, say.
                self._last_read.pop(id, None)
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
            self._warn(put_away("class", self._path(id), self._data_folder, error))
            self._last_read.pop(id, None)
        return self._as_last_read(id)

    def _write(self, id: str, group: Class | None) -> None:
        from classroom_dice.storage.classes.class_format import write_class

        if group:
            write_atomically(self._path(id), write_class(group))
        elif id in self._last_read:  # Otherwise it has gone or can't be used, and nobody here deleted it.
            remove(practice_path(self._data_folder, id))  # First, so that a crash can't leave it behind.
            remove(self._path(id))
            self._last_read.pop(id, None)

    def _path(self, id: str) -> Path:
        return class_path(self._data_folder, id)
