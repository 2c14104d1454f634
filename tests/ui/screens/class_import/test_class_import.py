"""The preview and the file list, through real input."""

import os
from pathlib import Path

import layout_rules
import pytest

from classroom_dice.ui.screens.teacher import file_list

LISTS = Path(__file__).parents[3] / "class_lists"
SIZES = [(800, 600), (1920, 1080)]


@pytest.fixture
def teacher(start):
    return start(size=(1280, 720))


def added(teacher):
    assert teacher.find("Delete this class")
    return [(group.title, [pupil[:2] for pupil in group.pupils]) for group in teacher.classes]


def test_rows_are_ticked_and_the_class_is_named(teacher):
    teacher.drop("Mrs Fox\nTegan Holt\nBryn Vorra")
    assert "an adult" in teacher.texts()
    teacher.click("row-0", "row-1", "title")
    teacher.type("Oak")
    teacher.press("enter", "enter")
    assert added(teacher) == [("Oak", [("Mrs", "Fox"), ("Bryn", "Vorra")])]


def test_columns_are_swapped_by_keyboard(teacher):
    teacher.drop("Tegan;Holt\nBryn;Vorra")
    assert teacher.texts("doubt")
    for wanted in ("column-1=given", "accept"):
        teacher.tab_to(wanted)
        teacher.press("space")
    assert added(teacher) == [("My class", [("Holt", "Tegan"), ("Vorra", "Bryn")])]


def test_a_clicker_turns_through_a_long_list_and_adds_the_class(teacher):
    teacher.drop("Tegan\n" * 100)
    teacher.press("page down")
    assert "row-0" not in teacher.ids
    teacher.press("page up")
    assert "row-0" in teacher.ids and not teacher.focus
    teacher.press_until("page up", lambda: teacher.focus == "accept", 80)
    teacher.press("page down")
    assert len(added(teacher)[0][1]) == 100


def test_the_encoding_and_the_order_are_changed(teacher, tmp_path):
    (path := tmp_path / "4_B.txt").write_bytes("Tóth Enikő\nPapp Réka".encode("cp1250"))
    teacher.drop(path)
    teacher.click("encoding", "Central European", "order=True", "accept")
    assert added(teacher) == [("4 B", [("Enikő", "Tóth"), ("Réka", "Papp")])]


def test_too_many_or_no_pupils_are_refused_with_the_fix(teacher):
    teacher.drop("Tegan\n" * 201)
    teacher.click("accept")
    assert "Untick 1," in teacher.prompt
    layout_rules.check(teacher, SIZES)
    teacher.click("every", "accept")
    assert "Tick at least one" in teacher.prompt
    teacher.click("every", "row-0", "accept")
    assert len(added(teacher)[0][1]) == 200


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_previews_are_tidy_and_show_nothing_private(start, theme):
    teacher = start(theme=theme)
    for source in ("oneroster", "untis", "excel_csv_windows", "teams", "webuntis"):
        teacher.drop(next(LISTS.glob(f"{source}*")))
        layout_rules.check(teacher, SIZES)
        assert not any(private in teacher.words for private in ("@", "2013", "2014", "8001", "p01"))


def test_the_file_list_leads_to_a_class(teacher, tmp_path, monkeypatch):
    folder = tmp_path / "Downloads"
    (folder / "Gone").mkdir(parents=True)
    for age, name in enumerate(["new.csv", "empty.txt", "old.TXT", "photo.png", "~$new.xlsx", ".hidden.csv"]):
        (folder / name).write_text("" if "empty" in name else "Tegan")
        os.utime(folder / name, (0, 1_700_000_000 - age))
    monkeypatch.setattr(file_list, "places", lambda: {folder: "Downloads"})
    teacher.press("t")
    teacher.click("Class", "Choose a file")
    assert [words for words in teacher.texts() if "." in words[:-1]] == ["new.csv", "empty.txt", "old.TXT"]
    layout_rules.check(teacher, SIZES)
    (folder / "Gone").rmdir()
    teacher.click("Gone")
    assert "can't be opened" in teacher.words
    teacher.click("up", "empty.txt")
    assert "It is empty" in teacher.prompt
    teacher.click("old.TXT", "Cancel", "new.csv", "accept")
    assert added(teacher) == [("new", [("Tegan", "")])]
