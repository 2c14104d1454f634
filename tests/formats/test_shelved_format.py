"""The folder `2-shelved` holds a lesson's match on a week's shelf, in format 2. Never change it."""

import shutil
from datetime import date
from pathlib import Path

import pytest

from classroom_dice.storage.matches.store import Matches
from classroom_dice.storage.matches.weeks import Weeks


def test_it_is_in_its_week_and_names_its_lesson(home):
    shutil.copytree(Path(__file__).with_name("2-shelved"), home)
    weeks = Weeks(matches := Matches(home, pytest.fail))
    [played] = weeks.played_in(date(2026, 12, 21))
    progress, _ = matches.open(played.path)
    assert (progress.lesson, matches.latest().lesson, progress.log.cursor) == (*["Doubles à deux"] * 2, 3)
    matches.delete(played.path)
    assert not weeks.mondays()
