"""The folder `3` holds the matches of `1-practice`, saved again as version 3. Never change it."""

import json
import shutil
from pathlib import Path

import pytest

from classroom_dice.storage.matches.store import Matches


def opened(name, folder):
    matches = Matches(shutil.copytree(Path(__file__).with_name(name), folder / name), pytest.fail)
    return [matches.open(path) for path in matches.paths()]


def test_marks_and_topics_open_whole(tmp_path):
    old, new = (
        [(each.log.events, each.replies, each.game.sums) for each, _ in opened(name, tmp_path)]
        for name in ("1-practice", "3")
    )
    assert len(new) == 3 and new == old


def test_a_release_that_knows_no_marks_is_told_that_the_match_is_newer(tmp_path):
    progress, file = opened("1-practice", tmp_path)[0]
    file.save(progress)
    assert json.loads(file.path.read_bytes().splitlines()[0])["version"] > 2
