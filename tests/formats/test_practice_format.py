"""The folder `1-practice` holds a record of facts, and matches with marks. Never change it."""

import shutil
from datetime import date
from pathlib import Path

import pytest

from classroom_dice.app.session.practice import Practice
from classroom_dice.lesson.questions.facts import solved
from classroom_dice.storage.matches.store import Matches


@pytest.fixture
def sample(home):
    return shutil.copytree(Path(__file__).with_name("1-practice"), home)


def test_the_record_opens_whole(sample):
    states = Practice(sample, pytest.fail).states("")
    assert {
        solved(key): (each.returns, date.fromordinal(each.since).day) for key, each in states.items()
    } == {
        "23 ÷ 4 is 5 r 3": (0, 4),
        "10 + 3 = 13": (4, 4),
        "6 + 4 = 10": (4, 5),
        "6 + 5 + 2 = 13": (0, 5),
        "8 + 5 = 13": (0, 5),
    }


def test_the_matches_keep_their_marks_and_not_what_was_taken_back(sample):
    matches = Matches(sample, pytest.fail)
    practice, sums, _ = (matches.open(path)[0] for path in matches.paths())
    assert [(solved(each.fact), each.typed, each.marked) for each in sums.replies] == [
        ("6 + 4 + 3 = 13", None, False),
        ("2 + 6 + 5 = 13", None, True),
    ]
    assert [each.marked for each in practice.replies] == [False, True]
    assert "divide-3" in {each.focus for each in practice.game.sums}
