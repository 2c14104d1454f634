"""One store for every picture that is slow to draw. It counts bytes: a huge die weighs as much as a page."""

import sys
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import cache, wraps
from typing import Any, TypeVar, TypeVarTuple

from pygame import SRCALPHA, Surface, transform

_Arguments = TypeVarTuple("_Arguments")
_Picture = TypeVar("_Picture", bound=Surface | tuple[Surface, object])

_PIXEL = 4  # bytes
_UPKEEP = 600  # bytes for each picture besides its pixels, so that even empty ones are counted
_SCREENFULS = 2  # A motion shows two layouts, and neither should have to be drawn twice.
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3  # from malloc.h


class Store:
    """Keeps the pictures that were used last."""

    def __init__(self, room: int) -> None:
        self.room, self.used = room, 0
        self._kept: OrderedDict[Hashable, tuple[Any, int]] = OrderedDict()

    def kept(self, draw: Callable[[*_Arguments], _Picture]) -> Callable[[*_Arguments], _Picture]:
        """A decorator, for a function that returns a surface or a pair that starts with one."""

        @wraps(draw)
        def recall(*arguments: *_Arguments) -> _Picture:
            key = draw, arguments
            if found := self._kept.get(key):
                self._kept.move_to_end(key)
                picture: _Picture = found[0]
            else:
                picture = draw(*arguments)
                self._add(key, picture)
            return picture

        return recall

    def _add(self, key: Hashable, picture: Surface | tuple[Surface, object]) -> None:
        surface = picture if isinstance(picture, Surface) else picture[0]
        weight = _UPKEEP + _PIXEL * surface.width * surface.height
        while self._kept and self.used + weight > self.room:
            _give_freed_pictures_back()
            self.used -= self._kept.popitem(last=False)[1][1]
        self._kept[key] = picture, weight
        self.used += weight

    def make_room_for(self, screen: tuple[int, int]) -> None:
        self.room = max(self.room, _SCREENFULS * _PIXEL * screen[0] * screen[1])

    def clear(self) -> None:
        self._kept.clear()
        self.used = 0


@cache
def _give_freed_pictures_back() -> None:
    """Left alone, Linux's allocator moves large blocks in among small ones, and then keeps the holes."""
    if sys.platform == "linux":
        import ctypes  # Late, to keep the start quick.

        if set_option := getattr(ctypes.CDLL(None), "mallopt", None):
            set_option(_M_MMAP_THRESHOLD, 128_000)
            set_option(_M_TRIM_THRESHOLD, 1_000_000)


STORE = Store(room=8_000_000)
kept = STORE.kept


def scaled_for_now(picture: Surface, factor: float) -> Surface:
    """Good until the next call. Fresh memory for each frame would take longer than the scaling."""
    size = int(picture.width * factor), int(picture.height * factor)
    return transform.scale(picture, size, _sheet(1 << max(size).bit_length()).subsurface((0, 0), size))


@kept
def _sheet(side: int) -> Surface:
    return Surface((side, side), SRCALPHA)


def zoom_for(size: int) -> int:
    """How much larger to draw, for smooth edges. Never 3: `smoothscale` then dims the colours."""
    return 4 if size < 120 else 2
