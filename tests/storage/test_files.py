import os
import tracemalloc
from types import SimpleNamespace

import pytest

from classroom_dice.storage import files
from classroom_dice.storage.files import StorageError, set_aside, write_atomically


def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    write_atomically(path := tmp_path / "new" / "file", b"old")

    def fail(handle):
        raise OSError("disk fault")

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(OSError, match="disk fault"):
        write_atomically(path, b"new")
    assert (list(path.parent.iterdir()), path.read_bytes()) == ([path], b"old")


def test_setting_aside_never_overwrites(tmp_path, monkeypatch):
    monkeypatch.setenv("CLASSROOM_DICE_HOME", str(tmp_path))
    path, moved = tmp_path / "bad.json", []
    for text in ("first", "second"):
        path.write_text(text)
        moved.append(set_aside(path))
    assert [each.read_text() for each in moved] == ["first", "second"]
    assert set_aside(path) is None
    assert set((tmp_path / "set-aside").iterdir()) == set(moved)


def test_a_message_is_one_printable_line():
    assert str(StorageError("a\nb\x1bc\udcff")) == "a b c?"


def test_a_small_file_takes_little_memory_however_high_the_limit(tmp_path):
    (path := tmp_path / "file").write_bytes(b"dice")
    tracemalloc.start()
    try:
        assert files.read_at_most(path, 256 * 1024 * 1024) == b"dice"
        assert tracemalloc.get_traced_memory()[1] < 1024 * 1024
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("told", [0, 3, 99, 100])
def test_a_file_that_has_more_than_its_size_said_is_read_up_to_the_limit(tmp_path, monkeypatch, told):
    (path := tmp_path / "file").write_bytes(data := bytes(range(100)))
    monkeypatch.setattr(os, "fstat", lambda _: SimpleNamespace(st_size=told))
    assert files.read_at_most(path, 100) == files.read_at_most(path, 101) == data
    with pytest.raises(ValueError, match="larger than"):
        files.read_at_most(path, 99)
