"""A class stays right through two copies, failing saves, renaming and deleting."""

import shutil
import threading

import pytest
from failing_disk import FULL, READ_ONLY, stored_bytes

from classroom_dice.lesson.pupils.classes import Pupil
from classroom_dice.storage.changes import locked

PUPILS = [Pupil("Xavier", "Quill"), Pupil("Yorick", "Vale"), Pupil("Zelda", "Marsh"), Pupil("Tom", "Robins")]


@pytest.fixture
def teacher(start):
    teacher = start("threes", pupils=PUPILS)
    on_class_tab(teacher)
    return teacher


def on_class_tab(teacher, *clicks):
    teacher.press("t")
    teacher.click("Class", *clicks)


def add_pupil(teacher, name):
    teacher.click("Add a pupil")
    teacher.type(name)
    teacher.press("enter")


def remove(teacher, place):
    teacher.click(f"pupil-{place}", "Remove from the class", "Remove")


def given_names(teacher):
    return [pupil.given for group in teacher.classes for pupil in group.pupils]


def test_one_copy_does_not_undo_anothers_new_pupil(teacher, start):
    other = start("threes")
    add_pupil(teacher, "Wren Ash")
    other.press("w")
    assert "Wren" in given_names(teacher) and sum(each.had_a_go for each in teacher.classes[0].pupils) == 1


def test_another_copy_cannot_bring_a_deleted_class_back(teacher, start, home):
    teacher.click("Each pupil plays")
    other = start("threes")
    other.press("space", "w")
    teacher.click("Delete this class", "Delete")
    teacher.wait()
    other.press("w", "space", "space")
    assert not teacher.classes and "Pupil 1" in other.words and "Xavier" not in other.words
    assert not any(name.encode() in stored_bytes(home) for pupil in PUPILS for name in pupil[:2])


def test_a_name_typed_in_a_copy_that_has_closed_is_forgotten_too(teacher, start, home):
    start("threes", players=["Zelda Marsh", "Teacher"]).press("space")
    remove(teacher, 2)
    teacher.wait()
    assert b"Zelda" not in stored_bytes(home) and start("threes").settings.players == ("Teacher",)


def test_each_pupil_plays_means_whoever_is_here_that_day(teacher, start, calendar):
    teacher.click("Each pupil plays", "away-2")
    calendar.day += 1
    later = start()
    on_class_tab(later, "away-1")
    add_pupil(later, "Wren Ash")
    later.click("start", "Roll")
    assert later.saved().log.names == ("Xavier", "Zelda", "Tom", "Wren")


def test_a_match_left_waiting_overnight_starts_with_todays_pupils(teacher, calendar):
    teacher.click("Each pupil plays", "away-2", "start")
    calendar.day += 1
    teacher.press("space")
    assert "Zelda" in teacher.saved().log.names


def test_a_removed_pupil_leaves_no_ghost(teacher):
    teacher.click("Each pupil plays")
    remove(teacher, 0)
    teacher.click("start", "Roll")
    assert teacher.saved().log.names == ("Yorick", "Zelda", "Tom")


def test_removing_tom_robins_leaves_the_team_robins(teacher):
    teacher.click("Players", "teams=8", "start", "Roll")
    on_class_tab(teacher)
    remove(teacher, 3)
    teacher.wait()
    assert "Robins" in teacher.saved().log.names and "Robins" in teacher.settings.players


def test_a_name_is_stored_once_and_a_new_one_shows_in_old_matches(teacher, home):
    teacher.click("Each pupil plays", "start", "Roll")
    on_class_tab(teacher, "start", "Roll")
    assert stored_bytes(home).count(b"Xavier") == 1 and teacher.saved().class_id == teacher.classes[0].id
    on_class_tab(teacher, "pupil-0", "Change the given name")
    teacher.type("Xav")
    teacher.click("OK", "Close")
    assert teacher.prompt.startswith("Xav,") and teacher.saved(1).log.names[0] == "Xav"


@pytest.mark.parametrize("fault", [FULL, READ_ONLY])
def test_removing_a_pupil_on_a_failing_disk_loses_no_score_and_says_so(teacher, disk, home, fault):
    teacher.click("Each pupil plays", "start", "Roll")
    disk.fault = fault
    teacher.play_until(lambda: teacher.on_class_view and teacher.prompt.startswith("Yorick"))
    before = teacher.words
    on_class_tab(teacher)
    remove(teacher, 2)
    assert "they stay on the disk until saving works again" in teacher.words
    teacher.press("enter", "escape")
    assert teacher.words == before.replace("Zelda", "Pupil 3").replace(" Z ", " 3 ")
    disk.fault = None
    teacher.press("?", "escape")
    teacher.wait()
    assert b"Zelda" not in stored_bytes(home) and teacher.would_carry_on


def test_a_class_and_a_match_from_a_full_disk_are_saved_once_there_is_room(start, disk):
    teacher = start("threes")
    disk.fault = FULL
    teacher.press("space", "enter")
    teacher.drop("Xavier Quill\nYorick Vale")
    teacher.press("enter")
    teacher.click("start")
    disk.fault = None
    teacher.press("space")
    assert given_names(start()) == ["Xavier", "Yorick"] and len(teacher.match_files) == 2


def test_a_class_outlasts_its_drive_being_unplugged(teacher, home):
    teacher.click("Each pupil plays", "start")
    shutil.rmtree(home)
    teacher.press("space", "w")
    assert "Xavier" in teacher.words and len(given_names(teacher)) == 4


def test_who_answers_follows_a_team_that_is_renamed_and_moved(teacher):
    teacher.click("deal=2", "start", "Roll")
    teacher.press("t")
    teacher.click("Players", "rename-0")
    teacher.type("Lions")
    teacher.click("OK", "down-0", "Close")
    foxes = {f"Over to you, {each.given}" for each in teacher.classes[0].pupils if each.team == "fox"}
    for _ in range(4):
        teacher.press("w")
        assert teacher.prompt in foxes


def test_a_change_waits_for_a_copy_that_holds_the_lock(teacher, home):
    holding, let_go = threading.Event(), threading.Event()

    def hold():
        with locked(home):
            holding.set()
            let_go.wait()

    (holder := threading.Thread(target=hold)).start()
    holding.wait()
    try:
        teacher.click("away-0")
        assert "Another Classroom Dice" in teacher.words and not teacher.classes[0].pupils[0].away_on
    finally:
        let_go.set()
        holder.join()
    teacher.press("enter")
    assert teacher.classes[0].pupils[0].away_on
