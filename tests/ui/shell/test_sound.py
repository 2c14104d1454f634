import threading
import wave
from array import array

import pygame.mixer
import pytest

from classroom_dice.storage.folders import ASSETS
from classroom_dice.ui.shell import sound
from classroom_dice.ui.shell.sound import SOUNDS, Speaker


@pytest.fixture(autouse=True)
def closed_mixer():
    finish_loading()
    pygame.mixer.quit()
    yield
    finish_loading()
    pygame.mixer.quit()


def finish_loading():
    for thread in threading.enumerate():
        if thread.name == "speaker":
            thread.join(10)


def started():
    speaker = Speaker()
    speaker.start()
    finish_loading()
    return speaker


def playing():
    return sum(pygame.mixer.Channel(n).get_busy() for n in range(pygame.mixer.get_num_channels()))


def recording(name):
    with wave.open(str(ASSETS / "sounds" / f"{name}.wav")) as file:
        return array("h", file.readframes(file.getnframes())), file.getframerate()


@pytest.mark.parametrize("name", SOUNDS)
def test_sounds_are_short_soft_and_free_of_clicks(name):
    samples, rate = recording(name)
    assert 0.05 < len(samples) / rate < 1.5
    assert 0.1 < max(map(abs, samples)) / 32768 < 0.5
    assert abs(samples[0]) < 50 and abs(samples[-1]) < 50


def test_the_roll_lasts_as_long_as_a_tumble():
    samples, rate = recording("roll")
    assert len(samples) / rate == pytest.approx(0.8, abs=0.05)


def test_every_sound_file_can_be_played(monkeypatch):
    played = []

    class Recorded(pygame.mixer.Sound):
        def play(self):
            played.append(self)

    monkeypatch.setattr(pygame.mixer, "Sound", Recorded)
    speaker = started()
    for file in (ASSETS / "sounds").glob("*.wav"):
        speaker.play(file.stem)
    assert len(set(played)) == len(SOUNDS)


def test_quick_presses_do_not_pile_up():
    speaker = started()
    for _ in range(4):
        speaker.play("win")
    assert playing() == 1


def test_silent_with_no_device(monkeypatch):
    crashes = []
    monkeypatch.setattr(threading, "excepthook", crashes.append)
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    started().play("roll")
    assert not pygame.mixer.get_init()
    assert not crashes


def test_silent_with_damaged_files(monkeypatch, tmp_path):
    crashes = []
    monkeypatch.setattr(threading, "excepthook", crashes.append)
    monkeypatch.setattr(sound, "ASSETS", tmp_path)
    (tmp_path / "sounds").mkdir()
    (tmp_path / "sounds" / "roll.wav").write_bytes(b"not a sound")
    started().play("roll")
    assert playing() == 0
    assert not crashes


def test_silent_when_the_mixer_closes():
    speaker = started()
    pygame.mixer.quit()
    speaker.play("roll")


def test_a_stalled_device_holds_up_nothing(monkeypatch):
    released, waits = threading.Event(), []
    monkeypatch.setattr(pygame.mixer, "init", lambda: waits.append(released.wait(5)))
    speaker = Speaker()
    speaker.start()
    speaker.start()
    speaker.play("roll")
    released.set()
    finish_loading()
    assert waits == [True]
