"""Ten years of data through the window: to a backup, onto a new computer, and onto it again. Linux only."""

import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from unittest.mock import patch

from benchmark_survival import CLASSES, FULL_HD, TERM_WEEKS, YEARS, school_years, using
from teacher import Teacher

from classroom_dice.engine.core.slow import finished
from classroom_dice.ui.screens.teacher import saving_a_copy

FRAME = 1 / 60


def in_the_window(stick):
    """Restores the stick's backup, or makes one. Prints the seconds, longest frame and peak memory."""
    teacher, longest, began = Teacher("boston", size=FULL_HD), 0, time.process_time()

    def work():
        nonlocal longest
        while "Cancel" in teacher.texts() and "choice-0" in teacher.ids:
            before = time.process_time()
            teacher.app.session.jobs.run_for(FRAME)
            teacher.now += FRAME
            teacher.app.draw(teacher.now)
            longest = max(longest, time.process_time() - before)

    if path := next(stick.glob("*.zip"), None):
        teacher.drop(path)
        work()
        teacher.press("enter")
    else:
        with patch.object(saving_a_copy, "drives", lambda: [stick]):
            teacher.press("t")
            teacher.click("tab-settings", "back-up", stick.name)
    work()
    peak = int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1024
    print(time.process_time() - began, longest * 1000, peak)


def backups(report):
    with tempfile.TemporaryDirectory() as top:
        old, new, stick = (Path(top, name) for name in ("old", "new", "stick"))
        stick.mkdir()
        finished(school_years(old, CLASSES, YEARS * TERM_WEEKS).weeks.shelve())
        code = f"from benchmark_backups import *; in_the_window(Path({str(stick)!r}))"
        for what, folder in (("Backing up", old), ("Restoring", new), ("Reading it again", new)):
            with using(folder):
                printed = subprocess.check_output([sys.executable, "-c", code], cwd=Path(__file__).parent)
            seconds, longest, peak = map(float, printed.split()[-3:])
            figure = f"{seconds:.0f} s, longest frame {longest:.0f} ms, peak {peak:.0f} MB"
            report(what, figure, "150 MB", peak < 150)
        here, there = (len(list(folder.rglob("*.jsonl"))) for folder in (old, new))
        size = next(stick.glob("*.zip")).stat().st_size / 2**20
        report("Matches restored", f"{there:,} from {size:.1f} MB", f"{here:,}", here == there)
