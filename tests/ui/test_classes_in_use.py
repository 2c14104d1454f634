"""From a class list to teams, and back out again; and the presenter's window."""

from pathlib import Path

import pygame
import pytest
from layout_rules import SIZES, check, faults, laid_out
from teacher import key_event, plain

from classroom_dice.lesson.classes import Pupil
from classroom_dice.ui.shell import display
from classroom_dice.ui.toolkit.items import Text

MOODLE = Path(__file__).parent.parent / "class_lists" / "moodle_participants_utf8_bom.csv"
NAMES = ["Quillon", "Zephyrine", "Xaviér", "Yevgenia"]


def with_class(start, names=NAMES, *game):
    teacher = start(*game)
    teacher.session.roster.add("Year 2", [Pupil(name, "Featherstone") for name in names])
    teacher.press("t")
    teacher.click("Class")
    return teacher


def test_a_dropped_list_becomes_teams_and_only_names_are_kept(start, home):
    teacher = start("skunk")
    teacher.send(pygame.Event(pygame.DROPFILE, file=str(MOODLE)))
    teacher.press("enter")
    teacher.click("deal=4", "start")
    teacher.finish_match()
    assert len(teacher.flow.log.names) == 4
    [saved] = (home / "classes").iterdir()
    assert "@" in MOODLE.read_text(encoding="utf-8") and "@" not in saved.read_text()


def test_a_file_that_is_no_list_leaves_the_classes_alone(start, tmp_path):
    teacher = with_class(start)
    (tmp_path / "photo.png").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(200))
    teacher.send(pygame.Event(pygame.DROPFILE, file=str(tmp_path / "photo.png")))
    assert "photo.png" in teacher.words
    assert [len(group.pupils) for group in start().session.roster.classes] == [4]


def test_absences_and_moves(start):
    teacher = with_class(start)
    teacher.click("away-0", "Each pupil plays")
    assert teacher.flow.log.names == tuple(NAMES[1:])
    teacher.click("deal=2", "pupil-1")
    was = teacher.session.roster.current.pupils[1].team
    teacher.click("menu-0", "Show the teams")
    assert teacher.session.roster.current.pupils[1].team != was
    assert set(teacher.texts()) & set(NAMES) == set(NAMES[1:])


@pytest.mark.parametrize(("pupils", "teams"), [(4, 2), (28, 4), (30, 8), (36, 2), (200, 3)])
def test_the_class_tab_and_the_teams_fit(start, pupils, teams):
    teacher = with_class(start, [f"Maximiliane-Wilhelmina{number}" for number in range(pupils)])
    teacher.click("away-1", f"deal={teams}")
    check(teacher, SIZES[::2])
    teacher.click("Show the teams")
    check(teacher, SIZES[::2])


def test_who_answers_comes_from_the_team_in_play_and_is_remembered(start):
    teacher = with_class(start, NAMES, "threes")
    teacher.click("deal=2", "start")
    teacher.press("w")
    later = start("threes")
    later.press("w")
    foxes = [pupil.given for pupil in later.session.roster.current.pupils if pupil.team == "Foxes"]
    assert {teacher.prompt, later.prompt} == {f"Over to you, {name}" for name in foxes}


def test_deleting_a_class_takes_its_names_from_everything_and_keeps_the_scores(start, home):
    teacher = with_class(start, NAMES, "threes", "rounds=1")
    teacher.click("away-3", "Each pupil plays", "Match", "Add a latecomer")
    teacher.type("Yevgenia")
    teacher.press("enter", "escape")
    teacher.finish_match()
    totals = [player.total for player in teacher.flow.log.state.players]
    (home / "set-aside").mkdir()
    (home / "set-aside" / "torn.jsonl").write_bytes(teacher.session.file.path.read_bytes()[9:])
    teacher.press("space", "space", "t")
    teacher.click("Class", "Delete this class", "Delete", "Close")
    teacher.press("space")
    stored = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
    assert not [
        name for name in ("Quillon", "Zephyrine", "Xavi", "Yevgenia", "Feather") if name.encode() in stored
    ]
    old, _ = teacher.session.matches.open(teacher.session.matches.paths()[1])
    assert [player.total for player in old.log.state.players] == totals


def test_a_damaged_class_is_set_aside(start, home):
    with_class(start)
    [path] = (home / "classes").iterdir()
    path.write_text(path.read_text()[:-30])
    teacher = start()
    teacher.press("w")
    assert "A saved class is damaged" in teacher.words


@pytest.fixture
def two_screens(start, monkeypatch):
    teacher = start("boston", "starter=first", "keep=all", "sides=20")
    monkeypatch.setattr(display, "count", lambda: 2)
    monkeypatch.setattr(display, "overlap", lambda *windows: False)
    monkeypatch.setattr(display, "open_presenter", lambda *screens: pygame.Window(size=(1280, 720)))
    teacher.app.windows.open_presenter()
    teacher.roll(17, 19, 20)
    yield teacher
    teacher.app.windows.close_presenter()


def on_the_laptop(teacher):
    return [
        plain(item.content.words)
        for item in teacher.app.windows.presenter.items
        if isinstance(item.content, Text)
    ]


def test_only_the_presenter_has_the_answer_and_its_method(two_screens):
    assert {"56", "Show the answer"} <= set(on_the_laptop(two_screens))
    assert any(words.endswith("= 56") for words in on_the_laptop(two_screens))
    assert "56" not in two_screens.words
    presenter = two_screens.app.windows.presenter.top
    for size in SIZES:
        page = laid_out(two_screens, size, presenter)
        assert not [fault for fault in faults(page, size, for_pupils=False) if not fault.startswith("small")]


def test_the_panel_opens_on_the_laptop_while_the_clicker_leads_the_class(two_screens):
    laptop = two_screens.app.windows.presenter.window
    two_screens.press("t")
    two_screens.send(key_event("page down", window=laptop))
    assert "How it plays" in on_the_laptop(two_screens) and two_screens.sum == "17 + 19 + 20 = 56"


def test_closing_the_presenter_loses_nothing(two_screens):
    two_screens.send(pygame.Event(pygame.WINDOWCLOSE, window=two_screens.app.windows.presenter.window))
    assert two_screens.app.running and two_screens.app.windows.presenter is None
    assert two_screens.sum == "17 + 19 + 20 = ?"


def test_the_presenter_goes_when_the_class_could_see_it(two_screens, monkeypatch):
    monkeypatch.setattr(display, "overlap", lambda *windows: True)
    for _ in range(2):
        two_screens.now += 1
        two_screens.picture()
    assert two_screens.app.windows.presenter is None and "56" not in two_screens.words
