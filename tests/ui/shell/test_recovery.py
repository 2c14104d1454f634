"""Nothing is lost: starting again, failing disks and unexpected errors."""

import errno
import os
import re
import subprocess
import sys

import pytest

from classroom_dice.lesson.flow import prompts


@pytest.mark.parametrize("game", ["boston", "threes-colours"])
def test_after_any_press_a_new_start_goes_on_from_the_same_screen(start, game):
    teacher = start(game)
    for _ in range(24):
        teacher.press("space")
        if teacher.next_label.startswith("Keep") and game != "boston":
            continue  # A suggestion is not a move yet.
        while re.search("Step [2-9]", teacher.words):  # A method opens on its first step.
            teacher.press("left")
        shown = teacher.words, teacher.faces
        teacher = start()
        assert "Carry on with the last match?" in teacher.texts()
        teacher.press("page down")
        assert (teacher.words, teacher.faces) == shown
        while teacher.next_label == "Next step":
            teacher.press("space")


def test_a_clicker_can_decline_to_carry_on(start):
    start("threes", players=["Ana", "Ben"]).press("space")
    teacher = start()
    teacher.press("page up", "page down")
    assert teacher.prompt == "Ana, roll 5 dice" and not any(teacher.faces)
    assert len(teacher.match_files) == 1


def test_a_finished_match_is_not_offered(start):
    start("threes", "rounds=1").finish_match()
    assert start().prompt == "Foxes, roll 5 dice"


def test_the_roller_carries_on_without_asking(start):
    teacher = start("roller")
    teacher.press("+", "space")
    assert start().faces == teacher.faces


def test_a_damaged_match_is_set_aside_with_a_message(start, home):
    start("boston").press("space")
    [path] = (home / "matches").iterdir()
    path.write_bytes(b"\xff nonsense\n")
    teacher = start()
    assert "damaged" in teacher.words
    teacher.press("space", "space")
    assert all(teacher.faces)
    assert (home / "set-aside" / path.name).read_bytes() == b"\xff nonsense\n"


def test_a_bad_game_file_does_not_stop_the_panel(start, home):
    (home / "games").mkdir(parents=True)
    (home / "games" / "bad.toml").write_text("dise = 4")
    teacher = start()
    teacher.press("t")
    assert "Did you mean 'dice'?" in teacher.words
    teacher.press("space")
    assert "Teacher panel" in teacher.texts()


def test_a_full_disk_is_said_once_and_saving_resumes(start, monkeypatch):
    def full(handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    teacher = start("threes", "rounds=1")
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        teacher.press("space")
        assert "No space left" in teacher.words
        for _ in range(6):
            teacher.press("space")
            assert teacher.on_class_view
    teacher.press("space")
    assert teacher.would_carry_on


def test_an_unexpected_error_leaves_a_log_and_a_message(start, home, monkeypatch):
    teacher = start("boston")
    teacher.expects_trouble = True
    with monkeypatch.context() as bug:
        bug.setattr(prompts, "prompt", lambda beat: 1 / 0)
        teacher.press("space")
    assert "something went wrong" in teacher.words
    assert "ZeroDivisionError" in (home / "errors.log").read_text()
    teacher.press("space")
    assert all(teacher.faces) and teacher.running


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_is_one_line():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    done = subprocess.run(
        [sys.executable, "-m", "classroom_dice"], env=env, capture_output=True, text=True, timeout=30
    )
    assert done.returncode == 2
    assert done.stderr.startswith("classroom-dice: There is no display") and done.stderr.count("\n") == 1
