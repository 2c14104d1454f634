"""Builds the standalone folder for this system, and packs it: uv run --group standalone .ci/build.py"""

import platform
import shutil
import sys
from pathlib import Path

from standalone import DOWNLOADS, FOLDER, NAME, WORK, download, freezing, licences, trial

from classroom_dice.storage.folders import PORTABLE_FOLDER

_NOTE_NAME = "About this folder.txt"
_NOTE = """\
Classroom Dice keeps your classes, games, matches and settings here, and spreadsheets and sheets in "exports".
They include pupils' names, so empty this folder before you give the program to someone else.
To move to a new version, copy this folder over the one that comes with it.
Without this folder, the program keeps its data in your account on the computer.
"""


def main() -> None:
    _clear()
    program = freezing.freeze()
    licences.gather(FOLDER / "licences", freezing.sources())
    (FOLDER / PORTABLE_FOLDER).mkdir()
    (FOLDER / PORTABLE_FOLDER / _NOTE_NAME).write_text(_NOTE, encoding="utf-8")
    trial.run(program)
    size = sum(path.lstat().st_size for path in FOLDER.rglob("*") if path.is_file())
    print(f"Built and tried {FOLDER} ({size / 1e6:.0f} MB)")
    packed = _pack()
    print(f"Packed {packed} ({packed.stat().st_size / 1e6:.0f} MB)")


def _clear() -> None:
    data = FOLDER / PORTABLE_FOLDER
    if any(path.name != _NOTE_NAME for path in data.glob("[!.]*")):
        sys.exit(f"The last build has been played from. Move or delete {data}, then build again.")
    for old in filter(Path.exists, (FOLDER, DOWNLOADS)):
        shutil.rmtree(old)
    WORK.mkdir(parents=True, exist_ok=True)


def _pack() -> Path:
    if sys.platform == "win32":
        ending, kind = "Windows-portable", "zip"
    else:  # A zip would lose links and the right to run a file.
        ending, kind = f"{'macOS' if sys.platform == 'darwin' else 'Linux'}-{platform.machine()}", "gztar"
    return Path(shutil.make_archive(str(download(ending)), kind, FOLDER.parent, NAME))


if __name__ == "__main__":
    main()
