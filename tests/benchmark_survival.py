"""Kills, a heavily used data folder and a long day. It needs Linux; the kills and the day need no display."""

import gc
import hashlib
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from datetime import date, timedelta
from itertools import combinations_with_replacement, islice, product
from pathlib import Path
from random import Random
from unittest.mock import patch

import pygame
from failing_disk import stored_bytes
from teacher import Teacher, key_event

from classroom_dice.app.session import Session
from classroom_dice.engine.core.expressions import PLUS, TIMES, Operation
from classroom_dice.engine.core.slow import finished
from classroom_dice.engine.matches.log import Log
from classroom_dice.engine.modes.in_turns import TurnEnded
from classroom_dice.lesson.beats.progress import Position, Progress
from classroom_dice.lesson.practice.keys import in_a_grid, pair
from classroom_dice.lesson.practice.record import MOST_OTHERS, Note
from classroom_dice.lesson.pupils.classes import Pupil
from classroom_dice.lesson.pupils.seats import Seat
from classroom_dice.lesson.questions.facts import Fact, Form
from classroom_dice.storage.games.store import preset, preset_ids, with_settings
from classroom_dice.storage.matches.store import Matches
from classroom_dice.storage.matches.weeks import monday_of
from classroom_dice.storage.practice.record_file import RecordFile
from classroom_dice.storage.settings import SettingsFile
from classroom_dice.ui.shell import launch
from classroom_dice.ui.shell.app import App

KILLS, TURNS, MATCHES = 200, 10_000, 2000
SCREENFUL = 10  # matches in the folder that counts as new, so that Results has as many rows to show
CLASSES, YEARS, TERM_WEEKS = 10, 10, 39
LESSONS, PRESSES = 7, 1000
FULL_HD = (1920, 1080)


def child(call):
    """Runs a function of this file in a process of its own."""
    code = f"import benchmark_survival; benchmark_survival.{call}"
    env = os.environ | dict.fromkeys(("SDL_VIDEODRIVER", "SDL_AUDIODRIVER"), "dummy")
    return subprocess.Popen(
        [sys.executable, "-u", "-c", code],
        cwd=Path(__file__).parent,
        env=env | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"},
        stdout=subprocess.PIPE,
        text=True,
    )


def using(folder):
    return patch.dict(os.environ, CLASSROOM_DICE_HOME=str(folder))


def fingerprint(progress):
    log = progress.log
    everything = repr((log.events, log.cursor, progress.position, progress.replies))
    everything = everything.replace("OpenOperation", "Operation")  # With no letters in them, they are equal.
    return f"{log.seed} {hashlib.sha256(everything.encode()).hexdigest()}"


def victim(seed):
    """The real loop under a hail of presses. It says what it is about to save, and what is finished."""
    random, save, draw, handle = Random(seed), Session.save, App.draw, App.handle

    def say(word, session):
        if not session.unstarted:
            os.write(1, f"{word} {fingerprint(session.flow.progress)}\n".encode())

    def draw_and_press(app, now):
        draw(app, now)
        for key in random.choices(["page down", "page up", "3"], [12, 2, 1], k=30):
            pygame.event.post(key_event(key))

    Session.save = lambda session: (say("saving", session), save(session))
    App.handle = lambda app, event, now: (handle(app, event, now), say("finished", app.session))
    App.draw = draw_and_press
    print("starting")
    game = preset(random.choice(preset_ids())) if random.random() < 0.3 else None  # or else it carries on
    launch.run(launch.Launch(game, windowed=(800, 600)))


def killed(seed):
    """What the app said before it was killed."""
    with child(f"victim({seed})") as process:
        process.stdout.readline()
        time.sleep(Random(seed).uniform(0, 0.4))
        assert process.poll() is None, "the app stopped by itself"
        process.kill()
        return [line.split() for line in process.stdout]


def stored(matches, seeds):
    """The fingerprint of the newest file of each of these matches."""
    found = {}
    for path in matches.paths():
        if seeds <= found.keys():
            break
        found.setdefault(*fingerprint(matches.open(path)[0]).split())
    return {seed: found.get(seed) for seed in seeds}


def kills(report, times=KILLS):
    known, complaints, actions, lost, mid_save = {}, [], 0, 0, 0
    with tempfile.TemporaryDirectory() as folder, using(folder):
        matches = Matches(Path(folder), complaints.append)
        for number in range(times):
            said, allowed = killed(number), {}
            for word, seed, state in said:
                so_far = allowed.get(seed, {known.get(seed)})
                allowed[seed] = {state} if word == "finished" else so_far | {state}
            known |= stored(matches, allowed.keys())
            lost += any(known[seed] not in states for seed, states in allowed.items())
            actions += sum(word == "finished" for word, *_ in said)
            mid_save += bool(said) and said[-1][0] == "saving"
            SettingsFile(Path(folder), complaints.append).load()
        lost += sum(known[seed] != state for seed, state in stored(matches, known.keys()).items())
        lost += len(complaints) + len([*Path(folder).glob("set-aside/*"), *Path(folder).glob("errors.log")])
    figure = f"{lost} lost; {actions:,} presses; {mid_save} kills mid-press"
    report(f"Finished actions after {times} kills", figure, "none lost", actions and not lost)


