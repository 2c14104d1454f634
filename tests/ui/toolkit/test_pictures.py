"""The store of pictures, and the colours of those that are drawn large and shrunk."""

import pygame
import pytest

from classroom_dice.ui.toolkit.dice import Look, at_rest
from classroom_dice.ui.toolkit.items import Box
from classroom_dice.ui.toolkit.pictures import Store, scaled_for_now


def square(side):
    return pygame.Surface((side, side))


def test_all_kinds_of_picture_share_one_room_and_the_longest_unused_goes_first():
    store = Store(room=100_000)
    plain, paired = store.kept(square), store.kept(lambda side: (square(side), "offset"))
    first, second = plain(100), paired(100)
    assert plain(100) is first
    plain(101)
    assert store.used <= store.room and plain(100) is first and paired(100) is not second


def test_a_picture_larger_than_the_room_is_kept_until_the_next():
    picture = Store(room=1000).kept(square)
    huge = picture(100)
    assert picture(100) is huge
    picture(1)
    assert picture(100) is not huge


def test_empty_pictures_do_not_pile_up():
    picture = Store(room=10_000).kept(lambda _: square(0))
    drawn = [picture(number) for number in range(100)]
    assert picture(0) is not drawn[0]


def test_a_small_second_window_takes_no_room_from_a_large_first():
    store = Store(room=0)
    store.make_room_for((3840, 2160))
    store.make_room_for((800, 600))
    picture = store.kept(square)
    drawn = [picture(side) for side in (1500, 1501, 1502)]
    assert picture(1500) is drawn[0]


def test_a_scaled_picture_shows_nothing_of_the_one_before():
    for face, factor in ((6, 1.2), (1, 0.7), (2, 0.7), (3, 0.001)):
        die = at_rest(Look(6, face, "white", True), 200)
        found, wanted = scaled_for_now(die, factor), pygame.transform.scale_by(die, factor)
        assert pygame.image.tobytes(found, "RGBA") == pygame.image.tobytes(wanted, "RGBA")


@pytest.mark.parametrize("radius", [7, 20, 59, 60, 133])
def test_a_corner_is_the_colour_of_its_box(radius):
    surface, gold = square(300), (255, 202, 72)
    Box(gold, radius).paint(surface, surface.get_rect())
    assert surface.get_at((radius - 2, radius - 2))[:3] == gold
