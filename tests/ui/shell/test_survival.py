"""Failing disks, damaged files and lost devices end in a plain message and a working app."""

import os
import shutil
from pathlib import Path

import pygame
import pytest
from failing_disk import DENIED, FULL, READ_ONLY

from classroom_dice.app import replay
from classroom_dice.lesson.pupils.classes import Pupil
from classroom_dice.ui.shell import display, launch

SAMPLES = Path(__file__).parents[2] / "formats" / "1"
DAMAGE = {
    "emptied": lambda data: b"",
    "cut short": lambda data: data[:30],
    "zeroed": lambda data: bytes(len(data)),
    "garbled": lambda data: data[:20] + b'\xff\0"{' + data[24:],
}


def messages(teacher, *keys):
    """Presses the keys, and returns what the app had to say on the way."""
    said = []
    for key in (None, *keys):
        if key:
            teacher.press(key)
        teacher.wait()
        while teacher.find("choice-0"):
            title, *lines = teacher.texts()
            said += [" ".join(lines)] if title == "Just so you know" else []
            teacher.press("space")
    return said


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize(
    ("pattern", "told"),
    [
        ("settings.json", "The settings file is damaged"),
        ("matches/000008-*", "A saved match is damaged"),
        ("games/*", "Can't use the game file"),
        ("classes/*", "A saved class is damaged"),
        ("results/*", "A file of entered results is damaged"),
    ],
)
def test_a_damaged_file_is_said_once_and_kept(start, home, pattern, told, damage):
    shutil.copytree(SAMPLES, home)
    [path] = home.glob(pattern)
    path.write_bytes(data := DAMAGE[damage](path.read_bytes()))
    said = messages(start())
    teacher = start("boston", players=["Foxes", "Owls"])
    said += messages(teacher, "t", "page down", "page down", "escape", "o", "escape", "space")
    starts_that_meet_it = 2 if pattern == "games/*" else 1  # It stays where its author can mend it.
    assert [each.count(told) for each in said] == [1] * starts_that_meet_it
    assert data in [each.read_bytes() for each in home.rglob(path.name)]
    assert teacher.would_carry_on


@pytest.mark.parametrize("code", [READ_ONLY, DENIED, FULL])
def test_a_folder_that_takes_no_writes_is_said_once_and_play_goes_on(start, home, disk, code):
    shutil.copytree(SAMPLES, home)
    disk.fault = code
    teacher = start("boston", "keep=all", "rounds_to_win=1", players=["Ana", "Ben"])
    [said] = messages(teacher, "space", "w", "o", "9", "enter", "escape", "escape")
    assert said.startswith("You can play on") and os.strerror(code) in said
    teacher.finish_match()


def test_what_the_teacher_asks_to_write_is_refused_plainly(start, disk):
    teacher = start("boston")
    teacher.press("space", "t")
    disk.fault = FULL
    teacher.click("rules", "Save as my game")
    teacher.type("Mine")
    assert "Can't save the game" in messages(teacher, "enter")[0]
    teacher.press("escape")
    teacher.click("Results", "Export")
    assert "Can't export the match: No space left" in teacher.words


def test_a_disk_that_fills_a_second_time_is_said_again(start, disk):
    teacher = start("boston")
    for _ in range(2):
        disk.fault = FULL
        assert len(messages(teacher, "space", "space")) == 1
        disk.fault = None
        assert messages(teacher, "space") == [] and teacher.would_carry_on


def test_a_folder_that_cannot_be_made_is_said_once(start, home):
    home.write_text("a file is in the way")
    teacher = start("threes", "rounds=1")
    [said] = messages(teacher, "space", "t", "page up", "escape", "o", "escape")
    assert said.startswith("You can play on")
    teacher.finish_match()


def test_a_folder_that_is_removed_mid_match_is_made_again_with_the_whole_match(start, home):
    teacher = start("threes")
    teacher.press("space", "space", "space")
    shutil.rmtree(home)
    assert messages(teacher, "t", "page up", "escape", "space", "space") == []
    assert teacher.would_carry_on