def played(turns, names=("Foxes", "Owls")):
    game = with_settings(preset("boston"), ["match=total", "rounds=none"])
    log = Log(game.rules, names, 1)
    while turns:
        before = len(log.outcomes)
        log.play(log.next_event())
        turns -= any(isinstance(outcome, TurnEnded) for outcome in log.outcomes[before:])
    return Progress(game, log, Position(len(log.outcomes)))


def fill(folder, count, turns):
    """The last match is saved a move at a time, as play would leave it."""
    matches, short, whole = Matches(folder, print), played(20), played(turns)
    with patch.object(os, "fsync"):
        for _ in range(count - 1):
            matches.new().save(short)
        file, last = matches.new(), played(0)
        for event in whole.log.events:
            last.log.play(event)
            last.position = Position(len(last.log.outcomes))
            file.save(last)


def seconds(work, *arguments):
    began = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - began


def press(teacher):
    teacher.press("page down")
    teacher.app.draw(teacher.now)


def carry_on(teacher):
    teacher.press("page down")
    while teacher.screen is not teacher.app.class_view:
        teacher.app.session.jobs.run_for(launch.FRAME)
        teacher.app.draw(teacher.now)
    teacher.app.draw(teacher.now)


def open_results(teacher):
    teacher.press("t")
    teacher.app.draw(teacher.now)
    taken = seconds(lambda: (teacher.click("tab-results"), teacher.app.draw(teacher.now)))
    teacher.press("escape")
    return taken


def by_turns(measure, both, times):
    """Medians for the new and the used, taken alternately so that both meet the same load."""
    return map(statistics.median, zip(*([*map(measure, both)] for _ in range(times)), strict=True))


def compared(report, what, use, new, used):
    figure = f"{used * 1000:.1f} ms; new {new * 1000:.1f} ms; {used / new:.2f} times"
    report(f"{what}, {use}", figure, "2 times", used <= 2 * new)


def heavy_use(report):
    from benchmark import APP, REPORT, first_frame

    def start(folder):
        with using(folder):
            return first_frame(APP.format(REPORT))

    with tempfile.TemporaryDirectory() as top:
        empty, new, used = (Path(top, name) for name in ("empty", "new", "used"))
        fill(new, SCREENFUL, 2)
        fill(used, MATCHES, TURNS)
        finished(Session(used).weeks.shelve())  # as the app would have done along the way
        use = f"{TURNS:,} turns and {MATCHES:,} matches"
        compared(report, "First frame", use, *by_turns(start, (empty, used), 15))
        teachers = []
        for folder in (new, used):
            with using(folder):
                teachers.append(Teacher(size=FULL_HD))
            waited = seconds(carry_on, teachers[-1])
        report(f"Carrying on with the match of {TURNS:,} turns", f"{waited:.2f} s", "", True)
        compared(report, "A press", use, *by_turns(lambda teacher: seconds(press, teacher), teachers, 300))
        compared(report, "Results", use, *by_turns(open_results, teachers, 30))
        for teacher in teachers:
            teacher.leave()


