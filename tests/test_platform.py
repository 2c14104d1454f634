"""The standalone build, Windows and macOS, as far as they can be imitated on any system."""

import errno
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import platformdirs
import pygame
import pytest

from classroom_dice.cli import console, main
from classroom_dice.storage import folders
from classroom_dice.storage.class_lists import read_file
from classroom_dice.storage.class_lists.formats import sheet_reader
from classroom_dice.ui.shell import launch
from classroom_dice.ui.shell.window_stack import WindowStack
from classroom_dice.ui.toolkit import keys

WORKBOOK = Path(__file__).parent / "class_lists" / "moodle_gradebook.xlsx"


@pytest.fixture
def standalone(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)


@pytest.fixture
def stick(standalone, tmp_path, monkeypatch):
    """A standalone build's folder, on a computer where the teacher has an account."""
    (stick := tmp_path.resolve() / "stick").mkdir()
    monkeypatch.delenv(folders.HOME_VARIABLE)
    monkeypatch.setattr(sys, "executable", str(stick / "Classroom Dice"))
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: Path("account"))
    monkeypatch.setattr(platformdirs, "user_documents_path", lambda: Path("documents"))
    return stick


@pytest.fixture
def boxes(monkeypatch):
    shown = []
    monkeypatch.setattr(pygame.display, "message_box", lambda title, words, kind: shown.append(words))
    return shown


def failing(code):
    def fail(*_, **__):
        raise OSError(code, "Refused")

    return fail


@pytest.mark.parametrize("program", ["Classroom Dice.exe", "Dice.app/Contents/MacOS/Classroom Dice"])
def test_data_and_exports_stay_beside_the_program(stick, monkeypatch, program):
    monkeypatch.setattr(sys, "executable", str(stick / program))
    (data := stick / "data").mkdir()
    assert (folders.data_folder(), folders.export_folder()) == (data, data / "exports")
    assert list(data.iterdir()) == []


def test_with_no_data_folder_the_account_is_used(stick):
    assert folders.data_folder() == Path("account")
    assert folders.export_folder() == Path("documents", "Classroom Dice")


@pytest.mark.parametrize(
    ("code", "stays"), [(errno.EROFS, False), (errno.EACCES, False), (errno.ENOSPC, True)]
)
def test_a_locked_stick_is_passed_over_but_a_full_one_is_not(stick, monkeypatch, code, stays):
    (stick / "data").mkdir()
    monkeypatch.setattr(Path, "touch", failing(code))
    assert folders.data_folder() == (stick / "data" if stays else Path("account"))


def test_pulling_the_stick_out_does_not_move_the_data(stick):
    (stick / "data").mkdir()
    folders.data_folder()
    (stick / "data").rmdir()
    assert folders.data_folder() == stick / "data"


def test_the_variable_overrides_the_stick(stick, monkeypatch):
    (stick / "data").mkdir()
    monkeypatch.setenv(folders.HOME_VARIABLE, str(stick / "other"))
    assert folders.data_folder() == stick / "other"


def test_a_data_folder_beside_python_is_not_ours(stick, monkeypatch):
    (stick / "data").mkdir()
    monkeypatch.setattr(sys, "frozen", False)
    assert folders.data_folder() == Path("account")


def test_a_standalone_build_opens_a_workbook_in_a_copy_of_itself(monkeypatch):
    wanted, run = read_file(WORKBOOK).pupils, subprocess.Popen

    def as_the_build(command, **options):
        return run([command[0], "-m", "classroom_dice", *command[1:]], **options)

    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(subprocess, "Popen", as_the_build)
    monkeypatch.delattr(sheet_reader, "answer")
    assert wanted and read_file(WORKBOOK).pupils == wanted


def test_a_panic_in_the_workbook_library_is_an_answer(monkeypatch):
    def panic(file):
        raise BaseException

    monkeypatch.setattr("python_calamine.CalamineWorkbook", SimpleNamespace(from_filelike=panic))
    assert sheet_reader.answer(b"", 1, 1) == '"BaseException"'


@pytest.mark.parametrize(("words", "status"), [(["games"], 0), (["--help"], 0), (["export"], 2)])
def test_with_no_streams_only_a_refusal_gets_a_box(standalone, boxes, monkeypatch, words, status):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert main(words) == status
    assert ["no match" in box for box in boxes] == ([True] if status else [])


def test_a_box_is_for_a_window_started_from_an_icon(standalone, boxes, capsys, monkeypatch):
    assert main(["odds", "bostn"]) == 2 and not boxes  # It would hold up a script.
    assert main(["--game", "bostn"]) == 2 and len(boxes) == 1
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main(["--game", "bostn"]) == 2 and len(boxes) == 1


@pytest.mark.parametrize("frozen", [False, True])
def test_a_crash_at_the_start_gets_one_box(boxes, capsys, monkeypatch, frozen):
    monkeypatch.setattr(sys, "frozen", frozen, raising=False)
    monkeypatch.setattr(launch, "open_app", lambda *_: 1 / 0)
    assert main([]) == 2
    assert len(boxes) == 1 and "errors.log" in boxes[0]


@pytest.mark.parametrize(("system", "closed"), [("win32", True), ("linux", False)])
def test_windows_has_its_own_word_for_a_closed_pipe(monkeypatch, system, closed):
    monkeypatch.setattr(console, "sys", SimpleNamespace(platform=system))
    assert console.is_closed_pipe(OSError(errno.EINVAL, "Invalid argument")) == closed
    assert not console.is_closed_pipe(OSError(errno.EINVAL, "Invalid argument", "a?.csv"))


@pytest.mark.parametrize(
    ("held", "name"),
    [
        (pygame.KMOD_LGUI, "ctrl+z"),
        (pygame.KMOD_RGUI | pygame.KMOD_LSHIFT, "ctrl+shift+z"),
        (pygame.KMOD_LCTRL | pygame.KMOD_RALT, "z"),  # AltGr, as Windows sends it
    ],
)
def test_cmd_is_ctrl_and_altgr_is_not(held, name):
    assert keys.name_of(pygame.Event(pygame.KEYDOWN, key=pygame.K_z, mod=held)) == name


def test_a_click_on_a_retina_screen_is_measured_in_points():
    stack = WindowStack(SimpleNamespace(size=(400, 300), get_surface=lambda: pygame.Surface((800, 600))))
    pressed = []
    stack.screens = [SimpleNamespace()]
    stack.items = [
        SimpleNamespace(id="", rect=pygame.Rect(700, 500, 50, 50), action=lambda: pressed.append(1))
    ]
    stack.pointer_down((360, 260))
    stack.pointer_up((360, 260), now=0)
    assert pressed
