"""An item that is being dragged onto another."""

from classroom_dice.light_tuples import NamedTuple
from classroom_dice.ui.toolkit.items import Box, Item
from classroom_dice.ui.toolkit.theme import Colour


class Carry(NamedTuple):
    item: Item
    way: tuple[int, int]  # from its place, in pixels

    def onto(self, items: list[Item]) -> Item | None:
        """The other item that it overlaps most, unless it is still mostly in its own place."""
        rect = self.item.rect.move(self.way)
        under = [item for item in items if item.drop and item.rect.colliderect(rect)]
        most = max(under, key=lambda item: item.rect.clip(rect).w * item.rect.clip(rect).h, default=None)
        return most if most and most.id != self.item.id else None

    def moved(self, items: list[Item]) -> list[Item]:
        """All that lies within it goes along, on top of the rest."""
        within = self.item.rect.contains
        carried = [item._replace(rect=item.rect.move(self.way)) for item in items if within(item.rect)]
        return [*(item for item in items if not within(item.rect)), *carried]

    def shown(self, items: list[Item], colour: Colour) -> list[Item]:
        """With a ring round the place where it would land."""
        place = (self.onto(items) or self.item).rect
        line = max(2, place.w // 60)
        ring = Box(None, place.w // 6 + 2 * line, colour, line)
        return [Item(place.inflate(4 * line, 4 * line), ring), *self.moved(items)]
