"""The way from one layout to the next, as a function of time. It can be dropped at any moment."""

import math
import random
from collections.abc import Collection, Iterator

from pygame import Rect, Vector2

from classroom_dice.light_tuples import NamedTuple
from classroom_dice.ui.toolkit.items import Icon, Item, RestingDie, TumblingDie
from classroom_dice.ui.toolkit.theme import Colour

FRAME = 1 / 60
TUMBLE = 0.7
SLIDE = 0.25
LEAD_IN = SLIDE + 0.15  # for a keep to slide, and be seen there before the rest are rolled
CHEER = 0.7
_MOST_AT_ONCE = 10
SOURCE = "hat"  # the id of the item that new dice come out of


class Cue(NamedTuple):
    """What an action wants animated, besides the sliding of dice to their new places."""

    rolled: Collection[str] = ()  # the ids of the dice that tumble
    cheer: Colour | None = None  # of the stars that burst from the screen's answer
    confetti: bool = False  # for any winner that the new layout shows


class Motion:
    """First the rolled dice tumble in the old layout, so nothing tells early; then dice slide to the new.

    Given a layout to go by way of, they slide to that before they tumble.
    """

    def __init__(
        self,
        before: list[Item],
        after: list[Item],
        cue: Cue,
        start: float,
        by_way_of: list[Item] | None = None,
    ) -> None:
        from classroom_dice.ui.toolkit.celebration import Celebration  # Late, to keep the start quick.

        self._lead_in = Motion(before, by_way_of, Cue(), start) if by_way_of else None
        if by_way_of:
            before, start = by_way_of, start + LEAD_IN
        self._before, self._after, self._start = before, after, start
        self._origins = {item.id: item.rect for item in before if item.id and item.content}
        self._landing = {
            item.id: TumblingDie(item.content.look, 0, random.getrandbits(16))
            for item in after
            if item.id in cue.rolled and isinstance(item.content, RestingDie)
        }
        for item in after:
            item.prepare()
            # Dice that were small, or not there at all, tumble where they are going to lie.
            if item.id in self._landing and self._origins.get(item.id, Rect()).w < item.rect.w - 2:
                self._origins[item.id] = item.rect
        self._tumble = TUMBLE if self._landing else 0
        self._slide = SLIDE if any(self._origin(item) != item.rect for item in after) else 0
        self._cheer = cue.cheer
        self._celebration = Celebration(after if cue.confetti else [])

    def over(self, now: float) -> bool:
        return now >= self._start + self._tumble + max(
            self._slide, CHEER if self._cheer else 0, self._celebration.seconds
        )

    def items(self, now: float) -> list[Item]:
        elapsed = now - self._start
        if self._lead_in and elapsed < 0:
            return self._lead_in.items(now)
        if elapsed < self._tumble:
            flying = {
                id: Item(self._origins[id], die._replace(progress=moment / TUMBLE))
                for place, (id, die) in enumerate(self._landing.items())
                if (moment := self._as_of(elapsed, place)) is not None
            }
            still = [item for item in self._before if not item.fleeting and item.id not in flying]
            return [*still, *flying.values()]
        share = 1 - max(0, 1 - (elapsed - self._tumble) / SLIDE) ** 3
        slid = [
            item._replace(rect=_between(self._origin(item), item.rect, share))
            for item in self._after
            if not item.fleeting
        ]
        slid = self._celebration.played_over(slid, elapsed - self._tumble)
        return [
            *sorted(slid, key=lambda item: isinstance(item.content, RestingDie)),
            *self._stars(elapsed / CHEER),
        ]

    def _as_of(self, elapsed: float, place: int) -> float | None:
        """Many dice take turns to move, half in each frame, or an old laptop could not keep up."""
        if len(self._landing) <= _MOST_AT_ONCE:
            return elapsed
        frame, half = round(elapsed / FRAME), 2 * place // len(self._landing)
        if half and frame < 3:  # They have not taken off yet.
            return None
        return (frame - (frame + half) % 2) * FRAME

    def _stars(self, progress: float) -> Iterator[Item]:
        spots = [item.rect for item in self._after if item.id in ("sum", "prompt")]
        if not (self._cheer and spots and progress < 1):
            return
        centre, reach = spots[-1].midleft, max(spot.h for spot in spots)
        size = max(2, round(reach * math.sin(math.pi * progress**0.6) / 6) * 3)
        for index in range(8):
            away = Vector2(reach * (1.5 + index % 2 * 0.6) * progress**0.5, 0).rotate(45 * index + 20)
            yield Item(Rect(0, 0, size, size).move_to(center=away + centre), Icon("star", self._cheer))

    def _origin(self, item: Item) -> Rect:
        if isinstance(item.content, RestingDie) and item.id.startswith("die"):
            hat = self._origins.get(SOURCE)
            return self._origins.get(item.id, hat.scale_by(0.3) if hat else item.rect)
        return self._origins.get(item.id, item.rect) if item.id == "tray" else item.rect


def _between(start: Rect, end: Rect, share: float) -> Rect:
    return Rect([round(a + (b - a) * share) for a, b in zip(start, end, strict=True)])
