"""Making a backup. It gets its name only once it is whole."""

import json
import os
import re
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from classroom_dice.engine.core.slow import Job
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import tr
from classroom_dice.storage.backup import layout
from classroom_dice.storage.backup.kinds import KINDS, Kind
from classroom_dice.storage.backup.matches import match_files, stored_match
from classroom_dice.storage.backup.names import portable_files
from classroom_dice.storage.disk.operations import move
from classroom_dice.storage.files import StorageError, discard, explained, names_in, numbered, read_at_most

Count = Callable[[], object]  # called for each match

_UNFINISHED = ".classroom-dice-backup-"
_UNSYNCED = 512 * 1024  # A slow stick that is left to write everything at the end would hold up the window.


class Saved(NamedTuple):
    """Where the backup is, and how many files were too damaged to go in."""

    path: Path
    left_out: int


def back_up(folder: Path, place: Path, count: Count) -> Job[Saved]:
    """From the data folder, to a new file in `place`. Raises StorageError."""
    temporary = place / f"{_UNFINISHED}{os.urandom(4).hex()}.tmp"
    try:
        for name in names_in(place):
            if name.startswith(_UNFINISHED):  # Left by a crash.
                discard(place / name)
        with temporary.open("xb") as file:
            packer = _Packer(folder, file)
            yield from packer.pack(count)
        names = numbered(place / f"{layout.FILE_NAME} {time.strftime('%Y-%m-%d %H.%M')}.zip")
        move(temporary, path := next(path for path in names if not path.exists()))
        return Saved(path, packer.left_out)
    except OSError as error:
        raise StorageError(
            tr("Can't save the backup in {folder}: {problem}", folder=place, problem=explained(error))
        ) from error
    finally:
        discard(temporary)


class _Packer:
    """Writes only what the reader will accept, so that one damaged file can't spoil a whole backup."""

    def __init__(self, folder: Path, file: IO[bytes]) -> None:
        self._folder, self._file = folder, file
        self._names: dict[str, str] = {}  # by entry
        self._matches = self._bytes = self._synced = self.left_out = 0

    def pack(self, count: Count) -> Job[None]:
        with ZipFile(self._file, "w") as archive:
            for kind in KINDS.values():
                for name, path in portable_files(self._folder / kind.folder, kind.endings).items():
                    yield
                    if (data := self._checked(kind, name, path)) is not None:
                        plain = re.sub(r"[^A-Za-z0-9.]+", "-", name)[-50:]
                        self._names[entry := f"{kind.folder}/{len(self._names) + 1}-{plain}"] = name
                        with _opened(archive, entry) as stream:
                            yield from self._write(stream, data)
            _within(len(self._names) <= layout.MOST_FILES and self._bytes <= layout.MOST_FILE_BYTES)
            with _opened(archive, layout.MATCHES) as stream:
                yield from self._pack_matches(stream, count)
            with _opened(archive, layout.CONTENTS) as stream:
                yield from self._write(stream, self._contents())
        self._sync()

    def _checked(self, kind: Kind, name: str, path: Path) -> bytes | None:
        try:
            return kind.checked(name, read_at_most(path, kind.largest)) if path.is_file() else None
        except OSError:
            raise
        except Exception:  # Garbage can trip the parsers in any number of ways.
            self.left_out += 1
            return None

    def _pack_matches(self, stream: IO[bytes], count: Count) -> Job[None]:
        for path in match_files(self._folder):
            yield
            with suppress(FileNotFoundError):  # Another running copy has moved it to a shelf.
                if match := stored_match(path):
                    self._matches += 1
                    _within(self._matches <= layout.MOST_MATCHES)
                    yield from self._write(stream, b"%d %d\n%s" % (match.number, len(match.data), match.data))
                    count()
                else:
                    self.left_out += 1

    def _contents(self) -> bytes:
        made = time.strftime("%Y-%m-%dT%H:%M:%S")
        record = {"version": layout.VERSION, "made": made, "files": self._names, "matches": self._matches}
        return f"{json.dumps(record, indent=1)}\n".encode()

    def _write(self, stream: IO[bytes], data: bytes) -> Job[None]:
        self._bytes += len(data)
        _within(self._bytes <= layout.MOST_BYTES)
        for start in range(0, len(data), layout.PIECE):
            stream.write(data[start : start + layout.PIECE])
            if self._file.tell() - self._synced > _UNSYNCED:
                self._sync()
            yield

    def _sync(self) -> None:
        self._file.flush()
        os.fsync(self._file.fileno())
        self._synced = self._file.tell()


def _opened(archive: ZipFile, name: str) -> IO[bytes]:
    # A computer with a flat battery may think that it is 1970, and a zip's dates begin in 1980.
    entry = ZipInfo(name, max(time.localtime()[:6], (1980, 1, 1, 0, 0, 0)))
    entry.compress_type = ZIP_DEFLATED
    return archive.open(entry, "w")


def _within(limits: bool) -> None:
    if not limits:
        raise StorageError(tr("There is too much for one backup. Copy the data folder instead."))
