"""Newer lists, table groups, and screens that stay open while the class changes."""

import pygame
import pytest
from layout_rules import SIZES, check
from teacher import plain

from classroom_dice.lesson.pupils.classes import Pupil
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.messages import tr

OAK = ["Quillon Abbott", "Zephyrine Holt", "Maximilian Weber", "Yevgenia Reid", "Tom Robins", "William Young"]


def pupils(names):
    return [Pupil(*name.split(" ", 1)) for name in names]


def with_class(start, names=OAK, **options):
    teacher = start("threes", pupils=pupils(names), **options)
    teacher.press("t")
    teacher.click("Class")
    return teacher


def bring_in(teacher, names):
    teacher.drop("\n".join(["First name,Last name", *(name.replace(" ", ",", 1) for name in names)]))
    teacher.press("enter")


def rename(teacher, *clicks, to):
    teacher.click(*clicks)
    teacher.type(to)
    teacher.press("enter")


def teams_of(teacher):
    [group] = teacher.classes
    return {team.name: [each.given for each in group.pupils if each.team == team.id] for team in group.teams}


def on_laptop(teacher, window, *ids):
    for id in ids:
        [target] = [item for item in teacher.laptop_page(window.size).items if item.id == id and item.action]
        kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        teacher.send(*(pygame.Event(kind, pos=target.rect.center, button=1, window=window) for kind in kinds))


def test_an_update_is_shown_first_and_keeps_what_the_class_has(start, home):
    teacher = with_class(start)
    teacher.click("Each pupil plays", "start", "Roll")
    teacher.press("w", "t")
    teacher.click("Class", "deal=2", "away-1")
    rename(teacher, "pupil-2", "Change the given name", to="Max")
    [before] = teacher.classes
    bring_in(teacher, ["Nadia Petrova", *reversed(OAK[1:])])
    assert (teacher.texts("joined"), teacher.texts("left")) == (["Nadia Petrova"], ["Quillon Abbott"])
    assert "go from saved matches" in teacher.words
    teacher.press("enter")
    assert teacher.classes == [before]
    teacher.click("Update the class")
    teacher.wait()
    [after] = teacher.classes
    assert (after.id, after.teams, after.pupils[:-1]) == (before.id, before.teams, before.pupils[1:])
    assert after.pupils[-1].given == "Nadia" and after.pupils[-1].team
    assert b"Quillon" not in b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())


def test_the_teacher_says_who_is_the_same_pupil(start):
    teacher = with_class(start)
    ids = [pupil.id for pupil in teacher.classes[0].pupils]
    bring_in(teacher, [*OAK[:4], "Tommy Robins", "Bill Young"])
    assert teacher.texts("left") == ["William Young"]
    teacher.click("same-0=False", "same-1=True")
    assert teacher.texts("left") == ["Tom Robins"]
    teacher.click("Update the class")
    *_, bill, tommy = teacher.classes[0].pupils
    assert (bill.given, bill.id, tommy.given) == ("Bill", ids[5], "Tommy") and tommy.id not in ids


def test_the_same_list_asks_nothing_and_no_two_classes_share_a_title(start):
    teacher = start()
    for names in (OAK, OAK[::-1], ["Ana Diaz", "Ben Cole"], OAK[1:]):
        bring_in(teacher, names)
    teacher.click("Add as a new class")
    titles = [(group.title, len(group.pupils)) for group in teacher.classes]
    assert titles == [("My class", 6), ("My class (2)", 2), ("My class (3)", 5)]
    rename(teacher, "Rename the class", to="my class")
    assert teacher.prompt == "Another class has that name."


def test_an_update_does_only_what_was_shown(start):
    teacher = with_class(start)
    bring_in(teacher, [*OAK, "Nadia Petrova"])
    rename(other := with_class(start, []), "Add a pupil", to="Nadia Petrova")
    teacher.click("Update the class")
    assert "just changed" in teacher.prompt and len(teacher.classes[0].pupils) == 7
    other.click("Delete this class", "Delete")
    teacher.click("Update the class", "Add as a new class")
    assert [len(group.pupils) for group in teacher.classes] == [7]


