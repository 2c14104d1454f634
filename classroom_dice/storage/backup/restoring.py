"""Comparing a backup with what is here, and adding it. Nothing is ever removed.

Each file is written whole, and what is here already is passed over. So restoring can stop anywhere, and doing
it again adds only the rest.
"""

import errno
import shutil
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from enum import Enum, auto
from pathlib import Path

from classroom_dice.engine.core.slow import Job
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import tr
from classroom_dice.storage.backup.kinds import KINDS, Kind
from classroom_dice.storage.backup.matches import Match, MatchesHere
from classroom_dice.storage.backup.names import portable_files
from classroom_dice.storage.backup.reading import File, opened
from classroom_dice.storage.backup.writing import Count
from classroom_dice.storage.changes import locked
from classroom_dice.storage.classes.store import practice_path
from classroom_dice.storage.disk.operations import refusal
from classroom_dice.storage.files import (
    StorageError,
    explained,
    read_at_most,
    write_atomically,
    write_new,
)

_BLOCK = 4096  # the least room that a file takes


class State(Enum):
    """How something in a backup compares with this computer. Those that need a look come first."""

    DIFFERENT = auto()
    NEW = auto()
    HERE = auto()


class Item(NamedTuple):
    """A file in a backup."""

    file: File
    title: str
    amount: int
    state: State


class Comparison(NamedTuple):
    """A backup that has been read through and found sound."""

    path: Path
    fingerprint: int
    made: datetime
    items: tuple[Item, ...]
    matches: Counter[State]
    room: int  # the bytes that restoring may need

    def has(self, state: State) -> bool:
        return bool(self.matches[state]) or any(item.state is state for item in self.items)


def compare(folder: Path, path: Path, count: Count) -> Job[Comparison]:
    """Changes nothing. Raises StorageError."""
    items, matches, room = [], Counter[State](), 0
    classes = {practice_path(folder, "").name: tr("No class list")}  # titles, by their files of tricky facts

    def note(match: Match) -> Job[None]:
        nonlocal room
        state = State.HERE if (yield from here.matches.has(match)) else State.NEW
        matches[state] += 1
        room += (len(match.data) + _BLOCK) * (state is State.NEW)
        count()

    with opened(path) as backup, _on_this_disk(folder):
        here = _Here(folder)
        for file in backup.files:
            data = yield from backup.read(file)
            yield
            title = file.kind.title(file.name, data) or classes.get(file.name, "")
            if file.kind.folder == "classes":
                classes[practice_path(folder, Path(file.name).stem).name] = title
            items.append(Item(file, title, file.kind.amount(data), state := here.state_of(file, data)))
            room += (len(data) + _BLOCK) * (state is not State.HERE)
        yield from here.matches.read()
        yield from backup.for_each_match(note)
        return Comparison(path, backup.fingerprint, backup.made, tuple(items), matches, room)


def restore(folder: Path, comparison: Comparison, prefer_backup: bool, count: Count) -> Job[None]:
    """Of the files that are here, only those that were shown to differ may change. Raises StorageError."""

    def add(match: Match) -> Job[None]:
        if not (yield from here.matches.has(match)):
            here.matches.add(match)
        count()

    with opened(comparison.path) as backup, _on_this_disk(folder):
        if backup.fingerprint != comparison.fingerprint:
            name = own(comparison.path.name)
            raise StorageError(tr("{name} has changed since it was read. Choose it again.", name=name))
        folder.mkdir(parents=True, exist_ok=True)
        if shutil.disk_usage(folder).free < comparison.room:
            raise refusal(errno.ENOSPC)
        here = _Here(folder)
        yield from here.read_titles()
        for file, *_, state in comparison.items:
            if state is State.NEW or (state is State.DIFFERENT and prefer_backup):
                data = yield from backup.read(file)
                yield
                with locked(folder):
                    here.add(file, data) if state is State.NEW else here.replace(file, data)
        yield from here.matches.read()
        yield from backup.for_each_match(add)


class _Here:
    """What the data folder holds. Raises OSError."""

    def __init__(self, folder: Path) -> None:
        self.matches = MatchesHere(folder)
        self._folder = folder
        self._paths = {
            (kind, name.casefold()): path
            for kind in KINDS.values()
            for name, path in portable_files(folder / kind.folder, kind.endings).items()
        }
        self._titles: dict[Kind, dict[Path, str]] = {kind: {} for kind in KINDS.values()}

    def read_titles(self) -> Job[None]:
        for (kind, _), path in self._paths.items():
            yield
            with suppress(Exception):  # One that can't be read is on no list.
                self._titles[kind][path] = kind.title(path.name, read_at_most(path, kind.largest))

    def state_of(self, file: File, data: bytes) -> State:
        if not self._path(file).exists():
            return State.NEW
        return State.HERE if self._laid_over(file, data) is None else State.DIFFERENT

    def add(self, file: File, data: bytes) -> None:
        if not self._path(file).exists():
            self._write(file, data)

    def replace(self, file: File, data: bytes) -> None:
        """A copy of the one that was here is set aside first."""
        if not (path := self._path(file)).exists():
            self._write(file, data)
        elif (merged := self._laid_over(file, data)) is not None:
            write_new(self._folder / "set-aside" / path.name, path.read_bytes())
            self._write(file, merged)

    def _laid_over(self, file: File, data: bytes) -> bytes | None:
        try:
            file.kind.checked(file.name, ours := read_at_most(self._path(file), file.kind.largest))
        except OSError:
            raise
        except Exception:  # The one here is damaged.
            return data
        return file.kind.laid_over(file.name, data, ours)

    def _write(self, file: File, data: bytes) -> None:
        path, titles = self._path(file), self._titles[file.kind]
        data = file.kind.told_apart(file.name, data, [title for at, title in titles.items() if at != path])
        write_atomically(path, data)
        titles[path] = file.kind.title(file.name, data)

    def _path(self, file: File) -> Path:
        return (
            self._paths.get((file.kind, file.name.casefold())) or self._folder / file.kind.folder / file.name
        )


@contextmanager
def _on_this_disk(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StorageError(
            tr("Can't restore into {folder}: {problem}", folder=folder, problem=explained(error))
        ) from error
