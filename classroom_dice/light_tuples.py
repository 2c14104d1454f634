"""Named tuples that are cheap to define.

Python compiles code for each named tuple. The start defines a hundred and uses few, so here
`collections.namedtuple` is called only when one is first used.
"""

from collections import namedtuple
from typing import TYPE_CHECKING, Any

__all__ = ["NamedTuple"]


class _Pending:
    """Stands in for a method. Looking it up finishes the class, which then has the real one."""

    def __set_name__(self, kind: Any, name: str) -> None:
        self._kind, self._name = kind, name

    def __get__(self, instance: None, asker: type) -> object:
        _finish(self._kind)
        return getattr(asker, self._name)


def _finish(kind: Any) -> None:
    """Gives the class what a real named tuple has, except for methods that it defines itself."""
    real = vars(namedtuple(kind.__name__, kind._fields, defaults=kind._field_defaults.values()))
    # `__new__` goes last, so that another thread can't make a tuple from a half-finished class.
    for name in sorted(real, key="__new__".__eq__):
        if name in kind._fields or name not in vars(kind) or isinstance(vars(kind)[name], _Pending):
            setattr(kind, name, real[name])


class _Declaring(type):
    """Turns `class Point(NamedTuple)` into a subclass of tuple."""

    def __new__(cls, name: str, bases: tuple[type, ...], body: dict[str, Any]) -> Any:
        if not bases:
            return super().__new__(cls, name, bases, body)
        pending = {method: _Pending() for method in ("__new__", "_make", "_replace", "_asdict")}
        kind: Any = type(name, (tuple,), {"__slots__": (), **pending, **body})
        kind._fields = tuple(kind.__annotations__)
        kind._field_defaults = {field: body[field] for field in kind._fields if field in body}
        return kind


if TYPE_CHECKING:
    from typing import NamedTuple  # noqa: TID251
else:
    NamedTuple = _Declaring("NamedTuple", (), {})
