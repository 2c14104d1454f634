"""Every stored format must open for ever.

The folder `1` is a data folder as the app wrote it in format 1. Never change it: a new format gets a new one.
"""

import shutil
from datetime import datetime
from pathlib import Path

import pytest

from classroom_dice.engine.core.dice import HatDice
from classroom_dice.engine.core.events import Posed, Rolled
from classroom_dice.engine.core.parsing import parsed
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.lesson.beats.progress import Phase
from classroom_dice.lesson.game import Game
from classroom_dice.lesson.pupils.classes import Class, Pupil, Team
from classroom_dice.lesson.pupils.seats import seats_for
from classroom_dice.lesson.questions.facts import Fact, Form
from classroom_dice.lesson.questions.replies import Reply
from classroom_dice.lesson.settings import Settings
from classroom_dice.storage.classes.store import Classes
from classroom_dice.storage.games.store import MyGames
from classroom_dice.storage.matches.store import Matches
from classroom_dice.storage.pooled import PoolFile
from classroom_dice.storage.settings import SettingsFile

HAT = (
    HatDice("white", 6, "plain", 1),
    HatDice("red", 3, "doubles-roll", 1),
    HatDice("blue", 3, "zero", 1),
    HatDice("yellow", 2, "plus", 5),
)
MY_RULES = Rules(
    dice=4,
    sides=8,
    keep="choose",
    match="race",
    race_to=60,
    must_keep=(3,),
    zero_faces=(3,),
    max_rolls=3,
    turns=2,
    starter="first",
    rotate_starter=True,
    hat=HAT,
)
MY_GAME = Game("my-fridays-hat", "Friday’s hat", MY_RULES, mine=True)
WHITES = ("white",) * 3


@pytest.fixture(autouse=True)
def first_format(home):
    shutil.copytree(Path(__file__).with_name("1"), home)
    yield
    assert not (home / "set-aside").exists()


@pytest.fixture
def matches(home):
    return Matches(home, pytest.fail)


def opened(matches, number):
    return matches.open(matches.paths()[-number])[0]


def test_the_settings(home):
    assert SettingsFile(home, pytest.fail).load() == Settings(
        theme="light",
        pips=False,
        sound=False,
        motion=False,
        ask="die",
        ask_keep=True,
        ask_total=True,
        ask_needed=True,
        ask_missing=True,
        think_seconds=5,
        methods="request",
        chances=True,
        computer="easy",
        display=1,
        presenter=False,
        class_id="b71b5fd4",
        game=MY_GAME,
        seats=seats_for(("Foxes", "Owls", "Computer")),
        each_plays=None,
        computer_seat=2,
    )


def test_my_game(home):
    assert [game._replace(edition="") for game in MyGames(home, pytest.fail).all()] == [MY_GAME]


def test_a_class(home):
    pupils = (
        Pupil("Zoë", "Quill", "", "fox", True, ("Zoe",), "b71b5fd4-0"),
        Pupil("Ana", "Marsh", "2026-12-25", "owl", False, (), "b71b5fd4-1"),
        Pupil("Ana", "Thorne", "", "fox", False, (), "b71b5fd4-2"),
        Pupil("Ömer", "Vale", "", "owl", False, (), "b71b5fd4-3"),
    )
    [group] = Classes(home, pytest.fail).all()
    assert group == Class("b71b5fd4", "Year 3", pupils, (Team("fox", "Foxes"), Team("owl", "Owls")))


def test_entered_results(home):
    assert PoolFile(home, pytest.fail, Rules()).load() == ((15, 9, 18), (("2026-12-25 04:53:38 1", 1),))


def test_the_list_of_matches(matches):
    listed = [matches.summary(path) for path in reversed(matches.paths())]
    assert [(each.title, each.round, each.turns, each.over, each.winners) for each in listed] == [
        ("Threes: colours", 2, 3, True, ("Ömer",)),
        ("Going to Boston", 2, 2, False, ()),
        ("Ship, Captain and Crew", 1, 1, False, ()),
        ("SKUNK", 5, 15, True, ("Owls",)),
        ("SKUNK", 1, 1, False, ()),
        ("Dice roller", 2, 2, False, ()),
        ("Quick-fire", 3, 3, True, ()),
        ("Practice", 1, 1, False, ()),
    ]
    assert (listed[0].players, listed[0].started) == (
        ("Zoë", "李小龍", "Ömer"),
        datetime(2026, 12, 25, 4, 53, 37),
    )


@pytest.mark.parametrize(
    ("number", "kinds", "events", "cursor", "position", "replies", "totals"),
    [
        (1, "Drew Finished Joined Kept Left Rolled Skipped Started", 35, 35, (5, "SHOW"), 4, [8, 8, 1, 2]),
        (2, "Kept Rolled", 13, 11, (4, "SHOW"), 2, [12, 17]),
        (3, "Kept Rolled", 11, 11, (2, "ASK"), 1, [4, 8]),
        (4, "Rolled Sitting", 14, 14, (18, "SHOW"), 8, [0, 10, 0]),
        (5, "Closed Rolled", 2, 2, (1, "SHOW"), 1, []),
        (6, "Changed Held Rolled", 4, 4, (2, "SHOW"), 2, []),
        (7, "Rolled", 3, 3, (3, "SHOW"), 5, []),
        (8, "Posed", 1, 1, (1, "SHOW"), 1, []),
    ],
)
def test_each_match_replays_whole(matches, number, kinds, events, cursor, position, replies, totals):
    progress = opened(matches, number)
    log = progress.log
    assert {type(event).__name__ for event in log.events} == set(kinds.split())
    assert (len(log.events), log.cursor, len(progress.replies)) == (events, cursor, replies)
    assert progress.position == (position[0], Phase[position[1]])
    assert [player.total for player in getattr(log.state, "players", ())] == totals


def test_the_details_of_the_matches(matches):
    assert Rolled((1, 2, 3, 4, 5), by_hand=True) in opened(matches, 1).log.events
    assert opened(matches, 2).computer == (1, "best")
    assert opened(matches, 2).replies[0].trail == (0, 4, 1, 5, 1, 4, 3)
    roller = opened(matches, 6).log.state
    assert ([die.face for die in roller.showing], roller.held) == ([6, 4, 1], (0,))
    missed = Posed("6 + 4 + 4", (6, 4, 4), WHITES)
    assert opened(matches, 7).replies[0] == Reply(
        0, Fact(Form.SUM, 14, parsed("6 + 4 + 4")), 1, False, missed
    )
    assert opened(matches, 8).game.sums == (missed, Posed("1 + 4 + 5", (1, 4, 5), WHITES))


def test_the_app_carries_on_from_it(start):
    teacher = start()
    teacher.press("space")
    teacher.play_until(lambda: teacher.flow.log.cursor == 2)
    assert teacher.sum == "1 + 4 + ? = 10"
