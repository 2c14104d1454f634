"""Format 1 spelt out names in its matches and settings. They can still be forgotten."""

import json
import os
import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path

import pytest
from failing_disk import stored_bytes

from classroom_dice.app.session import Session
from classroom_dice.storage.matches.store import Matches

FIRST = Path(__file__).with_name("1")
NAMES = [json.dumps(name)[1:-1].encode() for name in ("Zoë", "Zoe", "Ömer", "Quill", "Thorne")]


class Killed(BaseException):
    pass


def scores(folder):
    matches = Matches(folder, pytest.fail)
    logs = [matches.open(path)[0].log for path in matches.paths()]
    return [(len(log.events), [player.total for player in log.state.players]) for log in logs]


def test_a_kill_at_any_write_loses_nothing_and_the_next_start_finishes(tmp_path, monkeypatch):
    expected = scores(FIRST)
    for writes in count():
        shutil.copytree(FIRST, folder := tmp_path / str(writes))
        left = iter(range(writes))

        def sync(handle, left=left):
            if next(left, None) is None:
                raise Killed

        with monkeypatch.context() as patch, suppress(Killed):
            patch.setattr(os, "fsync", sync)
            (session := Session(folder)).save()
            session.roster.change_pupil("b71b5fd4", "b71b5fd4-1", had_a_go=True)
            session.save()
            session.roster.delete("b71b5fd4")
            session.close()
            break
        (again := Session(folder)).close()
        assert scores(folder) == expected and not again.notices and again.settings.theme == "light"
        found = [name in stored_bytes(folder) for name in NAMES]
        assert all(found) if again.roster.classes else not any(found)
    assert writes > 6 and not any(name in stored_bytes(folder) for name in NAMES)
    first = Matches(folder, pytest.fail).summary(folder / "matches" / "000001-ea9a7f.jsonl")
    assert "李小龍" in first.players and scores(folder) == expected


def test_where_each_pupil_played_each_still_does(home):
    shutil.copytree(FIRST, home)
    stored = json.loads((home / "settings.json").read_text()) | {"players": ["Zoë", "Ana T.", "Ömer"]}
    (home / "settings.json").write_text(json.dumps(stored))
    (session := Session(home)).roster.change_pupil("b71b5fd4", "b71b5fd4-1", away_on="")
    session.save()
    assert Session(home).settings.players == ("Zoë", "Ana M.", "Ana T.", "Ömer")
    assert b"Ana" not in (home / "settings.json").read_bytes()
