"""From a class list to teams, and back out again."""

from pathlib import Path

import pytest
from layout_rules import SIZES, check

from classroom_dice.lesson.pupils.classes import Pupil

MOODLE = Path(__file__).parents[3] / "class_lists" / "moodle_participants_utf8_bom.csv"
NAMES = ["Quillon", "Zephyrine", "Xaviér", "Yevgenia"]


def with_class(start, names=NAMES, *game):
    teacher = start(*game, pupils=[Pupil(name, "Featherstone") for name in names])
    teacher.press("t")
    teacher.click("Class")
    return teacher


def test_a_dropped_list_becomes_teams_and_only_names_are_kept(start, home):
    teacher = start("skunk")
    teacher.drop(MOODLE)
    teacher.press("enter")
    teacher.click("deal=4", "start")
    teacher.finish_match()
    assert len(teacher.saved().log.names) == 4
    [saved] = (home / "classes").iterdir()
    assert "@" in MOODLE.read_text(encoding="utf-8") and "@" not in saved.read_text()


def test_a_file_that_is_no_list_leaves_the_classes_alone(start, tmp_path):
    teacher = with_class(start)
    (tmp_path / "photo.png").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(200))
    teacher.drop(tmp_path / "photo.png")
    assert "photo.png" in teacher.words
    assert [len(group.pupils) for group in start().classes] == [4]


def test_absences_and_moves(start):
    teacher = with_class(start)
    teacher.click("away-0", "Each pupil plays")
    assert teacher.settings.players == tuple(NAMES[1:])
    teacher.click("deal=2", "pupil-1")
    was = teacher.classes[0].pupils[1].team
    teacher.click("menu-0", "Show the teams")
    assert teacher.classes[0].pupils[1].team != was
    assert set(teacher.texts()) & set(NAMES) == set(NAMES[1:])


@pytest.mark.parametrize(("pupils", "teams"), [(4, 2), (28, 4), (30, 8), (36, 2), (200, 3)])
def test_the_class_tab_and_the_teams_fit(start, pupils, teams):
    teacher = with_class(start, [f"Maximiliane-Wilhelmina{number}" for number in range(pupils)])
    teacher.click("away-1", f"deal={teams}")
    check(teacher, SIZES[::2])
    teacher.click("Show the teams")
    check(teacher, SIZES[::2])


def test_who_answers_comes_from_the_team_in_play_and_is_remembered(start):
    teacher = with_class(start, NAMES, "threes")
    teacher.click("deal=2", "start")
    teacher.press("w")
    later = start("threes")
    later.press("w")
    foxes = [pupil.given for pupil in later.classes[0].pupils if pupil.team == "fox"]
    assert {teacher.prompt, later.prompt} == {f"Over to you, {name}" for name in foxes}


def test_deleting_a_class_takes_its_names_from_everything_and_keeps_the_scores(start, home):
    teacher = with_class(start, NAMES, "threes", "rounds=1")
    teacher.click(
        "away-3", "Each pupil plays", "start", "Roll", "Teacher", "Players", "This match", "Add a latecomer"
    )
    teacher.type("Yevgenia")
    teacher.press("enter", "escape")
    teacher.finish_match()
    totals = [player.total for player in teacher.saved().log.state.players]
    (home / "set-aside").mkdir()
    (home / "set-aside" / "torn.jsonl").write_bytes(teacher.match_files[0].read_bytes()[9:])
    teacher.press("space", "space", "t")
    teacher.click("Class", "Delete this class", "Delete", "Close")
    teacher.press("space")
    teacher.wait()
    stored = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
    assert not [
        name for name in ("Quillon", "Zephyrine", "Xavi", "Yevgenia", "Feather") if name.encode() in stored
    ]
    assert [player.total for player in teacher.saved(1).log.state.players] == totals


def test_a_damaged_class_is_set_aside(start, home):
    with_class(start)
    [path] = (home / "classes").iterdir()
    path.write_text(path.read_text()[:-30])
    teacher = start()
    teacher.press("w")
    assert "A saved class is damaged" in teacher.words


def test_a_renamed_pupil_is_forgotten_too_and_an_absent_one_does_not_play(start, home):
    teacher = start("threes", pupils=[Pupil("Maximilian", "Quill"), Pupil("Al"), Pupil("Bo")])
    teacher.press("t")
    teacher.click("Class", "Each pupil plays", "away-1", "start", "Roll")
    assert teacher.saved().log.names == ("Maximilian", "Bo")
    (home / "classes" / ".left.tmp").write_text("Maximilian Quill")
    teacher.press("t")
    teacher.click("Class", "pupil-0", "Change the given name")
    teacher.type("Max")
    teacher.click("OK", "Delete this class", "Delete")
    teacher.wait()
    assert b"Maximilian" not in b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
