"""Builds the standalone folder for this system: uv run --group standalone .ci/build.py"""

import shutil
import subprocess
import sys
from pathlib import Path

import licences
import trial

from classroom_dice.storage.folders import PORTABLE_FOLDER

NAME = "Classroom Dice"
ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "dist" / NAME
WORK = ROOT / "dist" / "work"

# Reached only by imports that the app never runs. fpdf2 manages without Pillow, but not without ssl.
_LEFT_OUT = ("numpy", "PIL", "readline", "setuptools", "tkinter")
_NOTE_NAME = "About this folder.txt"
_NOTE = """\
Classroom Dice keeps your classes, games, matches and settings here, and spreadsheets and sheets in "exports".
They include pupils' names, so empty this folder before you give the program to someone else.
To move to a new version, copy this folder over the one that comes with it.
Without this folder, the program keeps its data in your account on the computer.
"""


def main() -> None:
    _clear()
    _freeze()
    program = _assemble()
    licences.gather(FOLDER / "licences", ROOT, WORK)
    (FOLDER / PORTABLE_FOLDER).mkdir()
    (FOLDER / PORTABLE_FOLDER / _NOTE_NAME).write_text(_NOTE, encoding="utf-8")
    trial.run(program, ROOT / "tests" / "class_lists" / "moodle_gradebook.xlsx")
    size = sum(path.lstat().st_size for path in FOLDER.rglob("*") if path.is_file())
    print(f"Built and tried {FOLDER} ({size / 1e6:.0f} MB)")


def _clear() -> None:
    data = FOLDER / PORTABLE_FOLDER
    if any(path.name != _NOTE_NAME for path in data.glob("[!.]*")):
        sys.exit(f"The last build has been played from. Move or delete {data}, then build again.")
    if FOLDER.exists():
        shutil.rmtree(FOLDER)


def _freeze() -> None:
    options = [
        *("--noconfirm", "--clean", "--windowed", "--noupx", "--log-level=WARN"),
        f"--name={NAME}",
        f"--paths={ROOT}",
        f"--specpath={WORK}",
        f"--workpath={WORK / 'parts'}",
        f"--distpath={WORK / 'frozen'}",
        f"--add-data={ROOT / 'assets'}:classroom_dice/assets",
        # Commands, boards, the engine's exports and the mixer are imported by name.
        "--collect-submodules=classroom_dice",
        f"--additional-hooks-dir={ROOT / '.ci' / 'hooks'}",
        "--hidden-import=pygame.mixer",
        "--hidden-import=pygame.mixer_music",
        *(f"--exclude-module={name}" for name in _LEFT_OUT),
    ]
    if sys.platform != "linux":  # where only a window can have an icon
        options.append(f"--icon={ROOT / 'assets' / 'icon.png'}")
    script = ROOT / "classroom_dice" / "__main__.py"
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, script], check=True)


def _assemble() -> Path:
    """Moves the program into place, and returns the file that starts it."""
    if sys.platform == "darwin":
        FOLDER.mkdir()
        bundle = (WORK / "frozen" / f"{NAME}.app").rename(FOLDER / f"{NAME}.app")
        return bundle / "Contents" / "MacOS" / NAME
    (WORK / "frozen" / NAME).rename(FOLDER)
    if sys.platform == "win32":
        return FOLDER / f"{NAME}.exe"
    _trim_for_linux(FOLDER / "_internal")
    return FOLDER / NAME


def _trim_for_linux(libraries: Path) -> None:
    for path in list(libraries.iterdir()):
        # Most USB sticks can't hold links, and pygame finds its libraries without them.
        # Every desktop has a C++ runtime, and an older one here would break its graphics drivers.
        if path.is_symlink() or path.name.startswith(("libstdc++", "libgcc_s")):
            path.unlink()
    if shutil.which("strip"):
        bulky = [*libraries.glob("libpython*"), *libraries.glob("fontTools/**/*.so")]
        subprocess.run(["strip", "--strip-debug", *bulky], check=True)


if __name__ == "__main__":
    main()
