"""A cache for pictures of very different sizes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface

_FEWEST = 2  # are kept however large they are


class Pictures:
    """Keeps the latest pictures, up to a number of pixels: one huge die weighs as much as 100 small ones."""

    def __init__(self, draw: Callable[..., Surface], most_pixels: int) -> None:
        self._draw, self._most_pixels = draw, most_pixels
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()
        self.pixels = 0

    def __call__(self, *arguments: Hashable) -> Surface:
        if arguments not in self._kept:
            picture = self._kept[arguments] = self._draw(*arguments)
            self.pixels += picture.width * picture.height
        self._kept.move_to_end(arguments)
        while self.pixels > self._most_pixels and len(self._kept) > _FEWEST:
            _, oldest = self._kept.popitem(last=False)
            self.pixels -= oldest.width * oldest.height
        return self._kept[arguments]
