"""The teams' animals."""

from gettext import NullTranslations
from itertools import combinations

import pygame
import pytest

from classroom_dice import messages
from classroom_dice.lesson.pupils.teams import MOST_TEAMS, animal_of, team_names
from classroom_dice.ui.toolkit.animals import ANIMALS, picture
from classroom_dice.ui.toolkit.items import Icon
from classroom_dice.ui.toolkit.theme import NAVY


class Backwards(NullTranslations):
    def gettext(self, message):
        return message[::-1]


@pytest.mark.parametrize("size", [23, 54, 324])
def test_no_two_have_one_outline(size):
    shadows = {animal: pygame.mask.from_surface(picture(animal, NAVY, size)) for animal in ANIMALS}
    for (one, first), (other, second) in combinations(shadows.items(), 2):
        shared = first.overlap_area(second, (0, 0))
        assert shared / (first.count() + second.count() - shared) < 0.85, (one, other)


def test_a_team_keeps_its_animal_in_any_language():
    english = team_names(MOST_TEAMS)
    messages.use(Backwards())
    try:
        assert team_names(1) == ("sexoF",)
        assert [*map(animal_of, team_names(MOST_TEAMS))] == [*map(animal_of, english)] == [*ANIMALS]
    finally:
        messages.use(NullTranslations())


def test_a_team_keeps_its_animal_anywhere_in_the_list_and_others_have_shapes(start):
    teacher = start("boston", players=["Frogs", "Ada", "Foxes"])
    icons = sorted(
        (item.rect.x, item.content.name) for item in teacher.items if isinstance(item.content, Icon)
    )
    assert [name for _, name in icons if name in (*ANIMALS, "square")] == ["frog", "square", "fox"]
