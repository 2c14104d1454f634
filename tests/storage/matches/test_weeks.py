"""Older matches are moved to a shelf for each week, and nothing else about them changes."""

import errno
from datetime import date, timedelta
from pathlib import Path
from random import Random

import pytest
from failing_disk import stored_bytes
from saved_play import begin, everything, play

from classroom_dice.engine.core.slow import finished
from classroom_dice.lesson.pupils.classes import Pupil
from classroom_dice.storage.matches.store import Matches
from classroom_dice.storage.matches.weeks import LOOSE, Weeks

MONDAY = date(2026, 12, 28)  # of a week with a new year in it
DAYS = [MONDAY + timedelta(day) for day in range(LOOSE + 40)]


@pytest.fixture
def said():
    return []


@pytest.fixture
def matches(home, said):
    return Matches(home, said.append)


def fill(matches, days, names=("Zoë", "Ben")):
    (file := matches.new()).save(play(begin(names=names), 3))
    text = file.path.read_text().replace(file.started.isoformat(), "WHEN")
    file.path.unlink()
    for number, day in enumerate(days, 1):
        (matches.folder / f"{number:06}-abcdef.jsonl").write_text(text.replace("WHEN", f"{day}T09:00:00"))


def contents(matches):
    return {path.name: path.read_bytes() for path in matches.paths()}


def days_by_week(weeks):
    weeks.catch_up()
    return {monday: [each.started.date() for each in weeks.played_in(monday)] for monday in weeks.mondays()}


def expected(days):
    mondays = {date.fromisocalendar(*day.isocalendar()[:2], 1) for day in days}
    return {
        monday: sorted((day for day in days if 0 <= (day - monday).days < 7), reverse=True)
        for monday in mondays
    }


def test_stopping_at_any_move_leaves_every_match_whole_and_in_order(matches):
    fill(matches, DAYS)
    before = contents(matches)
    for _ in Weeks(matches).shelve():
        assert contents(matches) == before
    assert [*contents(matches)] == [*before] and len([*matches.folder.glob("*.jsonl")]) == LOOSE
    assert (matches.folder / "week-2026-12-28" / "000007-abcdef.jsonl").exists()


def test_each_match_is_in_its_week_however_the_clock_jumped(matches):
    days = [*Random(1).choices(DAYS, k=90), date.min, date.max]
    Random(2).shuffle(days)
    fill(matches, days)
    assert days_by_week(Weeks(matches)) == expected(days)


def test_a_week_opens_no_shelved_match_of_another(matches, monkeypatch):
    fill(matches, DAYS)
    finished(Weeks(matches).shelve())
    opened, real = [], Path.open
    monkeypatch.setattr(
        Path, "open", lambda path, *mode: opened.append(path.parent.name) or real(path, *mode)
    )
    weeks = Weeks(matches)
    assert len(weeks.mondays()) == 10 and len(weeks.played_in(MONDAY)) == 7
    assert sorted(opened) == ["matches"] * LOOSE + ["week-2026-12-28"] * 7


def test_after_reading_ahead_the_latest_shelf_is_listed_from_memory(matches, monkeypatch):
    fill(matches, DAYS)
    weeks, monday = Weeks(matches), MONDAY + timedelta(weeks=5)  # Five of its days are on the shelf.
    finished(weeks.shelve())
    finished(weeks.read_ahead())
    monkeypatch.setattr(Path, "open", None)
    assert [each.started.date() for each in weeks.played_in(monday)] == expected(DAYS)[monday]


def test_a_folder_that_takes_no_moves_still_lists_everything(matches, said, monkeypatch):
    def refuse(*paths):
        raise OSError(errno.EROFS, "Read-only file system")

    fill(matches, DAYS)
    monkeypatch.setattr(Path, "rename", refuse)
    assert days_by_week(Weeks(matches)) == expected(DAYS) and not said


def test_a_copy_that_was_put_back_replaces_nothing(matches):
    fill(matches, DAYS)
    finished(Weeks(matches).shelve())
    shelved = matches.paths()[-1]
    (matches.folder / shelved.name).write_bytes(shorter := shelved.read_bytes()[:-1])
    finished(Weeks(matches).shelve())
    assert [path.read_bytes() for path in matches.paths()[-2:]] == [shorter + b"\n", shorter]


@pytest.mark.parametrize("shelved", [False, True])
def test_a_damaged_old_match_is_set_aside_when_it_is_met(matches, said, home, shelved):
    fill(matches, DAYS)
    if shelved:
        finished(Weeks(matches).shelve())
    matches.paths()[-1].write_bytes(b"{\n")
    (matches.folder / "week-2026-13-45").mkdir()
    assert days_by_week(Weeks(matches)) == expected(DAYS[1:])
    assert len(said) == 1 and (home / "set-aside" / "000001-abcdef.jsonl").read_bytes() == b"{\n"


def test_playing_on_takes_a_match_off_its_shelf_but_not_out_of_its_week(matches):
    fill(matches, DAYS)
    finished(Weeks(matches).shelve())
    progress, file = matches.open(matches.paths()[-1])
    play(progress, 2, file)
    assert everything(matches.open(matches.latest().path)[0]) == everything(play(begin(), 5))
    assert days_by_week(Weeks(matches)) == expected(DAYS)


def test_with_the_loose_ones_deleted_the_latest_is_on_a_shelf(matches):
    fill(matches, DAYS)
    finished(Weeks(matches).shelve())
    for path in matches.paths()[:LOOSE]:
        matches.delete(path)
    assert matches.latest().started.date() == DAYS[-LOOSE - 1]


def test_the_app_shelves_by_itself_and_a_deleted_class_goes_from_the_shelves(matches, start, home):
    fill(matches, DAYS, ("Quillon", "Zephyrine"))
    teacher = start("boston", pupils=[Pupil("Quillon"), Pupil("Zephyrine")])
    teacher.press("space")
    teacher.wait()
    assert len([*matches.folder.glob("*.jsonl")]) == LOOSE
    teacher.press("t")
    teacher.click("Class", "Delete this class", "Delete")
    teacher.wait()
    assert b"Quillon" not in stored_bytes(home) and len(matches.paths()) == len(DAYS) + 1
