"""Speed and memory, beside a bare pygame-ce window in the same run. It needs Linux and a 4K display.

uv run python tests/benchmark.py [PART]...    (`start` also needs Xvfb and openbox)
"""

import compileall
import gc
import os
import platform
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import product
from pathlib import Path

import classroom_dice

BARE = """
import pygame
pygame.display.init()
window = pygame.Window("bare", (1920, 1080))
window.get_surface().fill("navy")
window.flip()
"""
REPORT = "import os, time; print(time.time(), flush=True); os._exit(0)"
APP = """
from classroom_dice import cli
import gc; gc.disable()  # as the command does before it loads the ui
from classroom_dice.ui.shell import launch
def at_first_frame(app):
    {}
launch._loop, loop = at_first_frame, launch._loop
cli.main(["--windowed", "1920x1080"])
"""
IDLE = """
import glob, os, re, threading, time
def read(pattern):
    return [open(path).read() for path in glob.glob(pattern)]
def family():  # this process and the one for sound
    return ["self", *" ".join(read("/proc/self/task/*/children")).split()]
def busy():
    threads = [each for process in family() for each in read(f"/proc/{process}/task/*/schedstat")]
    return sum(int(each.split()[0]) for each in threads) / 1e9
def measure():
    time.sleep(5)
    began = busy()
    time.sleep(10)
    share = (busy() - began) * 10
    peaks = [re.search(r"VmHWM:.*?([0-9]+)", *read(f"/proc/{process}/status"))[1] for process in family()]
    print(share, sum(map(int, peaks)) / 1024, len(peaks))
    os._exit(0)
timer = threading.Thread(target=measure)
"""
BARE_LOOP = "\ntimer.start()\nwhile True: pygame.event.get(); time.sleep(1 / 60)"


def python(code):
    command = [sys.executable, "-u", "-c", code]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()


def report(what, figure, target, met):
    print(f"{what:58} {figure:46} {target:18} {'' if met else 'MISSED'}", flush=True)


def percentile(values, share):
    return sorted(values)[int(len(values) * share)]


def first_frame(code):
    began = time.time()
    return float(python(code)[-1]) - began


def start():
    import benchmark_pixels

    plain = "import os; os.environ.pop('SDL_FRAMEBUFFER_ACCELERATION')" + BARE
    rounds = [
        [first_frame(code) for code in (APP.format(REPORT), plain + REPORT, BARE + REPORT)] for _ in range(61)
    ]
    app, *bares = map(statistics.median, zip(*rounds, strict=True))
    pixels, fullscreen, borderless = benchmark_pixels.medians(61)
    for what, ours, bare in (
        ("First frame, beside a bare window", app, bares[0]),
        ("First frame, beside a bare window with the app's SDL hint", app, bares[1]),
        ("Pixels under a window manager, beside a bare fullscreen one", pixels, fullscreen),
        ("The same, beside a bare borderless one", pixels, borderless),
    ):
        figure = f"{ours * 1000:.0f} ms; bare {bare * 1000:.0f} ms; {ours / bare:.2f} times"
        report(what, figure, "1.5 times", ours <= 1.5 * bare)


def tumble():
    from teacher import Teacher

    scenes = {
        "Five": (("threes", "keep=all", "rounds=none"), None),
        "Eighteen": (("boston", "keep=all", "together=true", "match=total", "rounds=none"), "ABCDEF"),
    }
    screens = (((1920, 1080), 8), ((3840, 2160), 16))
    for (count, (game, players)), (size, target) in product(scenes.items(), screens):
        teacher = Teacher(*game, players=players, size=size)
        gc.freeze()  # as the app does once it has started
        frames = []
        while len(frames) < 1500:
            teacher.press("space", wait=0)
            while teacher.app.stack.motion:
                frames.append(timed(teacher.app.draw, teacher.now))
                teacher.now += 1 / 60
            teacher.app.draw(teacher.now)
        flips = [timed(teacher.app.stack.window.flip) for _ in range(500)]
        teacher.leave()
        slow = percentile(frames, 0.99)
        figure = (
            f"{slow:.1f} ms; median {statistics.median(frames):.1f}; bare flip {percentile(flips, 0.99):.1f}"
        )
        report(
            f"{count} tumbling dice at {size[0]}x{size[1]}, 99th percentile",
            figure,
            f"{target} ms",
            slow <= target,
        )


