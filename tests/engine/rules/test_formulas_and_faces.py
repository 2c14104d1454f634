"""Formulas and faces as teachers type them."""

import pytest

from classroom_dice.engine import Rules, RulesError
from classroom_dice.engine.rules.rules import adjusted, read_rules, write_rules
from classroom_dice.storage.files import StorageError
from classroom_dice.storage.games.store import preset, with_settings

LONGEST = "a" + "+1" * 38 + "+10"


def refusal(make):
    with pytest.raises((RulesError, StorageError)) as error:
        make()
    text = str(error.value)
    assert len(text.splitlines()) == 1 and len(text) < 200
    return text


@pytest.mark.parametrize(
    ("typed", "standard"),
    [
        *((each, "a × b") for each in ("a*b", "a x b", "AXB", "a × b", "a·b", "(a)(b)")),
        *((each, "a − b") for each in ("a-b", "a − b", "a – b", " A - B ", "a\u00a0-\tb")),
        ("2(a + b)", "2 × (a + b)"),
        ("10a+b", "10 × a + b"),
        ("[a + b]c - d", "(a + b) × c − d"),
        ("a - (b - c)", "a − (b − c)"),
        ("(a * b) + c", "a × b + c"),
        ("b - a", "b − a"),
        ("-a + b", "0 − a + b"),
        ("a * -2", "a × (−2)"),
        ("1000000a", "1000000 × a"),
        ("(" * 39 + "a" + ")" * 39, "a"),
        (LONGEST, LONGEST),
        ("Multiply", "multiply"),
        ("add then multiply", "add-then-multiply"),
    ],
)
def test_a_score_is_kept_in_one_spelling_that_reads_back(typed, standard):
    rules = adjusted(Rules(), "score", typed)
    assert rules.score == standard
    assert read_rules(write_rules(rules)) == rules


@pytest.mark.parametrize(
    ("typed", "cause", "fix"),
    [
        (LONGEST + "0", "too long", "80 characters"),
        ("(" * 5000, "too long", "80 characters"),
        ("(" * 80, "stops too soon", "End with"),
        ("ab", "could mean two things", "a × b, or 10a + b"),
        *((f"a {sign} b", "Dividing", "Use +, − and ×") for sign in "÷/:"),
        ("a + g", "no die 'g'", "a to f"),
        ("(a + b", "left open", "Close it"),
        ("a + b)", "never opened", "Add a ("),
        ("a + a", "a more than once", "2a"),
        ("a + c", "leaves out b", "in turn"),
        ("a + b + c", "for 3 dice, not 2", "Set dice = 3"),
        ("2a", "for 1 die, not 2", "Set dice = 1"),
        ("a + * b", "missing before ×", "Put a letter"),
        ("a -", "stops too soon", "End with"),
        ("a2 + b", "missing before 2", "Put +"),
        ("1.5a + b", "whole numbers", "no point"),
        ("a² + b", "'²' has no meaning", "Use a to f"),
        ("a + b =\n", "'=' has no meaning", "Use a to f"),
        ("1000001a + b", "too large", "1000000 at most"),
        ("mutliply", "can't be 'mutliply'", "Did you mean 'multiply'?"),
        ("difference", "can't be 'difference'", "a formula such as a - b"),
        ("", "can't be ''", "a formula such as a - b"),
        (7, "uses no dice", "as in a − b"),
        (True, "can't be True", "a formula such as a - b"),
        (None, "can't be None", "a formula such as a - b"),
        (["a", "b"], "can't be ['a', 'b']", "Use a to f"),
    ],
    ids=lambda each: str(each)[:20],
)
def test_a_bad_score_gets_its_cause_and_fix(typed, cause, fix):
    text = refusal(lambda: Rules(dice=2, score=typed))
    assert cause in text and fix in text


@pytest.mark.parametrize(
    ("typed", "faces"),
    [
        ([3, 1, 1], (3, 1, 1)),
        ("10 20 30", (10, 20, 30)),
        ("[−1; –2, -3, +4]", (-1, -2, -3, 4)),
        ("00, 10", (0, 10)),
        ([-999, 9999], (-999, 9999)),
        ("100,200,300", (100, 200, 300)),
        ("1,10,100", (1, 10, 100)),
        ("1,000 2,500", (1000, 2500)),
        ("1, 10, 100, 1,000", (1, 10, 100, 1000)),
        ("1,000,2,000", (1000, 2000)),
        ("none", ()),
    ],
)
def test_faces(typed, faces):
    assert Rules(faces=typed).faces == faces


@pytest.mark.parametrize(
    ("options", "cause", "fix"),
    [
        ({"faces": 6}, "1 number,", "Give 2, 3, 4, 5, 6, 8, 10, 12 or 20"),
        ({"faces": range(7)}, "7 numbers", "they may repeat"),
        *(
            ({"faces": [1, face]}, f"can't be {face!r}", "whole number from -999 to 9999")
            for face in (10_000, -1000, 1.5, True, "six", [2])
        ),
        ({"faces": "1-6"}, "can't be '1-6'", "whole number"),
        ({"faces": [10, 20], "must_keep": [-3]}, "must_keep has a −3", "from 10, 20"),
        ({"faces": range(10), "zero_faces": [10]}, "zero_faces has a 10", "from 0 to 9"),
    ],
)
def test_bad_faces_get_their_cause_and_fix(options, cause, fix):
    text = refusal(lambda: Rules(**options))
    assert cause in text and fix in text


def set_on(game, *settings):
    return with_settings(game, settings)


@pytest.mark.parametrize("setting", ["faces=[-1,0,1]", "faces=-1,0,1", "faces=[−1, 0, 1]", "faces = -1 0 1"])
def test_faces_can_be_set(setting):
    assert set_on(preset("boston"), setting).rules.die == (-1, 0, 1)


@pytest.mark.parametrize("setting", ["score=a - b", 'score="a - b"', "score=A−B"])
def test_a_formula_can_be_set(setting):
    assert set_on(preset("boston"), setting, "dice=2").rules.score == "a − b"
    assert "Set dice = 2" in refusal(lambda: set_on(preset("boston"), setting))


def test_sides_and_faces_take_each_others_place():
    tens = set_on(preset("boston"), "faces=[10,20]")
    assert set_on(tens, "sides=4").rules.die == adjusted(tens.rules, "sides", 4).die == (1, 2, 3, 4)
    assert "Set just one" in refusal(lambda: set_on(tens, "sides=4", "faces=[1,2]"))
