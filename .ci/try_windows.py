"""Uses the Windows installer and the portable zip as a teacher would, in real windows.

It installs into the account that runs it, so it refuses one that has the app or its data, and tidies up.
"""

import csv
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
import winreg
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from standalone import NAME, ROOT, WORKBOOK, desktop, download

from classroom_dice import __version__
from classroom_dice.engine import Match
from classroom_dice.storage import load_rules
from classroom_dice.storage.folders import HOME_VARIABLE, PORTABLE_FOLDER

assert sys.platform == "win32"

LOCAL, ROAMING = Path(os.environ["LOCALAPPDATA"]), Path(os.environ["APPDATA"])
INSTALLED = LOCAL / "Programs" / NAME / f"{NAME}.exe"
SHORTCUT = ROAMING / "Microsoft/Windows/Start Menu/Programs" / f"{NAME}.lnk"
LISTING = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\ClassroomDice"
DATA = ROAMING / "classroom-dice"
ITS_FOLDERS = (INSTALLED.parent, DATA, LOCAL / DATA.name)  # Earlier releases used the last.
SETUP = download("Windows-setup.exe")
PLAYERS, SEED = ["Zoë", "王芳"], 1
SOME_SECONDS_OF_SOUND = 1_000_000  # bytes


def main() -> None:
    if used := [folder for folder in ITS_FOLDERS if folder.exists()]:
        sys.exit(f"{str(used[0])!a} exists, and the trial would delete it. Use another account.")
    # The programs get no help from the Python that runs this.
    for name in ("PYTHONPATH", "PYTHONHOME", HOME_VARIABLE):
        os.environ.pop(name, None)
    os.environ["PATH"] = str(Path(os.environ["SYSTEMROOT"], "System32"))
    try:
        try_the_installer()
        with tempfile.TemporaryDirectory(suffix=" clé", ignore_cleanup_errors=True) as stick:
            try_the_zip(Path(stick).resolve())
    finally:
        if INSTALLED.exists():
            uninstall()
        for folder in ITS_FOLDERS:
            shutil.rmtree(folder, ignore_errors=True)


def try_the_installer() -> None:
    print("Installing")
    check(b'level="asInvoker"' in SETUP.read_bytes(), "the installer asks for no administrator")
    install()
    bring_in_a_class(INSTALLED, DATA)
    play_a_match(INSTALLED, DATA)
    classes = classes_in(DATA)

    print("Upgrading while it is open")
    (old_part := INSTALLED.with_name("_internal") / "of an earlier version.dll").touch()
    open_from_the_start_menu()
    install()
    check(not desktop.is_running(INSTALLED) and not old_part.exists(), "the old version has closed and gone")
    check(classes_in(DATA) == classes and has_the_match(INSTALLED), "the class and the match are kept")

    print("Uninstalling while it is open")
    open_from_the_start_menu()
    uninstall()
    check(not SHORTCUT.exists() and not INSTALLED.parent.exists(), "its folder and shortcut have gone")
    check(classes_in(DATA) == classes, "the class is kept")


def try_the_zip(stick: Path) -> None:
    print("Playing from the portable zip")
    shutil.unpack_archive(download("Windows-portable.zip"), stick)
    program = stick / NAME / f"{NAME}.exe"
    data, in_the_account = program.with_name(PORTABLE_FOLDER), sorted(DATA.rglob("*"))
    check_the_folder(program)
    bring_in_a_class(program, data)
    play_a_match(program, data)
    listen(program, data)
    check(sorted(DATA.rglob("*")) == in_the_account, "it left no file in the account's data")


def install() -> None:
    subprocess.run([SETUP, "/S"], check=True, timeout=300)
    check_the_folder(INSTALLED)
    check(desktop.version_of(SETUP) == listed("DisplayVersion") == __version__, "Windows lists its version")


def uninstall() -> None:
    subprocess.run(listed("QuietUninstallString"), check=True, timeout=300)
    # An uninstaller hands over to a copy of itself, and doesn't wait.
    desktop.wait_until("Windows no longer lists it", lambda: not listed("DisplayName"))


def listed(detail: str) -> str:
    with suppress(OSError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, LISTING) as key:
        return str(winreg.QueryValueEx(key, detail)[0])
    return ""


def check_the_folder(program: Path) -> None:
    check(
        desktop.version_of(program) == __version__ and desktop.has_icon(program), "it has a version and icon"
    )
    licensed = {path.parent.name for path in program.parent.glob("licences/*/*")}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    libraries = {need.partition(">")[0] for need in project["dependencies"]}
    check({project["name"], "fonts", "python", *libraries} <= licensed, "it has its licences")


def open_from_the_start_menu() -> None:
    os.startfile(desktop.target_of(SHORTCUT))
    desktop.wait_until("the program in the Start menu has opened", lambda: desktop.windows_of(INSTALLED))


def bring_in_a_class(program: Path, data: Path) -> None:
    def accepted() -> bool:
        desktop.press(program, desktop.ENTER)
        return any(b"Fairlock-Baye" in text for text in classes_in(data).values())

    use(program, data, ["--class", str(WORKBOOK)], "a workbook's class is saved", accepted)


def play_a_match(program: Path, data: Path) -> None:
    def finished() -> bool:
        for _ in range(5):  # fewer than a turn takes, so that the next match can't hide this one
            desktop.press(program, desktop.SPACE)
        return has_the_match(program)

    words = f"--game boston --set rounds_to_win=2 --players {','.join(PLAYERS)} --seed {SEED}".split()
    use(program, data, words, "a whole match is played, with the right scores", finished)


def listen(program: Path, data: Path) -> None:
    recording = program.with_name("_internal") / "sdlaudio.raw"

    def recorded() -> bool:
        desktop.press(program, desktop.SPACE)
        return recording.exists() and recording.stat().st_size > SOME_SECONDS_OF_SOUND

    os.environ["SDL_AUDIODRIVER"] = "disk"  # SDL then plays into that file, and lets nobody else read it.
    use(program, data, ["--game", "roller"], "its sound is recorded", recorded)
    check(any(recording.read_bytes()), "the recording is not silent")


def use(program: Path, data: Path, words: list[str], goal: str, step: Callable[[], bool]) -> None:
    nowhere = subprocess.DEVNULL
    app = subprocess.Popen([program, *words], stdin=nowhere, stdout=nowhere, stderr=nowhere)
    try:
        desktop.wait_until(goal, step)
        desktop.close(program)
        desktop.wait_until("it has closed, leaving no process", lambda: not desktop.is_running(program))
        if status := app.wait():
            sys.exit(f"The app ended with status {status}.")
    finally:
        app.kill()
        if (log := data / "errors.log").exists():
            sys.exit(f"The app met an error:\n{log.read_text(encoding='ascii', errors='backslashreplace')}")


def has_the_match(program: Path) -> bool:
    """Whether the latest match that it saved is the one that the engine plays from the same seed."""
    match = Match(load_rules("boston", rounds_to_win=2), PLAYERS, seed=SEED)
    while not match.over:
        match.advance()
    export = subprocess.run([program, "export"], input=b"", capture_output=True, timeout=60)
    saved = [(row["player"], row["working"]) for row in csv.DictReader(export.stdout.decode().splitlines())]
    return saved == [(turn.player, turn.working) for turn in match.turns]


def classes_in(data: Path) -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in data.glob("classes/*.json")}


def check(holds: object, what: str) -> None:
    if not holds:
        sys.exit(f"It is not so that {what}.")
    print(f"  {what}", flush=True)


if __name__ == "__main__":
    main()
