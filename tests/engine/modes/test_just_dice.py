"""Words for faces, from Python and the command line."""

import pytest

from classroom_dice.cli import main
from classroom_dice.engine import IllegalMove, Match, Rules, RulesError, odds


def just_dice(**options):
    return Rules(play="just-dice", **options)


@pytest.mark.parametrize(
    ("faces", "words"),
    [
        (["Heads", "Tails"], ("Heads", "Tails")),
        ("Heads Tails", ("Heads", "Tails")),
        ("Miss a go, 1, -2", ("Miss a go", "1", "−2")),
        ("+,-,×", ("+", "−", "×")),
        (["1", "2"], ()),
    ],
)
def test_words_stay_apart_from_numbers(faces, words):
    rules = just_dice(faces=faces)
    assert (rules.words, rules.faces) == (words, () if words else (1, 2))


@pytest.mark.parametrize(
    ("faces", "reason"),
    [
        (["Thirteen long", "a"], "Use 12 characters at most"),
        (["", "a"], "Use a word or a sign"),
        (["a\0", "a"], "Use a word or a sign"),
        (["a;=1", "a"], "no comma or semicolon"),
        (["a"], "1 word, which fits no die"),
    ],
)
def test_bad_words(faces, reason):
    with pytest.raises(RulesError, match=reason):
        just_dice(faces=faces)


@pytest.mark.parametrize("play", ["turns", "free", "quick-fire", "shared"])
def test_other_modes_refuse_words(play):
    with pytest.raises(RulesError, match=r"can't be 'Heads'.*only Just dice"):
        Rules(play=play, dice=2, faces=["Heads", "Tails"])


def test_a_match_of_coins():
    match = Match(just_dice(faces=["Heads", "Tails"]), seed=1)
    match.advance()
    first = match.showing
    match.keep(first[:2])
    match.advance()
    assert set(first) <= {"Heads", "Tails"} and match.showing[:2] == first[:2]
    assert [(turn.rolls, turn.score) for turn in match.turns] == [((first,), None), ((match.showing,), None)]
    with pytest.raises(IllegalMove, match="Only numbers"):
        match.roll([1])


@pytest.mark.parametrize("dice", [2, 10])
def test_the_odds_are_of_the_total(dice):
    found = odds(just_dice(dice=dice))
    assert found.mean == 3.5 * dice and found.distribution[dice] * 6**dice == 1


@pytest.mark.parametrize("command", [["odds"], ["simulate", "--turns", "5"]])
def test_words_have_no_odds(command, capsys):
    assert main([*command, "dice"]) == 0
    assert main([*command, "dice", "--set", "faces=Heads,Tails"]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "Words have no total" in line
