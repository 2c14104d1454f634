"""Words that are too long for their place."""

import pytest
from teacher import texts_of

from classroom_dice.drawing.area import Area
from classroom_dice.lesson.settings import Settings
from classroom_dice.ui.toolkit.page import LEAST, Page


@pytest.mark.parametrize(
    ("words", "share", "lines"),
    [
        ("Als Spiel sichern", 1, ["Als Spiel sichern"]),
        ("Als Spiel sichern", 0.9, ["Als Spiel sichern"]),
        ("Als Spiel sichern", 0.65, ["Als Spiel", "sichern"]),
        ("Zwischensumme", 0.65, ["Zwischensumme"]),
        ("16 + 5 + 4 = 25", 0.65, ["16 + 5 + 4 = 25"]),
    ],
)
def test_a_label_shrinks_a_little_and_then_folds_but_not_in_a_word_or_an_equation(words, share, lines):
    page = Page((1920, 1080), Settings(), 150)
    area = Area(10, 10, page.width(words, 3) * share, 10)
    page.label(area, words, 3)
    assert texts_of(page.items) == lines
    for item in page.items:
        assert page.rect(area).inflate(2, 2).contains(item.rect) and item.rect.h >= LEAST * page.unit
