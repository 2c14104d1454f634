"""The dice that a match rolls."""

from collections import Counter

import pytest

from classroom_dice.engine.core.dice import SIDES
from classroom_dice.engine.core.events import Rolled
from classroom_dice.engine.matches.log import Log
from classroom_dice.engine.rules.rules import Rules


@pytest.mark.parametrize(
    ("sides", "limit"), list(zip(SIDES, (16.3, 20.5, 24.3, 27.9, 31.3, 43.8), strict=True))
)
def test_the_dice_on_the_screen_are_fair(sides, limit):
    """Chi-square at the 0.1% level."""
    log = Log(Rules(play="free", dice=10, sides=sides), ["Class"], seed=sides)
    for _ in range(600):
        log.play(log.next_event())
    faces = Counter(face for event in log.events if isinstance(event, Rolled) for face in event.faces)
    assert sum((faces[face] - 6000 / sides) ** 2 / (6000 / sides) for face in range(1, sides + 1)) < limit
