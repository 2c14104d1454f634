"""A win, as a function of time: the winners hop, and confetti bursts from them. Nothing blinks."""

import math
from collections.abc import Iterator, Sequence
from random import Random

from pygame import Rect, Vector2

from classroom_dice.light_tuples import NamedTuple
from classroom_dice.ui.toolkit.items import Box, Icon, Item
from classroom_dice.ui.toolkit.theme import CONFETTI, Colour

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
    """For the winners in a layout. With none, it takes no time."""

    def __init__(self, items: Sequence[Item]) -> None:
        faces = [item.rect for item in items if item.id in _SECONDS]
        self.seconds = max((_SECONDS.get(item.id, 0) for item in items), default=0)
        screen = Rect().unionall([item.rect for item in items])
        self._hop = screen.h * 0.03
        self._pieces = [*self._thrown(faces, screen)]

    def _thrown(self, faces: list[Rect], screen: Rect) -> Iterator[_Piece]:
        random, reach = Random(0), screen.h * (0.2 + 0.2 * self.seconds)
        for index in range(round(_PIECES_A_SECOND * self.seconds)):
            face = faces[index % len(faces)]
            way = Vector2(1, 0).rotate(index * 137.5)  # the golden angle, which spreads them evenly
            start = Vector2(face.center) + way * face.w / 2
            throw = way.elementwise() * Vector2(1.3, 0.7) * reach * random.uniform(0.25, 1)
            inwards = (Vector2(screen.center) - face.center) * random.uniform(0, 0.4) * self.seconds
            size, colour = screen.h * random.choice((0.016, 0.024)), CONFETTI[index % len(CONFETTI)]
            yield _Piece(start, throw + inwards, reach / 3, size, colour, index % 3 == 0)

    def played_over(self, items: list[Item], elapsed: float) -> list[Item]:
        if not 0 <= elapsed < self.seconds:
            return items
        progress = elapsed / self.seconds
        lift = round(self._hop * abs(math.sin(math.pi * progress * round(_HOPS_A_SECOND * self.seconds))))
        hopping = [
            item._replace(rect=item.rect.move(0, -lift)) if item.id in _SECONDS else item for item in items
        ]
        return [*hopping, *(piece.at(progress) for piece in self._pieces)]
