"""Repainting only what has changed gives the pixels of a whole repaint."""

import pygame
import pytest

from classroom_dice.ui.shell.painter import Painter


@pytest.mark.parametrize(("game", "changes"), [("boston", ["together=true", "dice=3"]), ("threes", [])])
def test_through_rolls_keeps_and_confetti(start, game, changes):
    teacher = start(game, "match=total", "rounds=1", *changes, players="ABCDEF"[: 6 if changes else 1])
    painter, partly, wholly = Painter(), pygame.Surface((800, 600)), pygame.Surface((800, 600))
    while not teacher.over:
        teacher.press("space", wait=0)
        for pause in (0.1, 1 / 60, 1 / 60, 0.4, 1 / 60, 0.3, 2):
            teacher.now += pause
            painter.paint(partly, teacher.items, (0, 0, 40))
            Painter().paint(wholly, teacher.items, (0, 0, 40))
            assert partly.get_buffer().raw == wholly.get_buffer().raw
