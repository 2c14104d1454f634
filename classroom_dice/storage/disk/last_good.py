"""The copy that stands by while a file is replaced. A USB stick that is pulled out just then may lose both
the old file and the new, because FAT does not rename in one step.

The copy's first line has its version, and checksums of the old contents and the new. The old ones follow.
"""

import os
from collections.abc import Callable
from pathlib import Path

from classroom_dice.storage.disk import operations

VERSION = 1
_ENDING = ".last-good"


def copy_of(path: Path) -> Path:
    return path.parent / f".{path.name}{_ENDING}"


def original_of(name: str) -> str:
    """Nothing, if this is not the name of such a copy."""
    return name[1 : -len(_ENDING)] if name.startswith(".") and name.endswith(_ENDING) else ""


def keep(path: Path, new: bytes) -> None:
    if old := operations.contents(path):
        with operations.open_file(copy_of(path), "wb") as file:
            operations.write_through(file, b"%d %s %s\n%s" % (VERSION, _checksum(old), _checksum(new), old))


def recover(path: Path, set_aside: Callable[[Path], object]) -> None:
    """If a replacement never finished, leave the file wholly new or wholly old, and remove the copy."""
    copy = copy_of(path)
    if not os.path.exists(copy) or (kept := operations.contents(copy)) is None:  # noqa: PTH110 - never raises
        return
    first_line, _, old = kept.partition(b"\n")
    checksums = first_line.split()[1:]
    found = operations.contents(path) or b""
    # A copy that is not whole was still being written, so the file had not been touched.
    if checksums[:1] == [_checksum(old)] and _checksum(found) not in checksums:
        if operations.contents(copy) != kept:  # Another running copy of the app has saved again meanwhile.
            return
        if found:
            set_aside(path)
        operations.put(path, old)
    operations.delete(copy)


def _checksum(data: bytes) -> bytes:
    from binascii import crc32  # Late, to keep the start quick.

    return b"%08x" % crc32(data)