def test_with_no_audio_device_the_match_goes_on_in_silence(start, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-device")
    teacher = start("threes", "rounds=1")
    teacher.wait_for_speaker()
    teacher.finish_match()
    teacher.press("t")
    teacher.click("Settings")
    assert "No speaker was found" in teacher.words


class Flaky:
    """A window whose display can be taken away."""

    def __init__(self, window):
        self._window, self.lost, self.flips = window, (), 0

    def __getattr__(self, name):
        if name in self.lost:
            raise pygame.error("Window surface is invalid")
        self.flips += name == "flip"
        return getattr(self._window, name)


@pytest.fixture
def flaky(monkeypatch):
    """The windows that the app has opened."""
    windows, open_window = [], display.open_window

    def opened(*arguments):
        windows.append(Flaky(open_window(*arguments)))
        return windows[-1]

    monkeypatch.setattr(display, "open_window", opened)
    return windows


def test_a_display_that_is_lost_for_a_moment_is_painted_again(start, flaky):
    teacher = start("boston")
    [window] = flaky
    window.lost, window.flips = ("flip",), 0
    teacher.press("space")
    teacher.picture()
    window.lost = ()
    teacher.picture()
    assert window.flips == 1 and teacher.on_class_view


def test_a_display_that_is_lost_for_good_ends_in_a_message_and_loses_nothing(start, flaky, monkeypatch):
    teacher = start("boston")
    teacher.press("space")
    faces = teacher.faces

    def lose_the_display():
        flaky[-1].lost = ("flip", "get_surface")
        return [pygame.Event(pygame.WINDOWEXPOSED)]

    with monkeypatch.context() as lost:
        lost.setattr(pygame.event, "get", lose_the_display)
        lost.setattr(launch.gc, "freeze", lambda: None)
        lost.setattr(pygame.display, "message_box", lambda *arguments: None)
        with pytest.raises(launch.NoDisplay, match="Saved matches are untouched"):
            launch.run(launch.Launch(windowed=(800, 600)))
    later = start()
    later.press("space")
    assert later.faces == faces


def test_no_window_outlives_the_display(monkeypatch):
    """As garbage, it would now and then destroy a later window that SDL had put at the same address."""
    monkeypatch.setattr(launch, "_loop", (ended := []).append)
    launch.run(launch.Launch(windowed=(800, 600)))
    assert "Destroyed" in repr(ended[0].stack.window)


def test_a_long_match_that_was_read_ahead_does_not_bring_deleted_names_back(start, home, monkeypatch):
    monkeypatch.setattr(replay, "_LONG", -1)
    first = start("boston", players=["Quillon", "Zephyrine"], pupils=[Pupil("Quillon"), Pupil("Zephyrine")])
    first.press("space")
    teacher = start()
    teacher.wait()
    teacher.click("New match")
    teacher.press("t")
    teacher.click("Class", "Delete this class", "Delete", "Results", "Reopen")
    teacher.let_work_finish()
    assert teacher.saved().log.names == ("Pupil 1", "Pupil 2") and {"Pupil 1", "Pupil 2"} <= set(
        teacher.texts()
    )


def test_a_missed_sum_of_ten_dice_can_be_practised(start):
    teacher = start("roller", "dice=10")
    teacher.press("space")
    asked = teacher.sum
    teacher.press("1", "enter", "space", "t")
    teacher.click("Results", "Recap", "Practise these")
    teacher.press("space")
    assert (teacher.saved().game.id, teacher.sum) == ("practice", asked)


def test_a_long_match_is_saved_as_the_last_one_as_soon_as_it_has_opened(start, monkeypatch):
    monkeypatch.setattr(replay, "_LONG", -1)
    start("threes").press("space")
    teacher = start("boston")
    teacher.press("t")
    teacher.click("Results", "Reopen")
    teacher.let_work_finish()
    assert start().settings.game.id == "threes"
