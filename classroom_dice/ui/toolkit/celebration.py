"""A win, as a function of time: the winners hop, and confetti bursts from them. Nothing blinks."""

import math
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from pygame import Rect, Vector2

from classroom_dice.ui.toolkit.items import Box, Icon, Item
from classroom_dice.ui.toolkit.theme import Colour

ROUND_WINNER, MATCH_WINNER = "round-winner", "match-winner"  # the ids of the faces to celebrate
_SECONDS = {ROUND_WINNER: 1.0, MATCH_WINNER: 1.9}
_PIECES_A_SECOND = 36
_HOPS_A_SECOND = 2


class _Piece(NamedTuple):
    """A scrap of confetti. Lengths are in pixels."""

    start: Vector2
    throw: Vector2
    fall: float
    size: float
    colour: Colour
    star: bool

    def at(self, progress: float) -> Item:
        """It slows as it flies out, drifts down, and shrinks away."""
        centre = self.start + self.throw * (1 - (1 - progress) ** 4) + Vector2(0, self.fall * progress**2)
        size = 2 * math.ceil(self.size * min(1, 0.1 + 8 * progress, 4 * (1 - progress)) / 2)
        if self.star:
            return Item(Rect(0, 0, 2 * size, 2 * size).move_to(center=centre), Icon("star", self.colour))
        return Item(Rect(0, 0, size, size).move_to(center=centre), Box(self.colour, size // 2))


class Celebration:
    """For the winners in a layout. With none, or with no colours, it takes no time."""

    def __init__(self, items: Sequence[Item], colours: Sequence[Colour]) -> None:
        winners = [item for item in items if item.id in _SECONDS and colours]
        self.seconds = max((_SECONDS[item.id] for item in winners), default=0)
        height = max((item.rect.bottom for item in items), default=0)
        self._hop = height * 0.03
        self._pieces = [*self._thrown(winners, colours, height)]

    def _thrown(self, winners: list[Item], colours: Sequence[Colour], height: int) -> Iterator[_Piece]:
        random, reach = Random(0), height * (0.2 + 0.25 * self.seconds)
        for index in range(round(_PIECES_A_SECOND * self.seconds)):
            face = winners[index % len(winners)].rect
            way = Vector2(1, 0).rotate(index * 137.5)  # the golden angle, which spreads them evenly
            throw = way.elementwise() * Vector2(1.3, 0.7) * reach * random.uniform(0.25, 1)
            size = height * random.choice((0.016, 0.024))
            start = Vector2(face.center) + way * face.w / 2
            yield _Piece(start, throw, reach / 3, size, colours[index % len(colours)], index % 3 == 0)

    def played_over(self, items: list[Item], elapsed: float) -> list[Item]:
        if not 0 <= elapsed < self.seconds:
            return items
        progress = elapsed / self.seconds
        lift = round(self._hop * abs(math.sin(math.pi * progress * round(_HOPS_A_SECOND * self.seconds))))
        hopping = [
            item._replace(rect=item.rect.move(0, -lift)) if item.id in _SECONDS else item for item in items
        ]
        return [*hopping, *(piece.at(progress) for piece in self._pieces)]
