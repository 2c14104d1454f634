"""Paints a layout, touching only what differs from the last one."""

from pygame import Rect, Surface

from classroom_dice.ui.toolkit.items import Item
from classroom_dice.ui.toolkit.theme import Colour


class Painter:
    """Remembers what a window shows, so as to repaint only what changes."""

    def __init__(self) -> None:
        self._backdrop: object = None
        self._painted: dict[object, Rect] = {}

    def forget(self) -> None:
        """The window's pixels can no longer be trusted."""
        self._backdrop = None

    def paint(self, surface: Surface, items: list[Item], page: Colour) -> bool:
        """Returns whether anything changed."""
        # A translation that is far too long can leave a picture less than no room.
        shown = [item for item in items if item.content and min(item.rect.size) >= 0]
        bounds = [item.bounds for item in shown]
        keys = ((type(item.content), item.content, *item.rect) for item in shown)
        painted: dict[object, Rect] = dict(zip(keys, bounds, strict=True))
        if self._backdrop != (surface.get_size(), page):
            changed = [surface.get_rect()]
        else:
            either = painted | self._painted
            changed = [either[key] for key in painted.keys() ^ self._painted.keys()]
        self._backdrop, self._painted = (surface.get_size(), page), painted
        if not changed:
            return False
        for dirty in _merged(changed):
            surface.set_clip(dirty)
            layers = [shown[at] for at in dirty.collidelistall(bounds)]
            covers = [at for at, item in enumerate(layers) if item.hides(dirty)]
            if not covers:
                surface.fill(page)
            for item in layers[max(covers, default=0) :]:
                assert item.content
                item.content.paint(surface, item.rect)
        surface.set_clip(None)
        return True


def _merged(rects: list[Rect]) -> list[Rect]:
    """Rectangles that cover all of these, and do not overlap."""
    merged: list[Rect] = []
    for rect in rects:
        while (index := rect.collidelist(merged)) >= 0:
            rect = rect.union(merged.pop(index))
        merged.append(rect)
    return merged
