"""A FAT stick that is pulled out while a file is being replaced."""

import errno
from pathlib import Path

import pytest
from failing_disk import stored_bytes

from classroom_dice.app.session import Session
from classroom_dice.lesson.pupils.classes import Pupil
from classroom_dice.storage.classes.store import Classes, new_class
from classroom_dice.storage.disk import last_good
from classroom_dice.storage.files import append, names_in, read_at_most, remove, write_atomically

HARM = {
    "gone": lambda path: path.unlink(),
    "empty": lambda path: path.write_bytes(b""),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:-2]),
    "garbage": lambda path: path.write_bytes(b"\xff" * path.stat().st_size),
}


def pulled_out(save, harm):
    """From the rename on, nothing more reaches the stick."""
    replace = Path.replace

    def gone(*_, **__):
        raise OSError(errno.ENODEV, "No such device")

    with pytest.MonkeyPatch.context() as patch:

        def half_done(source, target):
            harm(replace(source, target))
            for name in ("open", "replace", "unlink"):
                patch.setattr(Path, name, gone)
            gone()

        patch.setattr(Path, "replace", half_done)
        with pytest.raises(OSError, match="No such device"):
            save()


@pytest.fixture
def path(home):
    write_atomically(path := home / "games" / "file", b"the old")
    return path


def renamed_class(home, harm):
    classes = Classes(home, pytest.fail)
    classes.add(group := new_class("Oak", [Pupil("Zebedee", "")]))
    classes.save()
    classes.change(group.id, lambda group: group._replace(title="Ash"))
    pulled_out(classes.save, harm)
    return classes


@pytest.mark.parametrize("harm", HARM)
def test_the_old_file_comes_back(path, harm):
    pulled_out(lambda: write_atomically(path, b"the new"), HARM[harm])
    assert read_at_most(path, 99) == b"the old"
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("harm", HARM)
def test_a_class_is_listed_again_and_the_waiting_change_is_then_saved(home, harm):
    classes = renamed_class(home, HARM[harm])
    assert [group.title for group in Classes(home, pytest.fail).all()] == ["Oak"]
    classes.save()
    assert [group.title for group in Classes(home, pytest.fail).all()] == ["Ash"]


def test_a_new_file_that_arrived_whole_stays_and_can_be_added_to(path):
    pulled_out(lambda: write_atomically(path, b"the new"), lambda path: None)
    append(path, b" and more")
    assert (names_in(path.parent), path.read_bytes()) == (["file"], b"the new and more")


def test_a_copy_that_was_cut_short_is_never_used(path):
    last_good.keep(path, b"the new")
    whole = last_good.copy_of(path).read_bytes()
    path.write_bytes(b"edited")
    for length in range(len(whole)):
        last_good.copy_of(path).write_bytes(whole[:length])
        assert read_at_most(path, 99) == b"edited"
        assert list(path.parent.iterdir()) == [path]


def test_what_the_copy_replaces_is_set_aside(path, home):
    pulled_out(lambda: write_atomically(path, b"the new"), lambda path: path.write_bytes(b"edited by hand"))
    assert read_at_most(path, 99) == b"the old"
    assert stored_bytes(home / "set-aside") == b"edited by hand"


def test_a_file_that_reads_back_wrong_is_a_failed_save(path, monkeypatch):
    replace, harms = Path.replace, [HARM["empty"]]
    monkeypatch.setattr(Path, "replace", lambda *paths: (replace(*paths), harms and harms.pop()(paths[1])))
    with pytest.raises(OSError, match="Input/output"):
        write_atomically(path, b"the new")
    assert path.read_bytes() == b"the old"


def test_a_removed_file_does_not_come_back(path):
    pulled_out(lambda: write_atomically(path, b"the new"), lambda path: None)
    remove(path)
    assert names_in(path.parent) == []


@pytest.mark.parametrize("harm", HARM)
def test_deleting_a_recovered_class_leaves_no_name(home, harm):
    renamed_class(home, HARM[harm])
    roster = Session(home).roster
    roster.delete(*(group.id for group in Classes(home, pytest.fail).all()))
    roster.forget_for(None)
    assert b"Zebedee" not in stored_bytes(home)
