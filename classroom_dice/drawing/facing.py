"""Mirroring. A layout speaks of start and end, and is turned over here for a language like Arabic."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from classroom_dice import notation
from classroom_dice.drawing import direction
from classroom_dice.drawing.area import Area
from classroom_dice.messages import language


class Facing:
    """What a page and a sheet share: where an area lands, measured from the left edge."""

    def __init__(self, width: float) -> None:
        self.mirrored = language().right_to_left
        self._origin = width if self.mirrored else 0

    def placed(self, area: Area) -> Area:
        if not (self.mirrored or self._origin):
            return area
        return area._replace(x=self._origin - area.end if self.mirrored else self._origin + area.x)

    @contextmanager
    def facing(self, area: Area, from_right: bool) -> Iterator[None]:
        """The area stays where it is, and what is drawn in it starts from this side."""
        before = self.mirrored, self._origin
        if from_right != self.mirrored:
            place = self.placed(area)
            self.mirrored, self._origin = from_right, place.end + area.x if from_right else place.x - area.x
        try:
            yield
        finally:
            self.mirrored, self._origin = before

    def in_order(self, area: Area, words: str = "") -> AbstractContextManager[None]:
        """For maths, which runs from the left. If its `words` make it a sentence, it runs their way."""
        return self.facing(area, direction.has_words_from_right(words))

    def written(self, words: str) -> str:
        """With the school's signs, and marked as running from the right where its letters can't say so."""
        words = notation.written(words)
        if self.mirrored or (language().right_to_left and direction.has_words_from_right(words)):
            return direction.marked(words)
        return words


_On = TypeVar("_On", bound=Facing)
_Rest = ParamSpec("_Rest")
_Result = TypeVar("_Result")


def keeps_order(
    draw: Callable[Concatenate[_On, Area, _Rest], _Result],
) -> Callable[Concatenate[_On, Area, _Rest], _Result]:
    """For a function that draws maths: all of its area is `in_order`."""

    @wraps(draw)
    def drawn(on: _On, area: Area, /, *given: _Rest.args, **named: _Rest.kwargs) -> _Result:
        with on.in_order(area):
            return draw(on, area, *given, **named)

    return drawn
