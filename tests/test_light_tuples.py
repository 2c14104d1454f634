"""Each check is run on Python's own NamedTuple too, and on a class that nothing has used yet."""

import copy
import pickle
import sys
import typing

import pytest

from classroom_dice import light_tuples


@pytest.fixture(params=[light_tuples, typing], ids=["light", "python"])
def Point(request, monkeypatch):
    class Point(request.param.NamedTuple):
        """A place."""

        x: int
        y: int = 2
        label: str = ""

        @property
        def total(self):
            return self.x + self.y

    Point.__qualname__ = "Point"
    monkeypatch.setattr(sys.modules[__name__], "Point", Point)  # where pickle looks for it
    return Point


def test_it_is_a_tuple_with_names_and_defaults(Point):
    point = Point(1, label="A")
    assert (point, hash(point)) == ((1, 2, "A"), hash((1, 2, "A")))
    assert (point.x, point.y, point.label, point.total) == (1, 2, "A", 3)
    assert repr(point) == "Point(x=1, y=2, label='A')"
    assert point._replace(y=5)._asdict() == {"x": 1, "y": 5, "label": "A"}
    match point:
        case Point(x, y):
            assert (x, y) == (1, 2)
        case _:
            pytest.fail("It should match its own class.")


def test_it_describes_itself_before_there_is_one(Point):
    assert (Point._fields, Point._field_defaults) == (("x", "y", "label"), {"y": 2, "label": ""})
    assert (Point.__annotations__, Point.__doc__) == ({"x": int, "y": int, "label": str}, "A place.")


def test_the_first_may_come_from_make(Point):
    assert Point._make([4, 5, "B"]).total == 9


def test_the_first_may_come_from_a_subclass(Point):
    class Corner(Point):
        pass

    assert (type(Corner(1)), type(Point(1)), Corner(7).x) == (Corner, Point, 7)


def test_it_can_be_copied_and_pickled(Point):
    for twin in (copy.deepcopy(Point(1)), pickle.loads(pickle.dumps(Point(1)))):
        assert (type(twin), twin) == (Point, (1, 2, ""))


def test_mistakes_are_refused(Point):
    with pytest.raises(TypeError, match="'x'"):
        Point()
    for name in ("x", "z"):
        with pytest.raises(AttributeError):
            setattr(Point(1), name, 0)


@pytest.mark.parametrize("module", [light_tuples, typing])
def test_its_own_methods_are_kept_and_a_field_may_hide_a_tuples(module):
    class Tally(module.NamedTuple):
        count: int

        def __repr__(self):
            return "|" * self.count

    assert repr(Tally(3)) == "|||"


def test_defining_one_compiles_nothing(monkeypatch):
    monkeypatch.delattr(light_tuples, "namedtuple")

    class Unused(light_tuples.NamedTuple):
        x: int

    with pytest.raises(NameError, match="namedtuple"):
        Unused(1)
