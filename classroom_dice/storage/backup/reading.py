"""Reading a backup, which may be anything at all. No name in the zip is ever used as a path."""

import errno
import io
import json
import re
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from classroom_dice.engine.core.slow import Job, finished
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import tr, tr_later
from classroom_dice.storage.backup import layout
from classroom_dice.storage.backup.kinds import KINDS, Kind
from classroom_dice.storage.backup.matches import Match, read_match
from classroom_dice.storage.backup.names import is_portable
from classroom_dice.storage.files import StorageError, explained, one_line, text_of
from classroom_dice.storage.stored import Newer, check_version, counted, typed

_LARGEST_LIST = 1024 * 1024  # of contents: the backup's own, or the zip's
_BAD_PATH = re.compile(r"^/|:|(^|/)\.\.(/|$)")

_FOREIGN = tr_later("{name} is not a Classroom Dice backup.")
_DAMAGED = tr_later("{name} is damaged. Copy it again, or make a new backup.")
_TOO_LARGE = tr_later("{name} is too large to be a backup.")
_NEWER = tr_later("{name} is from a newer Classroom Dice; update the app to use it.")


class _Foreign(Exception):
    """It is some other file."""


class _TooLarge(Exception):
    """It holds more than any backup does."""


class File(NamedTuple):
    """One of the files that a backup lists."""

    kind: Kind
    name: str
    entry: str


class _Sparing(io.BufferedReader):
    """`zipfile` would take in a zip's whole list of entries at one go, however long it is."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > _LARGEST_LIST:
            raise _TooLarge
        return super().read(size)


class Backup:
    """An open backup. Whatever is wrong with it is raised as a StorageError."""

    def __init__(self, path: Path, file: IO[bytes]) -> None:
        self._path = path
        with _refusing(path):
            self._archive = ZipFile(file)
            self._entries = _entries_of(self._archive)
            _within(self._entries[layout.CONTENTS].file_size <= _LARGEST_LIST)
            record = json.loads(text_of(finished(self._whole(layout.CONTENTS))))
            check_version(record, layout.VERSION)
            self.made = datetime.fromisoformat(record["made"])
            self.files = _files(typed(record["files"], dict))
            self._matches = counted(record["matches"])
            self._check_sizes()

    @property
    def fingerprint(self) -> int:
        return hash(tuple((name, entry.CRC) for name, entry in self._entries.items()))

    def read(self, file: File) -> Job[bytes]:
        with _refusing(self._path):
            if (data := file.kind.checked(file.name, (yield from self._whole(file.entry)))) is None:
                raise ValueError("no backup holds this")
            return data

    def for_each_match(self, take: Callable[[Match], Job[None]]) -> Job[None]:
        with _refusing(self._path):
            stream = self._archive.open(entry := self._entries[layout.MATCHES])
        with stream:
            for _ in range(self._matches):
                with _refusing(self._path):
                    number, size = (counted(int(each)) for each in stream.readline(20).split())
                    _within(size <= layout.LARGEST_MATCH)
                    match = read_match(number, (yield from _exactly(stream, size)))
                yield from take(match)
            with _refusing(self._path):
                _check_the_end(stream, entry)

    def _whole(self, name: str) -> Job[bytes]:
        with self._archive.open(entry := self._entries[name]) as stream:
            data = yield from _exactly(stream, entry.file_size)
            _check_the_end(stream, entry)
        return data

    def _check_sizes(self) -> None:
        sizes = {file: self._entries[file.entry].file_size for file in self.files}
        _within(len(sizes) <= layout.MOST_FILES and sum(sizes.values()) <= layout.MOST_FILE_BYTES)
        _within(all(size <= file.kind.largest for file, size in sizes.items()))
        _within(self._matches <= layout.MOST_MATCHES)
        _within(self._entries[layout.MATCHES].file_size <= layout.MOST_BYTES)


@contextmanager
def opened(path: Path) -> Iterator[Backup]:
    with _refusing(path):
        file = _Sparing(io.FileIO(path))
    with file:
        yield Backup(path, file)


def _entries_of(archive: ZipFile) -> dict[str, ZipInfo]:
    """By their names as they were made. Zipping again may have put them all inside a folder."""
    entries = {entry.filename.replace("\\", "/"): entry for entry in archive.infolist()}
    tops = [name.removesuffix(layout.CONTENTS) for name in entries if name.split("/")[-1] == layout.CONTENTS]
    if len(tops) != 1:
        raise _Foreign
    if len(entries) < len(archive.infolist()) or not all(_is_plain(*each) for each in entries.items()):
        raise ValueError("no backup holds this")
    return {name.removeprefix(tops[0]): entry for name, entry in entries.items() if name.startswith(tops[0])}


def _is_plain(name: str, entry: ZipInfo) -> bool:
    """Other ways of packing are unpacked with no limit on their size."""
    ordinary = stat.S_IFMT(entry.external_attr >> 16) in (0, stat.S_IFREG, stat.S_IFDIR)
    return ordinary and entry.compress_type in (ZIP_STORED, ZIP_DEFLATED) and not _BAD_PATH.search(name)


def _files(names: dict[str, str]) -> list[File]:
    files = [File(KINDS[entry.partition("/")[0]], typed(name, str), entry) for entry, name in names.items()]
    if not all(is_portable(file.name) and file.name.lower().endswith(file.kind.endings) for file in files):
        raise ValueError("not a name for such a file")
    if len({(file.kind, file.name.casefold()) for file in files}) < len(files):
        raise ValueError("the same file twice")
    return sorted(files, key=lambda file: list(KINDS).index(file.kind.folder))


def _exactly(stream: IO[bytes], size: int) -> Job[bytes]:
    data = io.BytesIO()
    while wanted := min(size - data.tell(), layout.PIECE):
        if not data.write(stream.read(wanted)):
            raise ValueError("it ends too soon")
        yield
    return data.getvalue()


def _check_the_end(stream: IO[bytes], entry: ZipInfo) -> None:
    """Reading up to the end also makes `zipfile` compare the checksum."""
    if stream.read(1) or stream.tell() != entry.file_size:
        raise ValueError("not the size that it says")


def _within(limits: bool) -> None:
    if not limits:
        raise _TooLarge


@contextmanager
def _refusing(path: Path) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # zipfile and the parsers have a dozen kinds between them.
        raise StorageError(_reason(path, error)) from error


def _reason(path: Path, error: Exception) -> str:
    name = own(one_line(path.name))
    if isinstance(error, OSError) and error.errno != errno.EINVAL:  # which is a seek to a place that isn't
        return tr("Can't use {name}. {problem}", name=name, problem=explained(error))
    if isinstance(error, _Foreign) or (
        isinstance(error, BadZipFile) and not layout.looks_like_a_backup(path)
    ):
        return tr(_FOREIGN, name=name)
    reasons: dict[type, str] = {_TooLarge: _TOO_LARGE, Newer: _NEWER}
    return tr(reasons.get(type(error), _DAMAGED), name=name)
