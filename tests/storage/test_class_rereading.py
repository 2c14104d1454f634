"""The classes are looked at on every press, but a file is read only if it may have changed."""

import os
import time

import pytest

from classroom_dice.storage.classes import store
from classroom_dice.storage.classes.store import Classes, new_class


@pytest.fixture
def saved(tmp_path):
    classes = Classes(tmp_path, pytest.fail)
    classes.add(group := new_class("Oak", []))
    classes.save()
    return classes, tmp_path / "classes" / f"{group.id}.json"


def titles(classes):
    return [group.title for group in classes.all()]


def test_an_old_file_is_read_again_only_once_it_changes(saved, monkeypatch):
    classes, path = saved
    os.utime(path, (0, time.time() - 60))
    assert titles(classes) == ["Oak"]
    with monkeypatch.context() as patch:
        patch.setattr(store, "read_at_most", lambda *_: pytest.fail("It was read again."))
        assert titles(classes) == ["Oak"]
    path.write_bytes(path.read_bytes().replace(b"Oak", b"Elm"))
    os.utime(path, (0, time.time() - 30))
    assert titles(classes) == ["Elm"]
    path.unlink()
    assert titles(classes) == []


def test_two_changes_within_one_tick_of_the_disks_clock_are_both_seen(saved, monkeypatch):
    classes, path = saved
    status, stat = path.stat(), type(path).stat
    monkeypatch.setattr(type(path), "stat", lambda each, **how: status if each == path else stat(each, **how))
    assert titles(classes) == ["Oak"]
    path.write_bytes(path.read_bytes().replace(b"Oak", b"Elm"))
    assert titles(classes) == ["Elm"]
