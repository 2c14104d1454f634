"""Chances in words."""

from fractions import Fraction

import pytest

from classroom_dice.lesson.wording.chance_words import one_in, per_cent


@pytest.mark.parametrize(
    ("chance", "share", "words"),
    [
        ("1001/46656", "2.1%", "about 1 in 47"),
        ("1/46656", "under 0.1%", "1 in 46,656"),
        ("46655/46656", "over 99.9%", "nearly every time"),
        ("25/36", "69.4%", "about 7 in 10"),
        ("1/16", "6.3%", "1 in 16"),
        ("0", "0%", "never"),
    ],
)
def test_chances_in_words(chance, share, words):
    assert (per_cent(Fraction(chance)), one_in(Fraction(chance))) == (share, words)
