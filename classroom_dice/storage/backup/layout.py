"""What is where in the zip, and how much it may hold.

Every entry has a plain ASCII name, which no other program's zipping can garble. The list of contents gives
the real ones. All matches share one entry, since opening a zip of 39,000 would hold up the window: each is
a line with its number and its size, and then its file.
"""

import os
from pathlib import Path

from classroom_dice.storage.disk.operations import open_file

VERSION = 1
CONTENTS = "classroom-dice-backup.json"
MATCHES = "classroom-dice-matches.txt"
FILE_NAME = "Classroom Dice backup"  # and the date

MOST_FILES = 2000  # besides the matches
MOST_FILE_BYTES = 24 * 1024 * 1024  # of all those together
MOST_MATCHES = 100_000
LARGEST_MATCH = 16 * 1024 * 1024
MOST_BYTES = 2000 * 1024 * 1024  # of everything, unpacked
PIECE = 128 * 1024  # to pack or unpack between two frames

_GLANCE = 1024 * 1024


def looks_like_a_backup(path: Path) -> bool:
    """Even one that has been renamed or cut short, so that the teacher is told what is wrong with it."""
    if path.name.startswith(FILE_NAME) and path.suffix.lower() == ".zip":
        return True
    try:
        if not path.is_file():
            return False
        with open_file(path, "rb") as file:
            start = file.read(_GLANCE)
            file.seek(max(0, file.seek(0, os.SEEK_END) - _GLANCE))
            ends = start + file.read(_GLANCE)
    except OSError:
        return False
    return start.startswith(b"PK") and any(name.encode() in ends for name in (CONTENTS, MATCHES))
