"""Names on the screen, teams, and who answers."""

from collections import Counter
from random import Random

import pytest

from classroom_dice.lesson.pupils import teams
from classroom_dice.lesson.pupils.classes import Class, Pupil, could_be, screen_names

TODAY = "2027-01-05"


def class_of(count, away=()):
    return Class(
        "id",
        "Year 2",
        tuple(Pupil(f"P{at}", away_on=TODAY * (at in away), id=str(at)) for at in range(count)),
    )


def test_given_names_are_told_apart_with_as_little_as_will_do():
    full = ["Ana Brown", "Ana Costa", "Ben Hall", "Mo Khan", "Mo Kim", "Sam Lee", "Sam Lee", "Zoë", "Zoë"]
    pupils = [Pupil(*name.split()) for name in full]
    names = screen_names(pupils)
    assert names == ["Ana B.", "Ana C.", "Ben", "Mo Kh.", "Mo Ki.", "Sam L. 1", "Sam L. 2", "Zoë 1", "Zoë 2"]
    assert all(map(could_be, names, pupils))
    assert not any(could_be(name, pupils[0]) for name in ("Ana C.", "Anastasia", "Foxes", ""))


@pytest.mark.parametrize(
    ("families", "shown"),
    [
        (["Marsh", "Martin", "Brown"], ["Sam Marsh", "Sam Martin", "Sam B."]),
        (["St. John", "Stone"], ["Sam St. John", "Sam Sto."]),
        (["St. John", "Smith"], ["Sam St.", "Sam Sm."]),
        (["Li", "Lim", "K"], ["Sam Li", "Sam Lim", "Sam K"]),
        (["O'Neil", "Owen"], ["Sam O'N.", "Sam Ow."]),
    ],
)
def test_namesakes_get_as_much_family_name_as_tells_them_apart(families, shown):
    pupils = [Pupil("Sam", family) for family in families]
    assert screen_names(pupils) == shown and all(map(could_be, shown, pupils))


@pytest.mark.parametrize("count", range(2, 9))
def test_teams_differ_by_one_at_most_and_leave_out_those_away(count):
    group = class_of(29, away=(0, 7))
    group = teams.with_teams(group, count, teams.deal(group, count, TODAY, Random(count)))
    sizes = Counter(pupil.team for pupil in group.pupils)
    assert sizes.pop("") == 2 and not group.pupils[7].team
    assert len(sizes) == count and max(sizes.values()) - min(sizes.values()) <= 1
    sizes = Counter(pupil.team for pupil in teams.with_everyone_seated(group, "2027-01-06").pupils)
    assert len(sizes) == count and max(sizes.values()) - min(sizes.values()) <= 1


def test_everyone_gets_a_go_before_anyone_gets_two():
    group, random, picks = class_of(7, away=(6,)), Random(1), [None]
    for _ in range(60):
        go = teams.next_go(group, "", TODAY, random, picks[-1])
        group, pick = go.taken_in(group), go.pupil
        assert pick != picks[-1]
        picks.append(pick)
    assert all(sorted(picks[start : start + 6]) == list("012345") for start in range(1, 60, 6))