def school_years(folder, classes, weeks):
    """Each class plays twice a school day, and has met every fact. No match is on a shelf yet."""
    session, random = Session(folder), Random(1)
    monday, files = monday_of(date.today()), []
    facts = [pair(sign, *numbers) for sign in (PLUS, TIMES) for numbers in product(range(1, 13), repeat=2)]
    threes = combinations_with_replacement(range(1, 11), 3)
    facts += [Fact(Form.SUM, sum(each), Operation(PLUS, each)) for each in islice(threes, MOST_OTHERS)]
    for number in range(classes):
        session.roster.add(f"Class {number}", [Pupil(f"Pupil{each}x", "Example") for each in range(30)])
        session.save()
        class_id, match = session.settings.class_id, played(20)
        match.class_id = class_id
        (file := session.matches.new()).save(match)
        files.append(file.path.read_text().replace(file.started.isoformat(), "WHEN"))
        file.path.unlink()
        record = RecordFile(folder, print, class_id)
        record.waiting += [
            Note(fact, monday.toordinal(), not in_a_grid(fact) or random.random() < 0.2) for fact in facts
        ]
        record.save()
    mondays = [monday - timedelta(weeks=week // TERM_WEEKS * 52 + week % TERM_WEEKS) for week in range(weeks)]
    for number, (first, day, hour, text) in enumerate(product(mondays[::-1], range(5), (9, 13), files), 1):
        when = f"{first + timedelta(day)}T{hour:02}:00:00"
        (folder / "matches" / f"{number:06}-abcdef.jsonl").write_text(text.replace("WHEN", when))
    return session


def processor_seconds(work):
    began = time.process_time()
    work()
    return time.process_time() - began


def ten_years(report):
    """By the processor's time, which other programs hardly disturb."""
    from benchmark import APP, REPORT, python

    def start(folder):
        with using(folder):
            return float(python(APP.format(REPORT.replace("time.time", "time.process_time")))[-1])

    def first_opening(folder):
        """In an app that has just started, and has had a few idle frames."""
        with using(folder):
            teacher = Teacher("boston", size=FULL_HD)
            teacher.wait()
            teacher.press("t")
            teacher.app.draw(teacher.now)
            gc.collect()
            taken = processor_seconds(lambda: (teacher.click("tab-results"), teacher.app.draw(teacher.now)))
            assert "Export" in teacher.texts() and bool(teacher.texts("tricky")) == (folder == used)
            teacher.leave()
        return taken

    with tempfile.TemporaryDirectory() as top:
        empty, new, used = (Path(top, name) for name in ("empty", "new", "used"))
        fill(new, SCREENFUL, 2)
        session = school_years(used, CLASSES, YEARS * TERM_WEEKS)
        use = f"{CLASSES} classes and {len(session.matches.paths()):,} matches"
        compared(report, "First frame, before any is shelved", use, *by_turns(start, (empty, used), 9))
        taken = processor_seconds(lambda: finished(session.weeks.shelve()))
        report("Shelving them all, once, between frames", f"{taken:.1f} s", "", True)
        compared(report, "First frame", use, *by_turns(start, (empty, used), 9))
        compared(report, "Results", use, *by_turns(first_opening, (new, used), 15))


def deleting(report):
    """Matches as the app saves them now, and then with every name spelt out, as format 1 had them."""
    pupils = [Pupil(f"Pupil{number}x", "Example") for number in range(30)]
    for kind, by_id in (("that refer to it", True), ("that spell its names", False)):
        with tempfile.TemporaryDirectory() as folder, using(folder):
            teacher = Teacher("boston", pupils=pupils, size=FULL_HD)
            names, roster = teacher.classes[0].names(), teacher.session.roster
            match = played(30, names.values())
            match.seats = tuple(Seat(name, id * by_id) for id, name in names.items())
            with patch.object(os, "fsync"):
                for _ in range(MATCHES):
                    teacher.session.matches.new().save(match)
            teacher.press("t")
            teacher.click("Class", "Delete this class")
            teacher.app.draw(teacher.now)
            gc.freeze()  # as the app does once it has started
            frames = [seconds(teacher.click, "Delete") + seconds(teacher.app.draw, teacher.now)]
            while roster.register.leavers:
                frames.append(
                    seconds(roster.forget_for, launch.FRAME / 2) + seconds(teacher.app.draw, teacher.now)
                )
            teacher.leave()
            assert b"Pupil7x" not in stored_bytes(Path(folder))
        figure = f"{max(frames) * 1000:.0f} ms; {sum(frames):.1f} s of work in all"
        report(
            f"Deleting a class, {MATCHES:,} matches {kind}: longest frame",
            figure,
            "100 ms",
            max(frames) <= 0.1,
        )


def lesson(teacher, ids):
    for id in ids:
        teacher.session.start(preset(id))
        for _ in range(PRESSES // len(ids)):
            teacher.press("page down", wait=0.3)
            teacher.app.draw(teacher.now)  # part of the way through any tumble
            teacher.now += 2
            teacher.app.draw(teacher.now)
        for key in "ort":
            teacher.press(key)
            teacher.wait()
            teacher.app.draw(teacher.now)
            teacher.press("escape")


def school_day():
    teacher = Teacher(size=FULL_HD)
    for _ in range(LESSONS):
        lesson(teacher, preset_ids())
        gc.collect()
        peak, resident = re.findall(r"Vm(?:HWM|RSS):\s*(\d+)", Path("/proc/self/status").read_text())
        print(int(resident) / 1024, int(peak) / 1024, sys.getallocatedblocks())


def day(report):
    with tempfile.TemporaryDirectory() as folder, using(folder), child("school_day()") as process:
        memory, peaks, blocks = zip(*(map(float, line.split()) for line in process.stdout), strict=True)
    assert len(memory) == LESSONS
    figure = f"{' '.join(f'{each:.0f}' for each in memory)} MB; peak {peaks[-1]:.0f}"
    report(f"Memory after each of {LESSONS} lessons of every preset", figure, "150 MB", peaks[-1] < 150)
    # Resident memory wanders as pictures come and go, so a leak shows better in this count.
    growth = blocks[-1] / blocks[1] - 1
    report("Python's blocks, from the second lesson to the last", f"{growth:+.1%}", "5%", growth < 0.05)


def survival(report):
    for part in (kills, heavy_use, deleting, day):
        part(report)
