"""The recipe in docs/architecture.md: a new way to play, from this file alone, through the real screens."""

import csv
import io
from functools import partial
from typing import NamedTuple

import pytest
from layout_rules import check

from classroom_dice.cli import main
from classroom_dice.engine import IllegalMove, Match, Rules, odds
from classroom_dice.engine.core.dice import Die
from classroom_dice.engine.core.events import Rolled
from classroom_dice.engine.core.expressions import PLUS, TIMES, Operation, value
from classroom_dice.engine.core.steps import Choose, Over, Roll
from classroom_dice.engine.matches.mode import Mode
from classroom_dice.engine.matches.outcomes import FinishedTurn, Tallied
from classroom_dice.engine.matches.players import Player
from classroom_dice.engine.rules.rules import MODES
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.lesson.modes import LESSON_MODES
from classroom_dice.lesson.modes.mode import LessonMode
from classroom_dice.ui.screens.play.modes import BOARDS
from classroom_dice.ui.screens.play.modes.board import Board
from classroom_dice.ui.toolkit.widgets import Button


class Stretched(NamedTuple):
    """The toy's own event: the roll is doubled, or has 3 added."""

    doubled: bool


class Scored(NamedTuple):
    """Its own outcome."""

    state: "Stretch"
    finished: tuple


class Stretch(NamedTuple):
    """Each player in turn rolls a die, and doubles it or adds 3. The first to the goal wins."""

    rules: Rules
    players: tuple
    turn: Turn
    goes: int = 0
    choosing: bool = False

    @property
    def round(self):
        return self.goes // len(self.players) + 1

    @property
    def up(self):
        return self.goes % len(self.players)

    @property
    def step(self):
        if winners := tuple(at for at, each in enumerate(self.players) if each.total >= self.rules.race_to):
            return Over(winners)
        return Choose(self.up, (True, False)) if self.choosing else Roll(1, self.rules.die)

    def apply(self, event, tell):
        match self.step, event:
            case Roll() as roll, Rolled(faces):
                roll.check(event)
                return self._replace(turn=Turn.of_one_roll(self.rules, (Die(*faces),)), choosing=True)
            case Choose(), Stretched(doubled):
                return self._score(doubled, tell)
        raise IllegalMove("Roll, then stretch.")

    def _score(self, doubled, tell):
        working = Operation(TIMES, (2, self.turn.score)) if doubled else Operation(PLUS, (self.turn.score, 3))
        players = list(self.players)
        player = players[self.up] = players[self.up]._replace(total=players[self.up].total + value(working))
        after = Stretch(self.rules, tuple(players), Turn(self.rules), self.goes + 1)
        tell(Tallied(self.goes + 1, self.turn, working, recorded=False))
        tell(Scored(after, (FinishedTurn(self.round, player.name, self.turn, working),)))
        return after


class StretchMode(Mode):
    events = {"stretched": Stretched}  # noqa: RUF012
    has_rounds = True

    def opening(self, rules, names):
        return Stretch(rules, tuple(map(Player, names)), Turn(rules))

    def options(self, rules):
        return {"sides", "faces", "race_to"}

    def whose_turn(self, state):
        return state.up

    def moves(self, state, choice):
        doubling_is_better = state.turn.score > 3
        return map(Stretched, (doubling_is_better, not doubling_is_better))


class StretchLesson(LessonMode):
    def prompt(self, beat, state):
        if isinstance(beat.outcome, Scored):
            return " · ".join(f"{each.name} {each.total}" for each in state.players)
        return "Double it, or add 3?" if state.choosing else f"{state.players[state.up].name}, roll"

    def offer_label(self, state, move):
        return "Double it" if move.doubled else "Add three"

    def sentences(self, rules):
        return ["Roll a die.", "Double it, or add 3."]


class StretchBoard(Board):
    def strip(self, area):
        if not isinstance(self.beat.step, Choose):
            return False
        for (label, doubled), cell in zip(
            (("Double", True), ("Add 3", False)), area.inset(20, 1).columns(2, 2), strict=True
        ):
            Button(label, label, partial(self.flow.play, Stretched(doubled))).draw(self.page, cell, 4)
        return True


@pytest.fixture(autouse=True)
def registered(monkeypatch, home):
    monkeypatch.setitem(MODES, "stretch", StretchMode())
    monkeypatch.setitem(LESSON_MODES, "stretch", StretchLesson())
    monkeypatch.setitem(BOARDS, "stretch", StretchBoard)
    (home / "games").mkdir(parents=True)
    (home / "games" / "stretch.toml").write_text(
        'title = "Stretch"\nplay = "stretch"\ndice = 1\nrace_to = 20\n'
    )


def chosen_in_the_panel(teacher):
    teacher.press("t")
    teacher.choose_game("stretch")
    return teacher


def test_it_is_chosen_played_saved_reopened_and_exported(start, capsys):
    teacher = chosen_in_the_panel(start())
    teacher.click("rules")
    assert teacher.find("race_to-more") and not teacher.find("keep=highest")
    teacher.click("start")
    assert teacher.prompt == "Foxes, roll"
    teacher.press("5", "enter")
    check(teacher)
    teacher.click("Add 3")
    assert teacher.sum == "5 + 3 = ?" and "8" not in teacher.words

    teacher = start()
    teacher.click("Carry on")
    assert teacher.sum == "5 + 3 = ?"
    teacher.press("8", "enter")
    assert teacher.sum == "5 + 3 = 8 ✓" and teacher.texts("method")
    teacher.press("space")
    assert teacher.prompt == "Foxes 8 · Owls 0"
    teacher.press("left", "left", "left")
    teacher.click("Double")
    assert teacher.sum == "2 × 5 = ?"
    teacher.play_until(lambda: teacher.prompt.startswith("The match goes to"))
    check(teacher)

    assert main(["export"]) == 0
    first = next(csv.DictReader(io.StringIO(capsys.readouterr().out.lstrip("\ufeff"))))
    assert (first["player"], first["rolls"], first["working"]) == ("Foxes", "5", "2 × 5 = 10")


def test_the_other_screens_take_it_as_it_is(start):
    teacher = chosen_in_the_panel(start())
    teacher.click("start")
    teacher.press("space", "r")
    assert "Double it, or add 3." in teacher.texts()
    teacher.press("escape", "o", "space")
    teacher.wait()
    assert "Exact odds: average 3.5" in teacher.texts()
    teacher.press("escape", "t")
    for _ in range(7):
        check(teacher)
        teacher.press("page down")


def test_a_clicker_makes_its_choices(start):
    teacher = chosen_in_the_panel(start())
    teacher.click("start")
    teacher.press("5", "enter", "page down")
    assert teacher.next_label == "Double it"
    teacher.press("page up", "page down")
    assert teacher.sum == "5 + 3 = ?"


def test_it_plays_from_python():
    rules = Rules(play="stretch", dice=1, race_to=10)
    match = Match(rules, ["Ana", "Ben"])
    match.roll([6])
    assert match.choices == []
    match.advance()
    assert (match.winners, match.standings) == (["Ana"], [("Ana", 12), ("Ben", 0)])
    assert odds(rules).exact
