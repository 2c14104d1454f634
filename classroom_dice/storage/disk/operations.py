"""Single operations on a file, made to behave on Windows as they do elsewhere."""

import errno
import os
import re
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, Literal, TypeVar

Mode = Literal["rb", "r+b", "ab", "wb"]
_Result = TypeVar("_Result")

_LONGEST_NAME = 255
_WINDOWS = sys.platform == "win32"
# Windows refuses to open, move or remove a file while a virus scanner or another copy of the app has it.
_RETRY_PAUSES = (0.01, 0.03, 0.1, 0.2) if _WINDOWS else ()
_given_up_on: set[Path] = set()  # so that a file which is refused for good does not slow every press


def refusal(code: int, path: Path | None = None) -> OSError:
    return OSError(code, os.strerror(code), path and str(path))


def check_name(path: Path) -> None:
    """Windows would take `con.csv` for the keyboard and screen, and hide `10:30.csv` inside a file `10`."""
    if _WINDOWS and str(path).lower() != os.devnull:
        is_device = os.path.abspath(path).startswith("\\\\.\\") and not str(path).startswith("\\\\")  # noqa: PTH100
        if is_device or len(path.name) > _LONGEST_NAME or re.search(r'[<>:"|?*\x00-\x1f]', path.name):
            raise refusal(errno.EINVAL, path)


def open_file(path: Path, mode: Mode) -> BinaryIO:
    check_name(path)
    return _patiently(path, lambda: path.open(mode))


def move(source: Path, target: Path) -> None:
    """In place of any file that is there."""
    check_name(target)
    _patiently(target, lambda: source.replace(target))


def delete(path: Path) -> None:
    _patiently(path, lambda: path.unlink(missing_ok=True))


def _patiently(path: Path, attempt: Callable[[], _Result]) -> _Result:
    pauses = [] if path in _given_up_on else list(_RETRY_PAUSES)
    while True:
        try:
            result = attempt()
        except PermissionError as error:
            if os.path.isdir(path):  # noqa: PTH112 - never raises. Windows has one word for both.
                raise refusal(errno.EISDIR, path) from error
            if not pauses:
                _given_up_on.add(path)
                raise
            time.sleep(pauses.pop(0))
        else:
            _given_up_on.discard(path)
            return result


def contents(path: Path) -> bytes | None:
    """None if there is no such file."""
    try:
        with open_file(path, "rb") as file:
            return file.read()
    except (FileNotFoundError, NotADirectoryError, IsADirectoryError):
        return None


def write_through(file: BinaryIO, data: bytes) -> None:
    """Returns only once the disk has it."""
    file.write(data)
    file.flush()
    os.fsync(file.fileno())


def put(path: Path, data: bytes) -> None:
    """Written under another name and then moved, so that no reader sees a part of it."""
    temporary = path.with_name(f".{os.urandom(8).hex()}.tmp")
    try:
        with temporary.open("xb") as file:
            write_through(file, data)
        move(temporary, path)
    except BaseException:
        with suppress(OSError):
            delete(temporary)
        raise
    _sync_folder(path.parent)


def is_temporary(name: str) -> bool:
    return name.startswith(".") and name.endswith(".tmp")


def _sync_folder(folder: Path) -> None:
    """Make a new name survive a power cut, on the systems that can."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
