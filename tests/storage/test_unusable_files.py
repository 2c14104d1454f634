"""A file that can't be used is never written over or removed, even where it can't be set aside."""

import pytest

from classroom_dice.lesson.pupils.classes import Pupil
from classroom_dice.storage.classes.store import Classes, class_path, new_class, practice_path

NEWER = b'{"version": 99}'


@pytest.fixture
def classes(tmp_path):
    """With a change waiting for a class that a newer copy of the app has just saved."""
    (classes := Classes(tmp_path, lambda message: None)).add(
        new_class("Owls", [Pupil("Ana")])._replace(id="owls")
    )
    classes.save()
    (tmp_path / "practice").mkdir()
    practice_path(tmp_path, "owls").write_bytes(b"facts")
    classes.change("owls", lambda group: group._replace(title="Foxes"))
    class_path(tmp_path, "owls").write_bytes(NEWER)
    return classes


def test_a_class_that_is_set_aside_keeps_its_tricky_facts(classes, tmp_path):
    classes.save()
    assert (tmp_path / "set-aside" / "owls.json").read_bytes() == NEWER
    assert practice_path(tmp_path, "owls").read_bytes() == b"facts"


def test_a_class_that_cannot_be_set_aside_stays_where_it_is(classes, tmp_path):
    (tmp_path / "set-aside").touch()
    classes.save()
    assert class_path(tmp_path, "owls").read_bytes() == NEWER
    assert classes.all() == []
