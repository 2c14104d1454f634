"""The real mixer in the real sound process. SDL's disk driver records it, and stalls on an unread FIFO."""

import os
import subprocess
import sys
import time
import wave
from array import array
from pathlib import Path
from select import select

import pygame
import pytest
from teacher import until

from classroom_dice.storage.folders import ASSETS
from classroom_dice.ui.shell import sound, sound_process
from classroom_dice.ui.shell.sound import Speaker

SOUNDS = sorted(file.stem for file in ASSETS.glob("sounds/*.wav"))
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs a FIFO, /proc or an unlocked recording")
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
# The real loop, which gets a key or a word from each line of its input, and answers after each frame.
APP = """
from classroom_dice import cli
from classroom_dice.ui.shell.app import App
import pygame
def draw(app, now, real=App.draw):
    real(app, now)
    print(app.session.flow.beat.state.players[0].name, flush=True)
    word = input()
    if word == "quit":
        pygame.event.post(pygame.Event(pygame.QUIT))
    elif word == "mute":
        app.session.change(sound=False)
    elif word:
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.key.key_code(word), mod=0))
App.draw = draw
raise SystemExit(cli.main(["--windowed", "800x600", "--players", "Ana"]))
"""


@pytest.fixture
def tape(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "tape"))
    return tmp_path / "tape"


@pytest.fixture
def new_speaker():
    speakers = []
    yield lambda: speakers.append(Speaker()) or speakers[-1]
    for speaker in speakers:
        speaker.close()


@pytest.fixture
def device():
    yield (device := sound_process.Device())
    device.obey("close")


def heard(tape):
    return tape.exists() and any(tape.read_bytes())


def playing():
    return sum(pygame.mixer.Channel(n).get_busy() for n in range(pygame.mixer.get_num_channels()))


def children(process):
    lists = Path(f"/proc/{process}/task").glob("*/children")
    return [int(child) for each in lists for child in each.read_text().split()]


def in_proc(process, name):
    try:
        return Path(f"/proc/{process}/{name}").read_text()
    except OSError:
        return ""


def has_ended(process):
    return not in_proc(process, "cmdline")


def is_stalled(process):
    return in_proc(process, "wchan") in ("wait_for_partner", "fifo_open", "pipe_wait")


def recording(name):
    with wave.open(str(ASSETS / "sounds" / f"{name}.wav")) as file:
        return array("h", file.readframes(file.getnframes())), file.getframerate()


@pytest.mark.parametrize("name", SOUNDS)
def test_sounds_are_short_soft_and_free_of_clicks(name):
    samples, rate = recording(name)
    assert 0.05 < len(samples) / rate < min(1.5, sound.LEAST_QUIET)
    assert 0.1 < max(map(abs, samples)) / 32768 < 0.5
    assert abs(samples[0]) < 50 and abs(samples[-1]) < 50


def test_a_match_asks_for_every_sound_and_for_none_that_is_missing(start, monkeypatch):
    """A name with no file would end the sound process, and nothing on the screen would show it."""
    teacher, asked = start("boston", "rounds_to_win=1", players="ABC"), set()
    monkeypatch.setattr("classroom_dice.ui.shell.app.App.sound", lambda app, name: asked.add(name))
    teacher.finish_match()
    assert {"roll", "reveal", "win"} <= asked <= set(SOUNDS)


def test_the_roll_lasts_as_long_as_a_tumble():
    samples, rate = recording("roll")
    assert len(samples) / rate == pytest.approx(0.8, abs=0.05)


@pytest.mark.parametrize("name", SOUNDS)
def test_each_sound_plays_and_quick_presses_do_not_pile_up(device, name):
    for _ in range(4):
        device.obey(f"play {name} {time.monotonic() + 60}")
    assert playing() == 1


def test_a_late_sound_is_dropped(device):
    device.obey(f"play win {time.monotonic() - 1}")
    assert playing() == 0


@on_linux
def test_a_sound_reaches_the_device_which_closes_when_quiet_and_opens_again(tape, new_speaker, monkeypatch):
    def is_closed():
        size = tape.stat().st_size
        time.sleep(0.15)
        return tape.stat().st_size == size

    monkeypatch.setattr(sound, "LEAST_QUIET", 0.2)
    monkeypatch.setattr(sound, "_QUIET_PER_OPENING", 0)
    speaker = new_speaker()
    for _ in range(2):
        until(lambda: speaker.play("keep") or heard(tape))
        until(is_closed)
        tape.write_bytes(b"")
    assert not speaker.failed


