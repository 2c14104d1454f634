"""The folders where a class list or a backup is likely to be, and what is worth showing in one."""

import os
import string
import sys
from contextlib import suppress
from itertools import islice
from pathlib import Path

import platformdirs

from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import tr, tr_as

_MOST_ENTRIES = 20_000  # so that a vast folder can't hold up the lesson


class Entry(NamedTuple):
    """A file or a folder, and when it was last changed."""

    path: Path
    is_folder: bool
    changed: float


def places() -> dict[Path, str]:
    usual = {
        platformdirs.user_downloads_path(): tr("Downloads"),
        platformdirs.user_desktop_path(): tr("Desktop"),
        platformdirs.user_documents_path(): tr("Documents"),
        Path.home(): tr_as("folder", "Home"),
    }
    found = {path: name for path, name in usual.items() if os.path.isdir(path)}  # noqa: PTH112 - never raises
    return found | {drive: drive.name or drive.drive for drive in drives()}


def drives() -> list[Path]:
    if sys.platform == "win32":
        import ctypes

        # Asking each letter in turn would wait on every network drive that is out of reach.
        present = ctypes.windll.kernel32.GetLogicalDrives()
        return [Path(f"{letter}:\\") for at, letter in enumerate(string.ascii_uppercase) if present >> at & 1]
    user = Path.home().name
    found: list[Path] = []
    for folder in ("/Volumes", "/media", f"/media/{user}", f"/run/media/{user}"):
        with suppress(OSError):
            found += sorted(filter(os.path.ismount, Path(folder).iterdir()))
    return found


def entries_in(folder: Path, endings: tuple[str, ...]) -> list[Entry]:
    """Files and then folders, the newest first. Raises OSError if the folder can't be read."""
    found = []
    with os.scandir(folder) as listing:
        for each in islice(listing, _MOST_ENTRIES):
            with suppress(OSError):
                wanted = each.name.lower().endswith(endings) and each.is_file()
                # Office keeps a "~$" file beside each one that is open.
                if (wanted or each.is_dir()) and not each.name.startswith((".", "~$", "$")):
                    found.append(Entry(Path(each.path), not wanted, each.stat().st_mtime))
    return sorted(found, key=lambda entry: (entry.is_folder, -entry.changed, entry.path.name))
