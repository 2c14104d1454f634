"""Winning a round or a match."""

import pytest
from layout_rules import check

from classroom_dice.lesson.pupils.teams import animal_of, team_names
from classroom_dice.ui.toolkit.celebration import MATCH_WINNER, ROUND_WINNER

QUIET = {"ask": "never", "methods": "never"}
WINNERS = (ROUND_WINNER, MATCH_WINNER)


def faces(teacher, ids=WINNERS):
    return [item for item in teacher.items if item.id in ids]


def just_won(teacher, id):
    """Plays to the moment of the press that shows a winner."""
    for _ in range(200):
        teacher.now += 3
        teacher.press("page down", wait=0)
        if faces(teacher, [id]):
            return teacher
    raise AssertionError(teacher.words)


@pytest.mark.parametrize(("id", "seconds"), [(ROUND_WINNER, 1), (MATCH_WINNER, 2)])
def test_a_win_is_celebrated_briefly_and_nothing_flashes(start, id, seconds):
    teacher = just_won(start("boston", "rounds_to_win=2", **QUIET), id)
    frames = []
    for _ in range(20 * seconds + 2):
        frames.append(teacher.items)
        teacher.now += 0.05
    still = frames[-1]
    assert [len(frame) > len(still) for frame in frames[: 18 * seconds]] == [True] * 18 * seconds
    assert frames[-2] == still
    for frame in frames:
        assert sum(item.rect.w * item.rect.h for item in frame[len(still) :]) < 800 * 600 / 12
        assert {item.content for item in still} <= {item.content for item in frame}
    (face,) = faces(teacher)
    assert face.rect.h > 600 / 5
    assert face.content.name in [animal_of(name) for name in team_names(2) if name in teacher.prompt]


@pytest.mark.parametrize("key", ["page down", "x"])
def test_any_press_skips_it_without_starting_another_match(start, key):
    teacher = just_won(start("boston", "rounds_to_win=1", **QUIET), MATCH_WINNER)
    teacher.press(key, wait=0)
    skipped = teacher.items
    teacher.now += 3
    assert teacher.items == skipped and teacher.over


def test_with_reduced_motion_it_is_a_still_picture(start):
    teacher = just_won(start("boston", motion=False, **QUIET), ROUND_WINNER)
    first = teacher.items
    teacher.now += 0.4
    assert teacher.items == first


def test_paying_a_counter_is_not_celebrated(start):
    teacher = start("boston", "match=counters", **QUIET)
    teacher.play_until(lambda: "Counters" in teacher.texts() and "Round 1" in teacher.texts())
    assert not faces(teacher)


@pytest.mark.parametrize("teams", [2, 4, 6, 8])
@pytest.mark.parametrize("sharing", [1, 2, 3, 8])
def test_the_table_keeps_every_round_and_name_beside_the_winners(start, teams, sharing):
    teacher = start("skunk", players=team_names(teams), **QUIET)
    teacher.roll(6, 6)
    teacher.click(*(f"sit-{team}" for team in range(min(sharing, teams - 1))))
    for _ in range(5):
        teacher.roll(1, 2)
    teacher.finish_match()
    assert faces(teacher) and {*"SKUN", *team_names(teams)} <= set(teacher.texts())
    check(teacher, [(1024, 768), (1920, 1080)])
