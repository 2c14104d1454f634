"""How long a sheet takes, and what it costs the window. Run it through benchmark.py."""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from mixes import PRESETS


def whole_command(game, folder):
    began = time.perf_counter()
    command = [sys.executable, "-m", "classroom_dice", "sheet", game, "-o", Path(folder, "sheet.pdf")]
    subprocess.run(command, check=True)
    return time.perf_counter() - began


def memory():
    return int(re.search(r"VmRSS:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


def in_the_window(game):
    """Seconds until it is saved, the longest that a frame waited in ms, and the memory that stayed."""
    from teacher import Teacher

    teacher = Teacher(game, size=(1920, 1080))
    teacher.press("f5")
    teacher.picture()
    before, began, waits = memory(), time.perf_counter(), []
    teacher.click("other", "Print a sheet")
    while "The sheet is ready" not in teacher.texts():
        step = time.perf_counter()
        teacher.app.session.jobs.run_for(0.001)
        waits.append(time.perf_counter() - step)
        teacher.app.draw(teacher.now)
    figures = time.perf_counter() - began, max(waits) * 1000, memory() - before
    teacher.leave()
    return figures


def sheets(report):
    with tempfile.TemporaryDirectory() as folder:
        # With nothing on the path, no viewer opens.
        environment, os.environ["PATH"], os.environ["CLASSROOM_DICE_HOME"] = dict(os.environ), "", folder
        chinese = Path(folder, "chinese.toml")
        chinese.write_text('title = "骰子游戏"', encoding="utf-8")
        whole_command("boston", folder)  # so that the libraries have their bytecode
        slowest, game = max((whole_command(game, folder), game) for game in PRESETS)
        report("The slowest preset's sheet, whole process", f"{slowest:.2f} s; {game}", "2 s", slowest < 2)
        took = whole_command(chinese, folder)
        report("A sheet with a title in a system font", f"{took:.2f} s", "2 s", took < 2)
        took, wait, kept = in_the_window("threes-colours")
        report("The first sheet in the window", f"{took:.2f} s; {kept:.0f} MB stay", "2 s", took < 2)
        report("The longest that a frame waits for it", f"{wait:.0f} ms", "100 ms", wait < 100)
        os.environ.clear()
        os.environ.update(environment)
