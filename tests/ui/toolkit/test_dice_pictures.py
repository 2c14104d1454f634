"""Words on dice."""

import pygame
import pytest

from classroom_dice.engine.core.dice import SIDES, numbered
from classroom_dice.ui.toolkit.dice import Look, at_rest, tumble


@pytest.mark.parametrize("sides", SIDES)
@pytest.mark.parametrize("word", ["W", "−", "Heads", "W" * 12, "jump, 8", "نعم", "नमस्ते", "."])
def test_a_word_fits_on_its_die(sides, word):
    look = Look.of(numbered(sides), 1, words=(word,) * sides)
    picture = at_rest(look, 200)
    body = pygame.mask.from_surface(at_rest(look._replace(face=None), 200))
    ink = pygame.mask.from_threshold(picture, (12, 22, 44), (40, 40, 40))
    nudges = [(0, 6), (0, -6), (6, 0), (-6, 0)]
    assert ink.count() and all(body.overlap_area(ink, nudge) == ink.count() for nudge in nudges)
    for progress in (0.4, 0.95):
        tumble(picture, picture.get_rect(), look, progress, 1)
