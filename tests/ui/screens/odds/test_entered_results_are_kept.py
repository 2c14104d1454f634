"""Entered scores, with two running copies and a disk that fails."""

import errno
from contextlib import contextmanager
from unittest.mock import patch

import pytest

from classroom_dice.engine import Rules
from classroom_dice.storage import pooled
from classroom_dice.storage.changes import locked


@pytest.fixture
def stored(home):
    return lambda: pooled.PoolFile(home, pytest.fail, Rules()).load().entered


def in_the_odds(start):
    teacher = start("boston")
    teacher.press("o")
    return teacher


def enter(teacher, *scores):
    for score in scores:
        teacher.press(*str(score), "enter")
        teacher.wait()
        if teacher.find("OK"):
            teacher.click("OK")


@contextmanager
def full_disk():
    with patch.object(pooled, "write_atomically", side_effect=OSError(errno.ENOSPC, "No space")):
        yield


def test_each_copy_adds_to_the_file_and_undoes_the_score_that_it_shows(start, stored):
    first, second = in_the_odds(start), in_the_odds(start)
    enter(first, 7, 8)
    enter(second, 9)
    assert stored() == (7, 8, 9)
    first.press("backspace")
    assert stored() == (7, 9) and "Last entered: 7, 9" in first.words


def test_unsaved_scores_outlast_the_screen_and_join_the_other_copys(start, stored):
    first, second = in_the_odds(start), in_the_odds(start)
    with full_disk():
        enter(first, 7, 8)
        first.press("escape", "escape", "o")
        enter(first, 10)
        assert "Last entered: 7, 8, 10" in first.words and stored() == ()
        first.press("escape", "escape")
    enter(second, 9)
    first.press("space", "space")
    assert stored() == (9, 7, 8, 10)


def test_a_fresh_start_that_is_saved_late_spares_what_was_entered_since(start, stored):
    first, second = in_the_odds(start), in_the_odds(start)
    enter(first, 7)
    with full_disk():
        first.click("bar-afresh", "choice-1", "OK")
    enter(second, 9)
    first.press("escape")
    assert stored() == (9,)


def test_a_score_waits_while_another_copy_has_the_lock(start, stored, home, monkeypatch):
    monkeypatch.setattr("classroom_dice.storage.changes._PATIENCE", 0.01)
    teacher = in_the_odds(start)
    with locked(home):
        enter(teacher, 7)
        assert stored() == ()
    teacher.press("escape")
    assert stored() == (7,)
