"""The folder `2-timed` holds a timed match in its last round, in format 2. Never change it."""

import json
import shutil
from pathlib import Path

import pytest

from classroom_dice.storage.files import StorageError
from classroom_dice.storage.matches.store import Matches
from classroom_dice.storage.settings import SettingsFile


@pytest.fixture
def matches(home):
    shutil.copytree(Path(__file__).with_name("2-timed"), home)
    return Matches(home, pytest.fail)


def test_it_has_its_clock_and_the_length_that_gave_way(matches):
    progress, _ = matches.open(matches.paths()[0])
    assert (progress.timing, progress.last_round) == ((5, 247, 247, 6), 6)
    assert (progress.game.rules.rounds_to_win, progress.log.rules.rounds_to_win) == (5, None)


def test_the_settings_have_the_minutes_and_the_pace(matches, home):
    settings = SettingsFile(home, pytest.fail).load()
    assert (settings.minutes, settings.class_pace) == (5, ("", 4234, 9227))


def test_the_app_plays_the_last_round_and_no_more(matches, start):
    teacher = start()
    teacher.play_until(lambda: teacher.on_class_view)
    assert "Last round" in teacher.words
    teacher.finish_match()
    assert "After 6 rounds" in teacher.words


@pytest.mark.parametrize(
    "clock", [[0, 1, 1, 1, None], [5, -1, 1, 1, None], [5, 10**400, 1, 1, None], [5], "5"]
)
def test_a_damaged_clock_is_refused(matches, clock):
    [path] = matches.paths()
    *lines, last = path.read_text().splitlines()
    path.write_text("\n".join([*lines, json.dumps(json.loads(last) | {"clock": clock}), ""]))
    with pytest.raises(StorageError, match="damaged"):
        matches.open(path)
