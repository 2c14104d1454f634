"""A calm ring that runs down while the class thinks."""

import math

import pygame
from pygame import Rect, Surface, Vector2

from classroom_dice.drawing.area import Area
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import tr
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.pictures import zoom_for
from classroom_dice.ui.toolkit.theme import Colour

_STEPS = 120
_CALL = 44  # the width of "Show me!"
_LANDING = 1.0  # seconds for the dice to land before the time starts


class Ring(NamedTuple):
    steps: int
    colour: Colour

    def paint(self, surface: Surface, rect: Rect) -> None:
        side = rect.w * zoom_for(rect.w)
        large, middle = Surface((side, side), pygame.SRCALPHA), side / 2
        large.fill((*self.colour, 0))
        rays = [Vector2(0, -middle).rotate(-360 * step / _STEPS) for step in range(self.steps + 1)]
        outline = [*rays, *(ray * 0.55 for ray in reversed(rays))]
        pygame.draw.polygon(large, self.colour, [point + Vector2(middle) for point in outline])
        surface.blit(pygame.transform.smoothscale(large, (rect.w, rect.w)), rect)


class ThinkTimer:
    def __init__(self) -> None:
        self._question: object = None
        self._started = 0.0
        self._steps = _STEPS

    def tick(self, question: object, seconds: int, now: float) -> bool:
        """Returns whether the ring looks different. A new question starts it again."""
        if question != self._question:
            self._question, self._started = question, now + _LANDING
        left = 1 - max(0, now - self._started) / seconds if question and seconds else 1
        before, self._steps = self._steps, max(0, math.ceil(left * _STEPS))
        return before != self._steps

    def steps(self, question: object) -> int:
        return self._steps if question == self._question else _STEPS

    def lay_out(self, page: Page, area: Area, question: object) -> float:
        """At the start of the area: the ring, and then the call for whiteboards. Returns the width taken."""
        theme, words = page.theme, tr("Show me!")
        if steps := self.steps(question):
            page.add(area._replace(w=area.h), Ring(_STEPS, theme.raised))
            page.add(area._replace(w=area.h), Ring(steps, theme.accent), "timer")
            return area.h
        size = page.fitting(words, _CALL - 4, (6,), bold=True)
        call = area.inset(0, 1)._replace(w=_CALL)
        page.box(call, theme.button, 4)
        page.text(call, words, size, theme.on_button, "centre", True, "show-me")
        return _CALL
