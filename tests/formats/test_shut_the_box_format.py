"""The folder `2-shut-the-box` holds a match in format 2, part of the way through. Never change it."""

import shutil
from pathlib import Path

import pytest

from classroom_dice.engine.matches.records import finished_turns, record_of
from classroom_dice.storage.matches.store import Matches


def test_it_has_the_tiles_that_were_shut(home):
    shutil.copytree(Path(__file__).with_name("2-shut-the-box"), home)
    matches = Matches(home, pytest.fail)
    log = matches.open(matches.paths()[0])[0].log
    [turn] = map(record_of, finished_turns(log.outcomes))
    assert (turn.kept, turn.score) == (((2, 6), (9,), ()), 28)
    assert [tile.face for tile in log.state.turn.open_tiles] == [1, 2, 5, 6, 7, 8, 9]
