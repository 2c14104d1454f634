"""The way from one layout to the next, as a function of time. It can be dropped at any moment."""

import random
from collections.abc import Collection

from pygame import Rect

from classroom_dice.ui.items import Item, RestingDie, TumblingDie

TUMBLE = 0.7
SLIDE = 0.25
SOURCE = "hat"  # dice that were not on the screen come out of this


class Motion:
    """First the rolled dice tumble in the old layout, so nothing tells early; then dice slide to the new."""

    def __init__(self, before: list[Item], after: list[Item], rolled: Collection[str], start: float) -> None:
        self._before, self._after, self._start = before, after, start
        self._origins = {item.id: item.rect for item in before if item.id and item.content}
        self._landing = {
            item.id: TumblingDie(item.content.look, 0, random.getrandbits(16))
            for item in after
            if item.id in rolled and isinstance(item.content, RestingDie)
        }
        for item in after:
            item.prepare()
        self._tumble = TUMBLE if self._landing else 0
        self._slide = SLIDE if any(self._origin(item) != item.rect for item in after) else 0

    def over(self, now: float) -> bool:
        return now >= self._start + self._tumble + self._slide

    def items(self, now: float) -> list[Item]:
        elapsed = now - self._start
        if elapsed < self._tumble:
            return [self._tumbled(item, elapsed / TUMBLE) for item in self._before if not item.fleeting]
        share = 1 - (1 - (elapsed - self._tumble) / SLIDE) ** 3
        slid = [
            item._replace(rect=_between(self._origin(item), item.rect, share))
            for item in self._after
            if not item.fleeting
        ]
        return sorted(slid, key=lambda item: isinstance(item.content, RestingDie))

    def _tumbled(self, item: Item, progress: float) -> Item:
        if item.content and item.id in self._landing:
            return item._replace(content=self._landing[item.id]._replace(progress=progress))
        return item

    def _origin(self, item: Item) -> Rect:
        if isinstance(item.content, RestingDie) and item.id.startswith("die"):
            hat = self._origins.get(SOURCE)
            return self._origins.get(item.id, hat.scale_by(0.3) if hat else item.rect)
        return self._origins.get(item.id, item.rect) if item.id == "tray" else item.rect


def _between(start: Rect, end: Rect, share: float) -> Rect:
    return Rect([round(a + (b - a) * share) for a, b in zip(start, end, strict=True)])