def test_a_speaker_that_is_plugged_in_later_is_found(new_speaker, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    monkeypatch.setattr(sound, "TRY_AGAIN_AFTER", 0.1)
    speaker = new_speaker()
    until(lambda: speaker.failed)
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    until(lambda: speaker.play("keep") or not speaker.failed)


def test_a_process_that_cannot_start_means_silence(new_speaker, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "pulled-out"))
    speaker = new_speaker()
    until(lambda: speaker.play("roll") or speaker.failed)


def test_a_damaged_file_ends_the_process_without_a_word(tmp_path):
    (tmp_path / "sounds").mkdir()
    (tmp_path / "sounds" / "roll.wav").write_bytes(b"not a sound")
    done = served(f"ASSETS = type(it.ASSETS)({str(tmp_path)!r})")
    assert (done.returncode, done.stdout, done.stderr) == (1, b"", b"")


@pytest.mark.skipif(sys.platform != "win32", reason="Linux has the test with the real mixer")
def test_windows_ends_a_stuck_process_with_the_app():
    code = "from classroom_dice.app.platform.lifeline import *; end_with(int(input())); print(flush=True)"
    stuck = f"{code}; ctypes.PyDLL('kernel32').Sleep(30_000)"
    pipes = PIPES | {"stderr": subprocess.PIPE}
    with (
        subprocess.Popen([sys.executable, "-c", "input()"], **pipes) as app,
        subprocess.Popen([sys.executable, "-c", stuck], **pipes) as child,
    ):
        print(app.pid, file=child.stdin, flush=True)
        assert child.stdout.readline() and child.poll() is None
        app.kill()
        child.wait(10)


def served(change):
    code = f"from classroom_dice.ui.shell import sound_process as it; it.{change}; it.serve({os.getpid()})"
    return subprocess.run([sys.executable, "-c", code], input=b"open\n", capture_output=True, timeout=30)


@on_linux
def test_a_device_that_never_answers_is_given_up(tape):
    os.mkfifo(tape)
    done = served("PATIENCE = 0.1")
    assert (done.returncode, done.stdout) == (1, b"") and b"Timeout" in done.stderr


@on_linux
def test_nothing_piles_up_while_the_device_is_stalled(tape, new_speaker):
    os.mkfifo(tape)
    speaker = new_speaker()
    until(lambda: any(map(is_stalled, children(os.getpid()))))
    for _ in range(10_000):  # more than a pipe holds
        speaker.play("win")
    time.sleep(sound_process.TOO_LATE)
    with tape.open("rb") as device:
        assert device.read(40_000) == bytes(40_000)


@on_linux
@pytest.mark.parametrize("ending", ["quit", "kill", "mute"])
def test_a_stalled_mixer_holds_up_no_frame_and_ends_with_the_app(tape, ending):
    def frame(word=""):
        print(word, file=app.stdin, flush=True)
        assert select([app.stdout], [], [], 10)[0], "the app has frozen"
        assert app.stdout.readline() == "Ana\n"

    os.mkfifo(tape)
    with subprocess.Popen([sys.executable, "-c", APP], **PIPES) as app:
        try:
            assert app.stdout.readline() == "Ana\n"
            assert not children(app.pid), "sound began before the first frame"
            [mixer] = until(lambda: frame() or list(filter(is_stalled, children(app.pid))))
            for _ in range(10):
                frame("space")
            assert is_stalled(mixer)
            if ending == "quit":
                app.communicate("quit\n\n", timeout=10)
                assert app.returncode == 0
            elif ending == "kill":
                app.kill()
            else:
                frame("mute")
                frame()
            until(lambda: has_ended(mixer), sound_process.PATIENCE / 4)
        finally:
            app.kill()


@on_linux
def test_there_is_no_sound_process_while_muted(start):
    start("threes", sound=False)
    with subprocess.Popen([sys.executable, "-c", APP], **PIPES) as app:
        for _ in range(10):
            print("space", file=app.stdin, flush=True)
            assert app.stdout.readline()
        found = children(app.pid)
        app.kill()
    assert not found