def test_table_groups_from_no_teams_take_a_tap_a_pupil(start):
    teacher = with_class(start)
    teacher.click("Set up table groups", "count=3")
    assert teacher.texts("size") == ["0", "0", "0"]
    teacher.click("Tom", "Quillon", "William", "William", "Owls", "Zephyrine", "Yevgenia")
    assert teacher.texts("size") == ["2", "2", "0"]
    rename(teacher, "Rename this team", to="Foxes")
    assert teacher.prompt == "Another team has that name."
    teacher.press("escape")
    rename(teacher, "Rename this team", to="Window table")
    teacher.click("Done")
    groups = {
        "Foxes": ["Quillon", "Tom"],
        "Window table": ["Zephyrine", "Yevgenia"],
        "Otters": ["Maximilian", "William"],
    }
    assert teams_of(teacher) == groups and "6 of 6 here today" in teacher.texts()
    assert teacher.settings.players == tuple(groups)
    teacher.click("Each pupil plays", "The teams play")
    assert teams_of(teacher) == groups and teacher.settings.players == tuple(groups)


def test_fewer_teams_keep_their_pupils_and_emptying_asks_first(start):
    teacher = with_class(start)
    teacher.click("deal=3")
    before = teams_of(teacher)
    teacher.click("Set up table groups", "count=2", "Empty the teams", "Cancel")
    assert teacher.texts("size") == ["2", "2"]
    assert all(set(before[team]) < set(members) for team, members in teams_of(teacher).items())
    teacher.click("Empty the teams", "Empty them")
    assert teacher.texts("size") == ["0", "0"]


def test_dealing_again_asks_first(start):
    teacher = with_class(start)
    teacher.click("deal=3")
    before = teams_of(teacher)
    teacher.click("deal=2", "Cancel")
    assert teams_of(teacher) == before
    teacher.click("deal=2", "Deal")
    assert len(teams_of(teacher)) == 2


def test_what_was_left_open_undoes_nothing_and_hits_nobody_else(start):
    teacher, other = with_class(start), with_class(start, [])
    teacher.click("pupil-2", "Change the given name")
    rename(other, "pupil-2", "Change the given name", to="Max")
    teacher.click("OK", "pupil-4", "Remove from the class")
    other.click("pupil-0", "Remove from the class", "Remove")
    teacher.click("Remove", "deal=4", "pupil-0")
    assert [pupil.given for pupil in teacher.classes[0].pupils] == ["Zephyrine", "Max", "Yevgenia", "William"]
    other.click("deal=2", "Deal")
    dealt = teams_of(other)
    teacher.click("menu-2")  # the third team or the fourth, which have both gone
    assert teams_of(teacher) == dealt


def test_the_projector_follows_the_laptop_and_never_shows_an_update(start, projector, screens):
    teacher = start("threes", size=None, pupils=pupils(OAK))
    teacher.press("t")
    on_laptop(teacher, screens.windows[1], "tab-class", "deal=2", "show-teams", "deal=3", "choice-1")
    assert teacher.texts()[1:-2] == [
        name for team, members in teams_of(teacher).items() for name in (team, *members)
    ]
    bring_in(teacher, [*OAK[1:], "Nadia Petrova"])
    assert "Nadia Petrova" in teacher.laptop and "Nadia" not in teacher.words
    on_laptop(teacher, screens.windows[1], "update")
    assert "Nadia" in teacher.texts() and "Quillon" not in teacher.texts()
    on_laptop(teacher, screens.windows[1], "delete-class", "choice-1")
    assert teacher.texts()[1:-2] == ["There are no teams just now"]


@pytest.mark.parametrize(("count", "teams", "theme"), [(28, 5, "dark"), (36, 8, "light"), (90, 2, "dark")])
def test_the_screens_fit(start, count, teams, theme):
    names = [f"Maximiliane-{a}{b}x Featherstonehaugh-{b}{a}z" for a in "BCDFGHJKLM" for b in "aeiouylrw"]
    teacher = with_class(start, names[:count], theme=theme)
    teacher.click("Set up table groups")
    check(teacher, SIZES[1::3])
    teacher.click(f"count={teams}")
    teacher.click(next(id for id in teacher.ids if id.startswith("member-")))
    check(teacher, SIZES[::2])
    bring_in(teacher, [*names[11:count], names[0].replace("x ", "xa "), *OAK])
    assert teacher.find("same-0=True")
    check(teacher, SIZES)


@pytest.mark.parametrize(("name", "sentence"), [("Sam St.", "Ask Sam St. Now."), ("Sam", "Ask Sam. Now.")])
def test_a_name_that_ends_in_a_stop_ends_its_sentence(name, sentence):
    assert plain(tr("Ask {name}. Now.", name=own(name))) == sentence
