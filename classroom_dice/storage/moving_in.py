"""Data that an earlier release left where it no longer belongs.

A file is removed only once its copy has been read back, so this can stop anywhere. The next start goes on.
"""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from classroom_dice.messages import tr_later
from classroom_dice.storage.changes import LOCK, locked
from classroom_dice.storage.disk import operations
from classroom_dice.storage.files import names_in, numbered, recover, write_atomically
from classroom_dice.storage.folders import FolderNote

_LEFT = tr_later(
    "Some of your saved work is still in {folder}. The app will try to fetch it at the next start."
)
_TWICE = tr_later("This computer had its own copy of some of your files. The older ones are in {folder}")
_POOLED = tr_later(
    "Everyone who opens this copy sees the same classes. For each teacher to have their own, back them up "
    "and then remove {folder}"
)


def bring_along(local: Path, roaming: Path) -> FolderNote | None:
    """From this computer's folder to the one that follows the teacher."""
    if not os.path.lexists(roaming):
        with suppress(OSError):  # The two may be on different drives.
            local.rename(roaming)
            return None
    try:
        with locked(local):
            if not os.path.lexists(roaming):
                _copy_whole(local, roaming)
            note = _merge(local, roaming)
    except OSError:
        # With no roaming folder the local one stays in use, and nothing is missing.
        return FolderNote(_LEFT, local) if os.path.lexists(roaming) else None
    with suppress(OSError):
        operations.delete(local / LOCK)
        for folder, _, _ in os.walk(local, topdown=False):
            Path(folder).rmdir()
    return note


def _copy_whole(local: Path, roaming: Path) -> None:
    """The roaming folder is used as soon as it exists, so it must never be a part."""
    unfinished = roaming.with_name(f"{roaming.name}.part")
    with suppress(FileNotFoundError):
        shutil.rmtree(unfinished)
    try:
        unfinished.mkdir(parents=True)
        for path in filter(_is_worth_keeping, _files_in(local)):
            _copy(path, unfinished / path.relative_to(local))
        operations.move(unfinished, roaming)
    finally:
        shutil.rmtree(unfinished, ignore_errors=True)


def _merge(local: Path, roaming: Path) -> FolderNote | None:
    """One file that won't move does not hold back the others."""
    note, stuck = None, False
    with locked(roaming):
        for path in _files_in(local):
            target = roaming / path.relative_to(local)
            try:
                if path.name == LOCK or path.resolve() == target.resolve():  # A linked folder is in both.
                    continue
                if _is_worth_keeping(path) and _clashed(path, target, roaming):
                    note = FolderNote(_TWICE, roaming / "set-aside")
                operations.delete(path)
            except OSError:
                stuck = True
    return FolderNote(_LEFT, local) if stuck else note


def _clashed(source: Path, target: Path, roaming: Path) -> bool:
    """Copies the file in. Where there is another of its name, the older of the two is set aside."""
    recover(target)
    if not target.exists():
        _copy(source, target)
        return False
    if _read(source) == _read(target):
        return False
    older = min(source, target, key=lambda path: path.stat().st_mtime)
    aside, data = roaming / "set-aside" / source.name, _read(older)
    # It is there already if an earlier start got this far.
    write_atomically(next(each for each in numbered(aside) if not each.exists() or _read(each) == data), data)
    if older is target and target != aside:
        _copy(source, target)
    return True


def _copy(source: Path, target: Path) -> None:
    status = source.stat()
    write_atomically(target, _read(source))
    with suppress(OSError):
        os.utime(target, ns=(status.st_atime_ns, status.st_mtime_ns))


def _read(path: Path) -> bytes:
    with operations.open_file(path, "rb") as file:
        return file.read()


def _files_in(folder: Path) -> list[Path]:
    paths = [folder / name for name in sorted(names_in(folder))]
    return [each for path in paths for each in (_files_in(path) if path.is_dir() else [path])]


def _is_worth_keeping(path: Path) -> bool:
    return path.name != LOCK and not operations.is_temporary(path.name)


def tell_of_pooling(shared: Path) -> FolderNote | None:
    """Once for each account."""
    told = shared / ".told" / Path.home().name
    if os.path.lexists(told):
        return None
    with suppress(OSError):
        write_atomically(told, b"")
    return FolderNote(_POOLED, shared)