def solving():
    """Frames at 60 a second, while the jobs are kept busy with the largest mixes."""
    from teacher import Teacher

    from classroom_dice.app.jobs import Jobs
    from classroom_dice.engine import Rules
    from classroom_dice.engine.solver import distribution

    teacher = Teacher("threes", "keep=all", "rounds=none", size=(1920, 1080))
    app, jobs, frames = teacher.app, Jobs(), []
    gc.freeze()  # as the app does once it has started
    mixes = [
        Rules(dice=6, sides=20, keep="choose", score="multiply", zero_faces=[face]) for face in range(1, 9)
    ]
    while not all(jobs.has(distribution.odds, rules) for rules in mixes):
        if not app.stack.motion:
            teacher.press("space", wait=0)
        jobs.want_only((distribution.odds, (rules,)) for rules in mixes)
        late = timed(jobs.run_for, 0.01) - 10
        frames.append(late + timed(app.draw, teacher.now))
        teacher.now += 1 / 60
    teacher.leave()
    slow = percentile(frames, 0.99)
    report(
        "A 1080p frame while solving, 99th percentile",
        f"{slow:.1f} ms; {len(frames)} frames",
        "16 ms",
        slow <= 16,
    )


def timed(work, *arguments):
    began = time.perf_counter()
    work(*arguments)
    return (time.perf_counter() - began) * 1000


def idle():
    play = "[app.class_view.press('space') or app.refresh(0) or app.draw(9) for _ in range(300)]"
    play += "; timer.start(); loop(app)"
    os.environ["SDL_AUDIODRIVER"] = "dummy"  # With no device, the sound process would end.
    bare_share, bare_memory, _ = map(float, python(IDLE + BARE + BARE_LOOP))
    share, memory, processes = map(float, python(IDLE + APP.format(play)))
    assert processes == 2, "the sound process was not counted"
    report("Idle, share of a core over 10 s", f"{share:.2f}%; bare {bare_share:.2f}%", "1%", share < 1)
    report(
        "Peak memory at 1080p, after 300 presses",
        f"{memory:.0f} MB; bare {bare_memory:.0f} MB",
        "150 MB",
        memory < 150,
    )
    counting = "[app._press(key, 0) or app.refresh(0) for key in ('p', 'space')]; timer.start(); loop(app)"
    share, *_ = map(float, python(IDLE + APP.format(counting)))
    report("Counting down at the tables, share of a core", f"{share:.2f}%", "2%", share < 2)


def odds():
    import benchmark_odds

    benchmark_odds.odds(report)


def survival():
    import benchmark_survival

    benchmark_survival.survival(report)


def years():
    import benchmark_survival

    benchmark_survival.ten_years(report)


def backups():
    import benchmark_backups

    benchmark_backups.backups(report)


def sheets():
    import benchmark_sheets

    benchmark_sheets.sheets(report)


PARTS = {
    part.__name__: part for part in (start, tumble, idle, solving, odds, sheets, survival, years, backups)
}


def main():
    # An installed app has its bytecode, and the bare window gets the same SDL hint as the app.
    compileall.compile_dir(Path(classroom_dice.__file__).parent, quiet=1)
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    if sys.platform == "linux":
        os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
    os.environ.pop("CLASSROOM_DICE_HOME", None)
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    for name in sys.argv[1:] or PARTS:
        with tempfile.TemporaryDirectory() as folder:
            # Not CLASSROOM_DICE_HOME, so that finding the account's folder is part of the start.
            os.environ["XDG_DATA_HOME"] = folder
            PARTS[name]()


if __name__ == "__main__":
    main()
