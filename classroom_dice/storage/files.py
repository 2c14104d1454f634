"""Reading and writing whole files so that nothing is lost, and saying plainly what went wrong."""

import errno
import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from typing import BinaryIO

from classroom_dice.messages import tr, tr_later
from classroom_dice.storage.disk import last_good, operations
from classroom_dice.storage.folders import data_folder

Warn = Callable[[str], None]

_LONGEST_NAME = 50  # in characters, each of which may take four bytes
# The usual causes, as the system words them, are here so that they are translated. Each has its fix.
_USUAL = {
    errno.ENOENT: (tr_later("No such file or directory"), tr_later("Check the name and the folder.")),
    errno.ENOTDIR: (tr_later("Not a directory"), tr_later("Check the name and the folder.")),
    errno.EISDIR: (tr_later("Is a directory"), tr_later("Name a file, not a folder.")),
    errno.ENOSPC: (tr_later("No space left on device"), tr_later("Free some space on the disk.")),
    errno.EACCES: (
        tr_later("Permission denied"),
        tr_later("Close it in other programs, or use a folder of your own."),
    ),
    errno.EPERM: (
        tr_later("Operation not permitted"),
        tr_later("Allow the app to use the folder in the computer's settings, or use another folder."),
    ),
    errno.EROFS: (tr_later("Read-only file system"), tr_later("Unlock the disk, or use another one.")),
}
_OTHER_FIX = tr_later("Check the disk and the folder, then try again.")


class StorageError(Exception):
    """One plain line for a teacher, naming the cause and the fix."""

    def __init__(self, message: str) -> None:
        super().__init__(one_line(message))


def one_line(text: str) -> str:
    """File names and arguments may hold line breaks, control codes and undecodable bytes."""
    return "".join(" " if c < " " or c in "\x7f\x85\u2028\u2029" else c for c in _encodable(text))


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode()


def explained(error: OSError) -> str:
    """The cause and the fix, to follow "Can't read this file:"."""
    if error.errno in (errno.EINVAL, errno.ENAMETOOLONG) and error.filename:
        return tr("No file can have that name. Check the name and the folder.")
    _, fix = _USUAL.get(error.errno or 0, ("", _OTHER_FIX))
    return tr("{cause}. {fix}", cause=tr(error.strerror or str(error)), fix=tr(fix))


def open_to_read(path: Path) -> BinaryIO:
    with suppress(OSError):  # A locked disk can still be read.
        recover(path)
    return operations.open_file(path, "rb")


def read_at_most(path: Path, limit: int) -> bytes:
    """The whole file. Raises ValueError, without reading on, if it is over the limit."""
    with open_to_read(path) as file:
        data, size = b"", os.fstat(file.fileno()).st_size
        # A read takes all the memory that it asks for. Only a pipe or a growing file has more than its size.
        while size <= limit:
            data += file.read(size + 1 - len(data))
            if len(data) <= size:
                return data
            size = max(len(data), min(2 * len(data), limit))
    raise ValueError(tr("It is larger than {size} KB. Check that it is the right file.", size=limit // 1024))


def text_of(data: bytes) -> str:
    """Text in any encoding that Notepad offers, with plain line ends."""
    return _decoded(data).lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _decoded(data: bytes) -> str:
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return data.decode("utf-16", "replace")
    if b"\0" in data[:2]:
        return data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.removeprefix(b"\xef\xbb\xbf").decode("mbcs" if os.name == "nt" else "cp1252", "replace")


def names_in(folder: Path) -> list[str]:
    """Nothing if the folder has not been made yet; other failures raise OSError."""
    names = _listed(folder)
    unfinished = list(filter(None, map(last_good.original_of, names)))
    for name in unfinished:
        with suppress(OSError):
            recover(folder / name)
    return _listed(folder) if unfinished else names


def _listed(folder: Path) -> list[str]:
    try:
        return os.listdir(folder)  # noqa: PTH208 - thousands of names need not each become a Path
    except (FileNotFoundError, NotADirectoryError):
        return []


def write_atomically(path: Path, data: bytes) -> None:
    """After a crash at any moment, the file is next read as either wholly old or wholly new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    recover(path)
    try:
        last_good.keep(path, data)
        operations.put(path, data)
        if _reads_back_wrong(path, data):
            raise operations.refusal(errno.EIO, path)
    finally:
        with suppress(OSError):  # Whatever next reads the file tries again.
            recover(path)


def _reads_back_wrong(path: Path, data: bytes) -> bool:
    try:
        return operations.contents(path) != data
    except PermissionError:  # It is only busy. To call the save a failure would have its changes made twice.
        return False


def recover(path: Path) -> None:
    last_good.recover(path, set_aside)


def append(path: Path, data: bytes) -> None:
    """Raises FileNotFoundError if the file has gone."""
    recover(path)
    with operations.open_file(path, "r+b") as file:
        file.seek(0, os.SEEK_END)
        operations.write_through(file, data)


def remove(path: Path) -> None:
    operations.delete(last_good.copy_of(path))  # First, or a crash could bring the file back.
    operations.delete(path)


def discard(path: Path) -> None:
    """Remove a file that does no harm if it stays."""
    with suppress(OSError):
        remove(path)


def numbered(path: Path) -> Iterator[Path]:
    """`name.csv`, `name-2.csv`, `name-3.csv`, …"""
    yield path
    yield from (path.with_stem(f"{path.stem}-{number}") for number in count(2))


def unused_title(title: str, titles: Iterable[str], longest: int) -> str:
    """`Owls`, or else `Owls (2)`, `Owls (3)`, … Capitals don't tell two titles apart."""
    taken = {each.casefold() for each in titles}
    copies = (f"{title[: longest - 6].strip()} ({copy})" for copy in count(2))
    return next(each for each in chain([title], copies) if each.casefold() not in taken)


def claim(wanted: Path) -> Path:
    """Create an empty file under the first free name, so that nobody else can take it."""
    wanted.parent.mkdir(parents=True, exist_ok=True)
    names = numbered(wanted)
    while True:
        with suppress(FileExistsError):
            (path := next(names)).touch(exist_ok=False)
            return path


def name_from(title: str) -> str:
    """For a file that people will look for: the title in its own script, less what some disk would refuse."""
    words = re.findall(r'[^\s<>:"/\\|?*.,%]+', one_line(title))
    return "-".join(words)[:_LONGEST_NAME] or "classroom-dice"


def write_new(wanted: Path, data: bytes) -> Path:
    """Under the first free name. If it fails, nothing is left behind."""
    path = claim(wanted)
    try:
        write_atomically(path, data)
    except OSError:
        discard(path)
        raise
    return path


def set_aside(path: Path, folder: Path | None = None) -> Path | None:
    """Move a file whole into the data folder's `set-aside`. None if it could not be moved."""
    try:
        target = claim((folder or data_folder()) / "set-aside" / path.name)
    except OSError:
        return None
    try:
        operations.move(path, target)
    except OSError:
        discard(target)
        return None
    return target


def once(warn: Warn) -> Warn:
    """Lists are read again whenever they are shown, but one complaint about a file is enough."""
    said: set[str] = set()

    def warn_once(message: str) -> None:
        if message not in said:
            said.add(message)
            warn(one_line(message))

    return warn_once
