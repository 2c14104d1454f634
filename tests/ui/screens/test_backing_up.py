import shutil
import zipfile

import pytest
from teacher import complain, plain

from classroom_dice.lesson.pupils.classes import Pupil
from classroom_dice.storage.classes.store import Classes
from classroom_dice.storage.folders import ASSETS, HOME_VARIABLE
from classroom_dice.ui.screens.teacher import file_list, saving_a_copy

PUPILS = [Pupil("Аня"), Pupil("Bartholomew")]


@pytest.fixture
def stick(tmp_path, monkeypatch):
    (folder := tmp_path / "STICK").mkdir()
    monkeypatch.setattr(saving_a_copy, "drives", lambda: [folder])
    for module in (saving_a_copy, file_list):
        monkeypatch.setattr(module, "places", lambda: {folder: "STICK"})
    return folder


@pytest.fixture
def move(tmp_path, monkeypatch):
    return lambda: monkeypatch.setenv(HOME_VARIABLE, str(tmp_path / "another computer"))


def back_up(teacher, stick):
    teacher.press("t")
    teacher.click("tab-settings", "Back up", "STICK")
    teacher.wait()
    [path] = stick.iterdir()
    assert path.name in teacher.words and "pupils' names" in teacher.words
    teacher.press("enter", "escape")
    return path


def test_to_another_computer_by_touch(start, stick, move):
    teacher = start("boston", pupils=PUPILS, players=["Аня", "Bartholomew"])
    teacher.finish_match()
    path = back_up(teacher, stick)
    move()
    teacher = start()
    teacher.press("t")
    teacher.click("tab-results", "tab-settings", "Restore", path.name)
    teacher.wait()
    assert "Class 2 Will be added Matches 1 Will be added" in teacher.words and not teacher.classes
    teacher.click("Restore")
    teacher.wait()
    teacher.click("OK", "tab-class")
    assert "2 pupils" in teacher.texts()
    teacher.click("tab-results")
    assert "Аня" in teacher.words or "Bartholomew" in teacher.words


def test_by_keyboard_in_the_middle_of_a_match_with_a_class_that_has_changed(start, stick):
    teacher = start("boston", pupils=PUPILS, players=["Аня", "Bartholomew"])
    teacher.play_until(lambda: teacher.moves > 1)
    path, [group] = back_up(teacher, stick), teacher.classes
    (classes := Classes(teacher.folder, complain)).add(group.with_given_name(group.pupils[0].id, "Anna"))
    classes.save()
    teacher.play_until(lambda: teacher.moves > 4)
    moves = teacher.moves
    for choice, name in ((None, "Anna"), ("prefer-backup", "Аня")):
        teacher.drop(path)
        teacher.wait()
        assert "Class 2 Different here Matches 1 Already here" in teacher.words
        if choice:
            teacher.tab_to(choice)
        teacher.press("enter")
        teacher.wait()
        teacher.press("enter")
        assert teacher.on_class_view and name in teacher.words
    assert (len(teacher.match_files), teacher.moves) == (1, moves)


def test_a_deleted_class_is_not_in_a_later_backup(start, stick, monkeypatch):
    monkeypatch.setattr("classroom_dice.app.session.roster._AT_ONCE", 0)
    teacher = start("boston", pupils=[Pupil("Bartholomew", "Li")], players=["Bartholomew Li", "Owls"])
    teacher.play_until(lambda: teacher.moves > 1)
    assert b"Bartholomew" in teacher.match_files[0].read_bytes()
    teacher = start("boston", players=["Owls", "Foxes"])
    teacher.press("t")
    teacher.click("tab-class", "delete-class", "Delete", "tab-settings", "Back up", "STICK")
    teacher.let_work_finish()
    with zipfile.ZipFile(next(stick.iterdir())) as archive:
        packed = b"".join(map(archive.read, archive.namelist()))
    assert b'"players"' in packed and b"Bartholomew" not in packed


def test_a_translation_shows_at_once(start, stick, move):
    teacher = start()
    (teacher.folder / "languages").mkdir(parents=True)
    shutil.copy(ASSETS / "languages/uk.mo", teacher.folder / "languages/en.mo")
    path = back_up(teacher, stick)
    move()
    teacher = start()
    assert teacher.next_label.isascii()
    teacher.drop(path)
    for _ in range(2):
        teacher.wait()
        teacher.press("enter")
    assert teacher.on_class_view and not plain(teacher.next_label).isascii()


def test_a_renamed_backup_that_was_cut_short_is_called_damaged(start, stick):
    path = back_up(teacher := start(pupils=PUPILS), stick)
    (torn := stick / "копия").write_bytes(path.read_bytes()[:-200])
    teacher.drop(torn)
    teacher.wait()
    assert "копия is damaged" in teacher.words and "Nothing was changed." in teacher.words
