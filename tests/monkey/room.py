"""The monkey's surroundings: a home folder that it can't leave, files to drop, and screens to unplug."""

import os
import shutil
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from unittest.mock import patch

from screens import simulated_screens

from classroom_dice.app import replay
from classroom_dice.app.platform import places
from classroom_dice.app.session import roster
from classroom_dice.ui.screens.teacher import file_list, saving_a_copy

LISTS = Path(__file__).parents[1] / "class_lists"
BACKUP = (LISTS.parent / "formats/1-backup/backup.zip").read_bytes()
FILES = {
    "backup.zip": BACKUP,
    "torn.zip": BACKUP[:-500],
    "empty.csv": b"",
    "photo.png": b"\x89PNG\r\n\x1a\n" + bytes(200),
    "one.txt": b"Ana",
    "numbers.csv": b"1,2\n3,4\n",
    "twins.txt": b"Ana Li\nAna Li\nana li\nComputer\nFoxes\nPupil 1\n",
    "school.txt": "".join(
        f"Maximiliane-Wilhelmina{chr(97 + at % 26)} Featherstone{chr(97 + at // 26)}\n" for at in range(190)
    ).encode(),
    "wide.csv": b"Name," * 300 + b"\n" + b"Ben," * 300,
    "game.toml": b"dice = 4\n",
    "lesson.toml": b'[[step]]\ngame = "dice"\n[[step]]\ngame = "threes"\nkind = "tables"\n',
    "no-lesson.toml": b"[[step]]\nminutes = 3\n",
}


class Room:
    def __init__(self, home, random):
        self.home, self.data, self.screens = home, home / "data", None
        downloads = shutil.copytree(LISTS, home / "Downloads")
        for path in sorted(downloads.glob("*.xls*")):
            path.with_stem(f"torn-{path.stem}").write_bytes(path.read_bytes()[:900])
        for name, data in {**FILES, "noise.csv": random.randbytes(3000)}.items():
            (downloads / name).write_bytes(data)
        for order, path in enumerate(sorted(downloads.iterdir())):
            os.utime(path, (order, order))  # The file list goes by date, and a seed must repeat.
        self.files = [*sorted(downloads.iterdir()), downloads, downloads / "gone.csv"]

    def entries_in(self, folder, endings):
        if not folder.is_relative_to(self.home):
            raise PermissionError
        return places.entries_in(folder, endings)


@contextmanager
def room_in(home, seed):
    room = Room(home, Random(seed))
    stand_ins = [
        (file_list, "entries_in", room.entries_in),
        (file_list, "places", lambda: {home / "Downloads": "Downloads", home: "Home"}),
        (saving_a_copy, "places", lambda: {home: "Home"}),
        (saving_a_copy, "drives", list),
        (roster, "Random", lambda: Random(seed)),
        (replay, "_LONG", 4),  # or no match would be long enough to be opened between frames
        (os, "fsync", lambda handle: None),
    ]
    with ExitStack() as stack:
        stack.enter_context(patch.dict(os.environ, HOME=str(home), CLASSROOM_DICE_HOME=str(room.data)))
        room.screens = stack.enter_context(simulated_screens())
        for stand_in in stand_ins:
            stack.enter_context(patch.object(*stand_in))
        yield room
