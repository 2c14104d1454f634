"""The folder `2` is a data folder as the app wrote it in format 2. Never change it."""

import shutil
from pathlib import Path

import pytest

from classroom_dice.engine.core.parsing import parse
from classroom_dice.engine.matches.mode import odds_rules
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.lesson.game import Game
from classroom_dice.lesson.questions.facts import Fact, Form, Verdict, solved
from classroom_dice.storage.games.store import MyGames
from classroom_dice.storage.matches.export import match_csv
from classroom_dice.storage.matches.store import Matches
from classroom_dice.storage.pooled import PoolFile
from classroom_dice.storage.settings import SettingsFile

RULES = Rules(
    faces=(-3, -1, 0, 2, 2, 5),
    score="a + b - c",
    match="total",
    rounds=4,
    starter="first",
    hat={"white": 4, "red": {"count": 1, "effect": "minus"}},
)
GAME = Game("my-through-zero", "Through zero", RULES, mine=True)


@pytest.fixture(autouse=True)
def second_format(home):
    shutil.copytree(Path(__file__).with_name("2"), home)
    yield
    assert not (home / "set-aside").exists()


@pytest.fixture
def played(home):
    """Oldest first."""
    matches = Matches(home, pytest.fail)
    return [matches.open(path)[0] for path in reversed(matches.paths())]


def test_the_settings_know_the_computer_by_its_seat_and_not_its_name(home):
    settings = SettingsFile(home, pytest.fail).load()
    assert (settings.game, settings.players) == (GAME, ("Robot", "Computer"))
    assert (settings.computer, settings.computer_seat) == ("best", 0)


def test_my_game(home):
    assert [game._replace(edition="") for game in MyGames(home, pytest.fail).all()] == [GAME]


def test_entered_results(home):
    assert PoolFile(home, pytest.fail, odds_rules(RULES)).load().entered == (-4, 7)


def test_each_match_replays_whole(played):
    assert [
        (
            each.computer,
            len(each.log.events),
            len(each.replies),
            [one.total for one in each.log.state.players],
        )
        for each in played
    ] == [(None, 31, 34, [32, 28]), ((0, "best"), 48, 44, [11, 13])]
    assert played[1].game == GAME


def test_every_form_of_question_and_answer(played):
    replies = [reply for each in played for reply in each.replies]
    assert {reply.fact.form for reply in replies} >= {
        *map(Form, ("sum", "missing", "at-least", "at-most", "highest", "lowest"))
    }
    assert {reply.typed for reply in replies} >= {Verdict.CANT, Verdict.ALREADY, None, -6, 0}
    replies = played[1].replies
    assert replies[3].fact == Fact(Form.MISSING, -3, parse("2 + 5 - a"), (10,))
    assert replies[6][1:4] == (Fact(Form.AT_MOST, Verdict.CANT, numbers=(10, 6)), Verdict.CANT, True)
    assert solved(replies[4].fact) == "The highest of −3, 5 and 5 is 5"
    assert "10 + (−2) = ? → 7, 8" in match_csv(played[1])


def test_the_app_carries_on_from_it(start):
    teacher = start()
    teacher.wait()
    teacher.press("space")
    assert teacher.flow.log.events
    assert (teacher.flow.log.rules, teacher.flow.progress.computer) == (RULES, (0, "best"))
