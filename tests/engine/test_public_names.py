"""The public names: a match from a few lines of Python, and the rules it is given."""

from dataclasses import astuple

import pytest
from mixes import PRESETS

from classroom_dice import engine
from classroom_dice.engine import IllegalMove, Match, Rules, RulesError
from classroom_dice.engine.rules.rules import adjusted, read_rules


def played_out(**seed):
    match = Match(Rules(), ["Ana", "Ben"], **seed)
    while not match.over:
        match.advance()
    return match


def test_the_public_names():
    assert engine.__all__ == ["IllegalMove", "Match", "Odds", "Rules", "RulesError", "odds", "simulate"]


def test_the_default_rules_are_going_to_boston():
    assert Rules() == PRESETS["boston"]


def test_a_turn_with_real_dice():
    match = Match(Rules(), ["Ana", "Ben"])
    assert match.player is None
    match.roll([1, 4])
    match.roll([6, 2, 3])
    assert (match.player, match.showing, match.choices) == ("Ben", (6, 2, 3), [(6,)])
    match.keep([6])
    match.roll([4, 1])
    match.keep([4])
    match.roll([5])
    (turn,) = match.turns
    assert astuple(turn) == (
        1,
        "Ben",
        ((6, 2, 3), (4, 1), (5,)),
        ((6,), (4,), (5,)),
        "6 + 4 + 5 = 15",
        15,
        False,
    )
    assert (match.player, match.standings, match.winners) == ("Ana", [("Ana", 0), ("Ben", 0)], [])


def test_a_whole_match_has_a_winner_and_then_refuses_moves():
    match = played_out(seed=1)
    assert [name for name, wins in match.standings if wins == 5] == match.winners != []
    assert (match.player, match.showing, match.choices) == (None, (), [])
    for move in (match.advance, match.finish, lambda: match.roll([1, 2, 3]), lambda: match.keep([1])):
        with pytest.raises(IllegalMove, match="The match is over"):
            move()


def test_only_a_seed_repeats_a_match():
    assert played_out(seed=0).turns == played_out(seed=0).turns != played_out(seed=1).turns
    assert played_out().turns != played_out().turns


def test_keeping_by_face():
    match = Match(PRESETS["threes"])
    with pytest.raises(IllegalMove, match="Roll the dice first"):
        match.keep([3])
    match.roll([3, 4, 4, 3, 3])
    assert match.choices == [(3, 3, 3), (3, 3, 3, 4), (3, 3, 3, 4, 4)]
    with pytest.raises(IllegalMove, match="no 4 left"):
        match.keep([3, 3, 3, 4, 4, 4])
    match.keep([4, 3, 3, 3])
    match.roll([1])
    assert match.turns[0].working == "0 + 4 + 0 + 0 + 1 = 5"


@pytest.mark.parametrize(("game", "score"), [("threes", 2), ("threes-high", 12)])
def test_advancing_at_a_choice_keeps_sensibly(game, score):
    match = Match(PRESETS[game])
    match.roll([1, 1, 3, 6, 6])
    match.advance()
    match.roll([3, 3])
    assert match.turns[0].score == score


def test_undo_and_redo_go_past_the_end_and_stop_at_either_limit():
    match = Match(Rules())
    match.finish()
    match.undo()
    assert not match.over
    with pytest.raises(IllegalMove, match="nothing to undo"):
        match.undo()
    match.redo()
    assert match.over
    with pytest.raises(IllegalMove, match="nothing to redo"):
        match.redo()


@pytest.mark.parametrize(
    ("players", "reason"),
    [([], "1 to 40"), (["A"] * 41, "1 to 40"), ("Ana", "list"), ([" \n"], "empty"), (["x" * 61], "too long")],
)
def test_bad_players_are_refused(players, reason):
    with pytest.raises(RulesError, match=reason):
        Match(Rules(), players)


def test_names_are_put_on_one_line():
    assert Match(Rules(), [" Zoe\u0308\n\x00B "]).player == "Zoë B"


LAST_DIE = {"score": "add-then-multiply"}


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"dise": 2}, "Did you mean 'dice'"),
        ({"keep": "higest"}, "Did you mean 'highest'"),
        ({"dice": 0}, "whole number"),
        ({"dice": True}, "whole number"),
        ({"dice": 16**5000}, "huge number"),
        ({"dice": 7}, "1 to 6"),
        ({"dice": 11, "play": "free"}, "1 to 10"),
        ({"sides": 7}, "4, 6, 8, 10, 12, 20"),
        ({"turns": 6}, "1 to 5"),
        ({"must_keep": [7]}, "these dice lack"),
        ({"zero_faces": [0]}, "these dice lack"),
        ({"zero_faces": [1.5]}, "whole number"),
        ({"hat": {"red": 2}}, "hat would hold 2"),
        ({"hat": {"pink": 3}}, "colour"),
        ({"hat": {"red": {"effect": "zero"}}}, "no count"),
        ({"hat": {"red": 3}, "play": "free"}, "no hat"),
        (LAST_DIE | {"dice": 1}, "two dice or more"),
        (LAST_DIE | {"keep": "choose"}, "highest or the lowest"),
        (LAST_DIE | {"keep": "all"}, "highest or the lowest"),
        (LAST_DIE | {"must_keep": [3]}, "must stay"),
        (LAST_DIE | {"max_rolls": 2}, "a roll for every die"),
        (LAST_DIE | {"play": "free"}, "only add or multiply"),
    ],
)
def test_bad_rules_are_refused_with_the_fix(options, reason):
    with pytest.raises(RulesError, match=reason):
        read_rules(options)


def test_rules_are_read_as_people_write_them():
    written = {"Match": "Round Wins", "must-keep": "3, 1", "max_rolls": "None", "sides": "8"}
    assert read_rules(written) == Rules(must_keep=(1, 3), sides=8)


@pytest.mark.parametrize("sides", [4, "4"])
def test_smaller_dice_let_go_of_the_faces_they_lack(sides):
    assert adjusted(Rules(zero_faces=[3, 6]), "sides", sides) == Rules(sides=4, zero_faces=[3])


@pytest.mark.parametrize("game", PRESETS)
def test_every_choice_in_every_game_can_be_kept(game):
    match = Match(PRESETS[game], ["Ana", "Ben"], seed=1)
    for _ in range(8):
        for choice in match.choices[:2]:
            match.keep(choice)
            match.undo()
        if not match.over:
            match.advance()
    assert all(set(choice) <= set(match.showing) for choice in match.choices)
