"""Has PyInstaller make the program, and takes out what the app never uses."""

import ast
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from standalone import FOLDER, HERE, NAME, ROOT, WORK, windows_details

# Reached only by imports that the app never runs. hashlib has its own code for when OpenSSL's is missing.
_UNUSED_MODULES = """
    _hashlib _ssl ssl asyncio doctest multiprocessing pdb pydoc readline sqlite3 tkinter unittest
    numpy PIL setuptools
    pygame._camera pygame._freetype pygame.camera pygame.freetype pygame.ftfont pygame.midi pygame.pypm
"""
_UNUSED_FILES = (
    "pygame/freesansbold.ttf",  # The app has its own fonts.
    # Windows 10 has these, and uses its own.
    "api-ms-win-*.dll",
    "ucrtbase.dll",
    # On Windows SDL loads a format's library only when it meets that format, and we have just PNG and WAV.
    *(f"**/{name}*.dll" for name in ("libjpeg", "libtiff", "libwebp", "freetype")),
    *(f"**/{name}*.dll" for name in ("libogg", "libopus", "libwavpack", "libxmp", "portmidi")),
    # Every Linux desktop has a C++ runtime, and an older one here would break its graphics drivers.
    "libstdc++*",
    "libgcc_s*",
)
_PARTS = WORK / "parts"
_PACKAGES = Path(sysconfig.get_path("purelib"))


def freeze() -> Path:
    """Fills the folder, and returns the file that starts the program."""
    _run_pyinstaller()
    if sys.platform == "darwin":  # Taking anything out of a bundle would break its signature.
        FOLDER.mkdir()
        bundle = (WORK / "frozen" / f"{NAME}.app").rename(FOLDER / f"{NAME}.app")
        return bundle / "Contents" / "MacOS" / NAME
    (WORK / "frozen" / NAME).rename(FOLDER)
    _trim(FOLDER / "_internal")
    return FOLDER / (f"{NAME}.exe" if sys.platform == "win32" else NAME)


def sources() -> set[Path]:
    """Where each module and file in the build came from, by PyInstaller's own lists."""
    modules, files = (
        ast.literal_eval((_PARTS / NAME / f"{step}-00.toc").read_text(encoding="utf-8"))[-1]
        for step in ("PYZ", "COLLECT")
    )
    kept = {path.name for path in FOLDER.rglob("*")}
    entries = [*modules, *(entry for entry in files if Path(entry[0]).name in kept)]
    found = {_original(name, source) for name, source, kind in entries if kind != "SYMLINK" and source != "-"}
    return found | {_PACKAGES / "PyInstaller" / "__init__.py"}  # which supplies the start of the program


def _original(name: str, source: str) -> Path:
    """A module that stays a file of its own is listed by its compiled copy."""
    if name.endswith(".pyc"):
        return (_PACKAGES / name).with_suffix(".py")
    return Path(source)


def _run_pyinstaller() -> None:
    options = [
        *("--noconfirm", "--clean", "--windowed", "--noupx", "--log-level=WARN"),
        f"--name={NAME}",
        f"--paths={ROOT}",
        f"--specpath={WORK}",
        f"--workpath={_PARTS}",
        f"--distpath={WORK / 'frozen'}",
        f"--add-data={ROOT / 'assets'}:classroom_dice/assets",
        # Commands, boards, the engine's exports and the mixer are imported by name.
        "--collect-submodules=classroom_dice",
        "--hidden-import=pygame.mixer",
        "--hidden-import=pygame.mixer_music",
        f"--additional-hooks-dir={HERE / 'hooks'}",
        f"--runtime-hook={HERE / 'hooks' / 'stand_ins.py'}",
        *(f"--exclude-module={name}" for name in _UNUSED_MODULES.split()),
    ]
    if sys.platform == "win32":
        options += [f"--icon={windows_details.icon()}", f"--version-file={windows_details.version()}"]
        windows_details.installers_picture()
    elif sys.platform == "darwin":
        options.append(f"--icon={ROOT / 'assets' / 'icon.png'}")
    script = ROOT / "classroom_dice" / "__main__.py"
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, script], check=True)


def _trim(libraries: Path) -> None:
    unused = {path for pattern in _UNUSED_FILES for path in libraries.glob(pattern)}
    unused |= {twin for path in libraries.glob("pygame/*.dll") if (twin := libraries / path.name).exists()}
    # Most USB sticks can't hold links, and pygame finds its libraries without them.
    for path in unused | set(filter(Path.is_symlink, libraries.iterdir())):
        path.unlink()
    if sys.platform == "linux" and shutil.which("strip"):
        bulky = [*libraries.glob("libpython*"), *libraries.glob("fontTools/**/*.so")]
        subprocess.run(["strip", "--strip-debug", *bulky], check=True)
