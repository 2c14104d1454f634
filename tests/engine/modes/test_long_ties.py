"""After 20 level tie-break turns each, the result is shared."""

import pytest

from classroom_dice.engine import Match, Rules


def play(match, together, *faces):
    for roll in [faces] if together else zip(faces):
        match.roll(roll)


def tie_breaks(match):
    return sum(turn.tie_break for turn in match.turns)


@pytest.mark.parametrize("together", [False, True])
@pytest.mark.parametrize(
    ("options", "standing"),
    [
        ({"rounds_to_win": 1}, 1),
        ({"match": "race", "race_to": 3}, 3),
        ({"match": "counters", "counters": 1}, 0),
    ],
)
def test_the_match_is_shared(options, standing, together):
    match = Match(Rules(dice=1, starter="first", together=together, **options), ["Ana", "Ben"])
    for _ in range(21):
        play(match, together, 3, 3)
    assert (match.winners, tie_breaks(match)) == (["Ana", "Ben"], 40)
    assert match.standings == [("Ana", standing), ("Ben", standing)]
    match.undo()
    match.roll([3, 4] if together else [4])
    assert match.winners == ["Ben"]


def test_only_those_still_level_share_it_and_each_tie_is_counted_afresh():
    match = Match(Rules(dice=1, starter="first"), ["Ana", "Ben", "Cy"])
    for wins in (1, 2):
        for faces in [(3, 3, 3)] * 5 + [(3, 3, 1)] + [(3, 3)] * 15:
            assert match.standings[0] == ("Ana", wins - 1)
            play(match, False, *faces)
        assert match.standings == [("Ana", wins), ("Ben", wins), ("Cy", 0)]


def test_rules_that_nearly_always_tie_come_to_an_end():
    rules = Rules(dice=6, sides=4, keep="lowest", score="multiply", zero_faces=[1, 2])
    match = Match(rules, ["Ana", "Ben"], seed=1)
    while not match.over:
        match.advance()
    assert match.winners and len(match.turns) <= 9 * 42
