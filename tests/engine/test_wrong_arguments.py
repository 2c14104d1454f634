"""A wrong argument is named, and is still caught as what earlier versions raised for it."""

import copy
import inspect
import pickle
from collections import Counter

import pytest

from classroom_dice.engine import IllegalMove, Match, Rules, RulesError, odds, simulate
from classroom_dice.storage import load_rules

RULES = Rules(dice=2, starter="first")


def rolled(rules=RULES):
    match = Match(rules, seed=1)
    match.roll([6, 2, 3][: rules.dice])
    return match


@pytest.mark.parametrize(
    ("call", "earlier", "told"),
    [
        (lambda: odds("threes"), AttributeError, r"rules can't be 'threes'.*load_rules\('threes'\)"),
        (lambda: odds({"dice": 2}), AttributeError, r"Rules\(\*\*options\)"),
        (lambda: simulate(None, 5), AttributeError, "rules can't be None"),
        (lambda: simulate(RULES, 1.5), ValueError, "turns can't be 1.5. Use a whole number"),
        (lambda: simulate(RULES, "5"), TypeError, "turns can't be '5'"),
        (lambda: simulate(RULES, 10**30), ValueError, "turns can't be 1000"),
        (lambda: simulate(RULES, -1), ValueError, "turns can't be -1. Use 0 or more."),
        (lambda: simulate(RULES, 5, [1]), TypeError, r"seed can't be \[1\]"),
        (lambda: Match("boston"), AttributeError, "rules can't be 'boston'"),
        (lambda: Match(RULES, [1, 2]), AttributeError, "A name in players can't be 1"),
        (lambda: Match(RULES, 2), TypeError, "players can't be 2. Use a list of names"),
        (lambda: Rules(colour=1), TypeError, "no option 'colour'. Did you mean 'hat'"),
        (lambda: Rules(dise=1), TypeError, "no option 'dise'. Did you mean 'dice'"),
        (lambda: Rules(xyz=1), TypeError, "no option 'xyz'. Choose from: play, "),
        (lambda: Rules(3), TypeError, "The option 3 has no name"),
        (lambda: load_rules(RULES), TypeError, "id_or_file can't be Rules"),
        (lambda: load_rules(b"boston"), TypeError, "id_or_file can't be b'boston'"),
    ],
)
def test_a_wrong_argument(call, earlier, told):
    with pytest.raises(RulesError, match=told) as raised:
        call()
    assert isinstance(raised.value, earlier) and isinstance(raised.value, TypeError)


@pytest.mark.parametrize("faces", [6, 1.5, [[6]]])
@pytest.mark.parametrize("move", [Match.roll, Match.keep])
def test_faces_that_are_no_list_of_faces(move, faces):
    with pytest.raises(IllegalMove, match="faces can't be") as raised:
        move(rolled(), faces)
    assert isinstance(raised.value, TypeError)


def test_loose_arguments_that_worked_still_do():
    assert odds(Rules).mean == odds(Rules()).mean
    assert simulate(RULES, True, seed="abc") == simulate(RULES, 1, seed="abc")
    assert Match(RULES, (name for name in "AB"), seed="x").standings == [("A", 0), ("B", 0)]
    match = rolled()
    match.keep(Counter([6]))
    match.roll(iter([4]))
    assert match.turns[0].score == 10


def test_rules_can_still_be_copied_and_looked_into():
    assert pickle.loads(pickle.dumps(RULES)) == copy.deepcopy(RULES) == RULES
    assert inspect.signature(Rules).parameters["dice"].default == 3
