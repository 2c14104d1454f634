"""Printing a sheet from the window."""

import ctypes
import json
import subprocess
import sys

import pytest
from failing_disk import FULL
from layout_rules import check

from classroom_dice.app.platform import printing
from classroom_dice.app.platform.printing import open_in_viewer
from classroom_dice.sheets.paper import pdf_writer
from classroom_dice.storage.games.store import preset


@pytest.fixture
def writer(tmp_path, monkeypatch):
    """A quick program stands in for the PDF writer. At first it gives back the marks that it is sent."""
    (script := tmp_path / "writer.py").write_text("print(input())")
    monkeypatch.setattr(pdf_writer, "__file__", str(script))
    return script


def printed(teacher, *keys):
    teacher.press(*keys)
    teacher.click(*["other"] * (not teacher.find("Print a sheet")), "Print a sheet")
    teacher.wait()
    check(teacher)
    return teacher.words


def text_in(path):
    return [mark.get("text") for mark in json.loads(path.read_bytes())[2][0]]


def test_a_clicker_prints_the_game_in_play(start, home, viewed):
    teacher = start("boston")
    teacher.choose_by_clicker("Print a sheet")
    assert "Making the sheet…" in teacher.texts() and not viewed
    teacher.wait()
    assert viewed == [home / "exports" / "Going-to-Boston-sheet.pdf"]
    assert viewed[0].read_bytes().startswith(b"%PDF") and "another window" in teacher.words
    teacher.press("page down")
    assert teacher.on_class_view


def test_the_panel_prints_rules_that_have_not_been_started_and_overwrites_nothing(start, writer, viewed):
    teacher = start("boston")
    printed(teacher, "t")
    teacher.click("OK", "rules", "keep=lowest")
    printed(teacher)
    first, second = map(text_in, viewed)
    assert "Roll 3 dice. Keep the highest." in first and "Roll 3 dice. Keep the lowest." in second


def test_the_tables_screen_prints_too(start, writer, viewed):
    assert "ready" in printed(start("skunk"), "p", "f5") and viewed[0].name == "SKUNK-sheet.pdf"


def test_cancelling_saves_nothing(start, writer, home):
    teacher = start("boston")
    teacher.press("f5")
    teacher.click("other", "Print a sheet", "Cancel")
    teacher.wait()
    assert teacher.on_class_view and not (home / "exports").exists()


@pytest.mark.skipif(sys.platform != "linux", reason="it stands in for xdg-open")
@pytest.mark.parametrize(("status", "said"), [(None, "Open this file"), (3, "Open this file"), (0, "window")])
def test_with_no_viewer_it_says_where_the_file_is(start, writer, tmp_path, monkeypatch, status, said):
    monkeypatch.setattr(printing, "open_in_viewer", open_in_viewer)
    monkeypatch.setenv("PATH", str(tmp_path))
    if status is not None:
        (opener := tmp_path / "xdg-open").write_text(f'#!/bin/sh\ntest -s "$1" && exit {status}')
        opener.chmod(0o755)
    words = printed(start("boston"), "f5")
    assert said in words and "Going-to-Boston-sheet.pdf" in "".join(words.split())


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows has such a folder")
def test_a_viewer_is_not_handed_the_builds_folder_of_libraries(tmp_path, monkeypatch, request):
    kernel, inherited = ctypes.windll.kernel32, []

    def libraries():
        kernel.GetDllDirectoryW(1024, folder := ctypes.create_unicode_buffer(1024))
        return folder.value

    request.addfinalizer(lambda: kernel.SetDllDirectoryW(None))
    kernel.SetDllDirectoryW(str(tmp_path))  # as PyInstaller does
    monkeypatch.setattr("os.startfile", lambda path: inherited.append(libraries()))
    list(open_in_viewer(tmp_path / "sheet.pdf"))
    assert inherited == [""] and libraries() == str(tmp_path)


def test_a_full_disk_is_named_and_leaves_no_file(start, writer, home, disk, viewed):
    teacher = start("boston")
    disk.fault = FULL
    assert "No space left on device" in " ".join(printed(teacher, "f5").split())
    assert not viewed and not list((home / "exports").iterdir())


@pytest.mark.parametrize(
    ("script", "said"), [("raise MemoryError", "MemoryError"), ("import time; time.sleep(9)", "too long")]
)
def test_a_writer_that_fails_is_reported(start, writer, monkeypatch, viewed, script, said):
    writer.write_text(script)
    monkeypatch.setattr("classroom_dice.sheets.paper.saving._PATIENCE", 0.2 if "sleep" in script else 60)
    assert said in printed(start("boston"), "f5") and not viewed


def test_any_title_makes_a_plain_file_name(start, writer, home, viewed):
    printed(start(preset("boston")._replace(title="../骰子: CON?")), "f5")
    assert viewed == [home / "exports" / "骰子-CON-sheet.pdf"]


def test_the_app_itself_never_loads_the_pdf_library():
    code = "import sys, classroom_dice.sheets.modes, classroom_dice.sheets.paper.saving; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.split()
    assert "uharfbuzz" in loaded and not {"fpdf", "fontTools", "pygame"} & set(loaded)


def test_results_prints_the_facts_that_were_marked_as_tricky(start, writer, viewed):
    teacher = start("times-tables")
    teacher.press("space", "k")
    question = teacher.sum.removesuffix("?").strip()
    teacher.press("t")
    teacher.click("tab-results")
    printed(teacher)
    assert viewed[0].name == "Our-tricky-facts-sheet.pdf" and question in text_in(viewed[0])


def test_a_lesson_prints_its_note_before_it_starts_and_once_it_is_on(start, writer, viewed):
    teacher = start("boston")
    teacher.click("bar-more", "another-game", "shelf=lessons", "look-lesson-spots", "Print a note")
    teacher.wait()
    teacher.click("OK", "Start", "Lesson note", "Print a note")
    teacher.wait()
    before, during = map(text_in, viewed)
    assert before == during and "To start" in before and "Spots at a glance" in before[0]
