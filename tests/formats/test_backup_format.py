"""A backup in format 1 restores whole."""

from pathlib import Path

from teacher import complain

from classroom_dice.storage.games.store import MyGames
from classroom_dice.storage.lessons.store import MyLessons
from classroom_dice.storage.practice.record_file import RecordFile

FORMATS = Path(__file__).parent


def test_it_restores_whole(start):
    teacher = start()
    teacher.drop(FORMATS / "1-backup/backup.zip")
    teacher.wait()
    teacher.click("Restore")
    teacher.wait()
    folder, [group] = teacher.folder, teacher.classes
    assert (group.title, group.pupils[0].full) == ("Year 3", "Zoë Quill")
    assert [game.id for game in MyGames(folder, complain).all()] == ["my-through-zero", "кости"]
    assert [plan.id for plan in MyLessons(folder, complain).all()] == ["my-fridays-tens-0a1b2c3d"]
    assert RecordFile(folder, complain, "").current() and (folder / "results/a520cb6f6e44513a.json").exists()
    samples = ("1-practice", "1-lesson", "2", "2-class")
    made_from = {path.read_bytes() for each in samples for path in (FORMATS / each).glob("matches/*")}
    assert {path.read_bytes() for path in teacher.match_files} == made_from
