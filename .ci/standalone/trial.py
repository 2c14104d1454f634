"""Runs a standalone build with no Python in reach, to find what was left out of it."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from standalone import WORKBOOK

_WATCHED = 3  # seconds
_BLANK_PAGE = b'["", [210, 297], [[]]]'
_ONE_GAME_FOR_EACH_BOARD = ("boston", "skunk", "quick-fire", "roller", "dice")


def run(program: Path) -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        env = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
        env |= {"PATH": "", "CLASSROOM_DICE_HOME": home}
        env |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        _answers([program, "games"], b"boston", env)
        _answers([program, "odds", "boston"], b"Average", env)
        _answers([program, "names", WORKBOOK], b"Fairlock-Baye", env)
        _answers([program, "sheet", "boston", "-o", "-"], b"%PDF", env)
        _answers([program, "--write-pdf"], b"%PDF", env, _BLANK_PAGE)  # as the window makes a sheet
        _answers([program, "--play-sounds", str(os.getpid())], b"\n", env, b"open\n")
        # The Chinese font is in the sheet only if the translation was found too.
        _answers([program, "sheet", "boston", "--language", "zh", "-o", "-"], b"NotoSansCJK", env)
        _stays_open([program, "--language", "ar"], env)
        for game in _ONE_GAME_FOR_EACH_BOARD:
            _stays_open([program, "--game", game], env)
        if (log := Path(home, "errors.log")).exists():
            sys.exit(f"The build met an error:\n{log.read_text(encoding='utf-8')}")


def _answers(command: list[Path | str], wanted: bytes, env: dict[str, str], given: bytes = b"") -> None:
    done = subprocess.run(command, input=given, env=env, capture_output=True, timeout=60)
    if done.returncode or wanted not in done.stdout:
        sys.exit(f"The build failed at {command[1]}: {done.stderr.decode(errors='replace')}")


def _stays_open(command: list[Path | str], env: dict[str, str]) -> None:
    try:
        done = subprocess.run(command, env=env, capture_output=True, timeout=_WATCHED)
    except subprocess.TimeoutExpired as still_open:
        if b"classroom-dice:" not in (said := still_open.stderr or b""):  # A message box stays open too.
            return
    else:
        said = done.stderr
    sys.exit(f"The build could not open {command[-1]}: {said.decode(errors='replace')}")
