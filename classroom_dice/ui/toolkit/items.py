"""A layout is a list of items. Painting, hit testing, focus and tests all read that one list."""

from collections.abc import Callable
from typing import Protocol

import pygame
from pygame import Rect, Surface

from classroom_dice.light_tuples import NamedTuple
from classroom_dice.ui.toolkit import animals, dice, icons, text
from classroom_dice.ui.toolkit.pictures import kept, scaled_for_now, zoom_for
from classroom_dice.ui.toolkit.theme import Colour

Action = Callable[[], object]
Scroll = Callable[[int], object]  # moves a list on by that many rows


class Box(NamedTuple):
    """A rectangle with round corners, filled or outlined or both."""

    fill: Colour | None
    radius: int
    edge: Colour | None = None
    thickness: int = 0

    def paint(self, surface: Surface, rect: Rect) -> None:
        radius = min(self.radius, rect.w // 2, rect.h // 2)
        tall, wide = rect.inflate(-2 * radius, 0), rect.inflate(0, -2 * radius)
        if self.fill:
            surface.fill(self.fill, tall)
            surface.fill(self.fill, (wide.x, wide.y, radius, wide.h))
            surface.fill(self.fill, (tall.right, wide.y, radius, wide.h))
        if self.edge:
            line = self.thickness
            for y in (rect.top, rect.bottom - line):
                surface.fill(self.edge, (tall.x, y, tall.w, line))
            for x in (rect.left, rect.right - line):
                surface.fill(self.edge, (x, wide.y, line, wide.h))
        disc = _disc(self._replace(radius=radius))
        for x, from_x in ((rect.left, 0), (tall.right, radius)):
            for y, from_y in ((rect.top, 0), (wide.bottom, radius)):
                surface.blit(disc, (x, y), (from_x, from_y, radius, radius))


@kept
def _disc(box: Box) -> Surface:
    """A box's four corners, smooth: pygame draws rounded rectangles with jagged ones."""
    zoom = zoom_for(2 * box.radius)
    radius = box.radius * zoom
    outer = box.edge or box.fill or (0, 0, 0)
    large = Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    large.fill((*outer, 0))
    pygame.draw.circle(large, outer, (radius, radius), radius)
    if box.edge:
        pygame.draw.circle(large, box.fill or (*outer, 0), (radius, radius), radius - zoom * box.thickness)
    return pygame.transform.smoothscale(large, (2 * box.radius, 2 * box.radius))


class Text(NamedTuple):
    """Its rectangle is as high as a capital; accents and tails reach outside it."""

    words: str
    size: int
    bold: bool
    colour: Colour

    def ink(self, rect: Rect) -> Rect:
        picture, (x, y) = text.render(*self)
        return picture.get_rect(topleft=(rect.left + x, rect.bottom + y))

    def paint(self, surface: Surface, rect: Rect) -> None:
        surface.blit(text.render(*self)[0], self.ink(rect))


class Icon(NamedTuple):
    """A shape in its colour, or an animal with an edge of that colour."""

    name: str
    colour: Colour

    def picture(self, size: int) -> Surface:
        draw = animals.picture if self.name in animals.ANIMALS else icons.picture
        return draw(self.name, self.colour, size)

    def paint(self, surface: Surface, rect: Rect) -> None:
        surface.blit(self.picture(rect.w), rect)


class RestingDie(NamedTuple):
    """A die that lies still."""

    look: dice.Look
    size: int  # its rectangle is another size only on the way to a new place
    tilt: float = 0

    def paint(self, surface: Surface, rect: Rect) -> None:
        picture = dice.at_rest(*self)
        if abs(rect.w - self.size) > 1:
            picture = scaled_for_now(picture, rect.w / self.size)
        surface.blit(picture, picture.get_rect(center=rect.center))


class TumblingDie(NamedTuple):
    """A die in the air, `progress` of the way through its throw."""

    look: dice.Look
    progress: float
    seed: int

    def paint(self, surface: Surface, rect: Rect) -> None:
        dice.tumble(surface, rect, *self)


class Content(Protocol):
    """What an item shows. Equal contents paint the same pixels."""

    def paint(self, surface: Surface, rect: Rect) -> None: ...


class Item(NamedTuple):
    """A place on the screen, with what it shows and what pressing it does."""

    rect: Rect
    content: Content | None = None
    action: Action | None = None
    id: str = ""  # lets the focus and the motion follow it from one layout to the next
    fleeting: bool = False  # hidden while the dice move
    scroll: Scroll | None = None  # on the item that marks out a long list
    drop: Callable[[str], object] | None = None  # it can be dragged onto another such, whose id this takes

    def prepare(self) -> None:
        """Draw its picture ahead of time, so that the frame in which it first shows is not late."""
        if isinstance(self.content, Text):
            text.render(*self.content)
        elif isinstance(self.content, RestingDie):
            dice.at_rest(*self.content)
        elif isinstance(self.content, Icon):
            self.content.picture(self.rect.w)

    def hides(self, area: Rect) -> bool:
        """Whether nothing that lies under it shows anywhere in the area."""
        box = self.content
        return (
            self.rect.contains(area)
            and isinstance(box, Box)
            and bool(box.fill)
            and any(
                self.rect.inflate(-2 * box.radius * across, -2 * box.radius * down).contains(area)
                for across, down in ((1, 0), (0, 1))
            )
        )

    @property
    def bounds(self) -> Rect:
        """All that painting it may touch."""
        if isinstance(self.content, Text):
            return self.content.ink(self.rect)
        return dice.reach(self.rect) if isinstance(self.content, RestingDie | TumblingDie) else self.rect
