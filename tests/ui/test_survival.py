"""Failing disks, damaged files and lost devices end in a plain message and a working app."""

import errno
import os
import shutil
from pathlib import Path

import pygame
import pytest

from classroom_dice.app import replay
from classroom_dice.lesson.classes import Pupil
from classroom_dice.ui.screens.common.dialogs import Dialog
from classroom_dice.ui.shell import launch

SAMPLES = Path(__file__).parent.parent / "formats" / "1"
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
        while isinstance(teacher.screen, Dialog):
            said += teacher.screen.paragraphs if type(teacher.screen) is Dialog else []
            teacher.press("space")
    return said


def is_saved(teacher):
    progress, _ = teacher.session.matches.open(teacher.session.file.path)
    return progress.log.events == teacher.flow.log.events


def refuse_writes(patch, code):
    """File permissions would not stop root."""

    def refuse(*arguments, **options):
        raise OSError(code, os.strerror(code))

    def read_only(path, mode="r", *arguments, real=Path.open, **options):
        return real(path, mode, *arguments, **options) if mode in ("r", "rb") else refuse()

    patch.setattr(Path, "open", read_only)
    for name in ("mkdir", "touch", "replace", "unlink"):
        patch.setattr(Path, name, refuse)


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
    assert [told in each for each in said] == [True]
    assert data in [each.read_bytes() for each in home.rglob(path.name)]
    assert is_saved(teacher)


@pytest.mark.parametrize("code", [errno.EROFS, errno.EACCES, errno.ENOSPC])
def test_a_folder_that_takes_no_writes_is_said_once_and_play_goes_on(start, home, monkeypatch, code):
    shutil.copytree(SAMPLES, home)
    refuse_writes(monkeypatch, code)
    teacher = start("boston", "keep=all", "rounds_to_win=1", players=["Ana", "Ben"])
    [said] = messages(teacher, "space", "w", "o", "9", "enter", "escape", "escape")
    assert said.startswith("You can play on") and os.strerror(code) in said
    teacher.finish_match()


def test_what_the_teacher_asks_to_write_is_refused_plainly(start, monkeypatch):
    teacher = start("boston")
    teacher.press("space", "t")
    refuse_writes(monkeypatch, errno.ENOSPC)
    teacher.click("Save as my game")
    teacher.type("Mine")
    assert "Can't save the game" in messages(teacher, "enter")[0]
    teacher.press("escape")
    teacher.click("Results", "Export")
    assert "Can't export the match: No space left" in teacher.words


def test_a_disk_that_fills_a_second_time_is_said_again(start, monkeypatch):
    teacher = start("boston")
    for _ in range(2):
        with monkeypatch.context() as disk:
            refuse_writes(disk, errno.ENOSPC)
            assert len(messages(teacher, "space", "space")) == 1
        assert messages(teacher, "space") == [] and is_saved(teacher)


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
    assert messages(teacher, "t", "page up", "escape", "space") == []
    assert is_saved(teacher)


def test_with_no_audio_device_the_match_goes_on_in_silence(start, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-device")
    teacher = start("threes", "rounds=1")
    teacher.app.speaker.start()
    teacher.app.speaker._loader.join()
    teacher.finish_match()
    teacher.press("t")
    teacher.click("Screen")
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


def test_a_display_that_is_lost_for_a_moment_is_painted_again(start):
    teacher = start("boston")
    window = teacher.app.stack.window = Flaky(teacher.app.stack.window)
    window.lost = ("flip",)
    teacher.press("space")
    teacher.picture()
    window.lost = ()
    teacher.picture()
    assert window.flips == 1 and teacher.screen is teacher.app.class_view


def test_a_display_that_is_lost_for_good_ends_in_a_message_and_loses_nothing(start, monkeypatch):
    teacher = start("boston")
    teacher.press("space")
    faces = teacher.faces
    with monkeypatch.context() as lost:
        lost.setattr(teacher.app.stack, "window", window := Flaky(teacher.app.stack.window))
        window.lost = ("flip", "get_surface")
        lost.setattr(launch, "open_app", lambda *arguments: teacher.app)
        lost.setattr(launch.gc, "freeze", lambda: None)
        for name in ("quit", "message_box"):
            lost.setattr(pygame.display, name, lambda *arguments: None)
        teacher.app.stack.expose()
        with pytest.raises(launch.NoDisplay, match="Saved matches are untouched"):
            launch.run(launch.Launch())
    later = start()
    later.press("space")
    assert later.faces == faces


def test_a_long_match_that_was_read_ahead_does_not_bring_deleted_names_back(start, home, monkeypatch):
    monkeypatch.setattr(replay, "_LONG", -1)
    first = start("boston", players=["Quillon", "Zephyrine"])
    first.session.roster.add("Year 2", [Pupil("Quillon"), Pupil("Zephyrine")])
    first.press("space")
    teacher = start()
    teacher.wait()
    teacher.click("New match")
    teacher.press("t")
    teacher.click("Class", "Delete this class", "Delete", "Results", "Reopen")
    teacher.app.session.jobs.run_for(None)
    teacher.picture()
    assert teacher.flow.log.names == ("Pupil 1", "Pupil 2")


def test_a_missed_sum_of_ten_dice_can_be_practised(start):
    teacher = start("roller", "dice=10")
    teacher.press("space")
    asked = teacher.sum
    teacher.press("1", "enter", "space", "t")
    teacher.click("Results", "Questions", "Practise these")
    teacher.press("space")
    assert (teacher.session.game.id, teacher.sum) == ("practice", asked)


def test_a_long_match_is_saved_as_the_last_one_as_soon_as_it_has_opened(start, monkeypatch):
    monkeypatch.setattr(replay, "_LONG", -1)
    start("threes").press("space")
    teacher = start("boston")
    teacher.press("t")
    teacher.click("Results", "Reopen")
    teacher.app.session.jobs.run_for(None)
    teacher.picture()
    assert start().session.settings.game.id == "threes"
