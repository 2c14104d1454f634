"""The turns of every preset, with scripted dice."""

from dataclasses import replace
from itertools import product

import pytest
from mixes import PRESETS

from classroom_dice.engine import IllegalMove, Match, Rules
from classroom_dice.engine.core.dice import contents, numbered
from classroom_dice.engine.core.events import Drew, Kept, Rolled
from classroom_dice.engine.core.expressions import equation
from classroom_dice.engine.core.steps import Choose, Draw, Roll
from classroom_dice.engine.matches.log import Log
from classroom_dice.engine.matches.records import finished_turns, record_of
from classroom_dice.engine.modes.roller import Changed, Held
from classroom_dice.engine.turns.turn import Turn


def played(rules, script, colours=""):
    """A turn from a script such as `6 2 3 > 6 | 4 1 > 4 | 5`, keeping the leftmost of equal faces."""
    turn = Turn(rules)
    if colours:
        turn = turn.apply(Drew(tuple(colours.split())))
    for part in script.split("|"):
        rolled, keeps, kept = part.partition(">")
        faces = [int(face) for face in rolled.split()]
        turn = turn.apply(Rolled(tuple(faces)))
        if keeps:
            places = []
            for face in kept.split():
                places.append(faces.index(int(face)))
                faces[places[-1]] = None
            turn = turn.apply(Kept(0, tuple(places)))
    return turn


def test_the_twelve_presets_are_there():
    boston = ["", "-multiply", "-add-multiply", "-lowest", "-best-of-three", "-race", "-counters"]
    threes = ["", "-high", "-two-rolls", "-colours"]
    assert set(PRESETS) >= {
        *(f"boston{end}" for end in boston),
        *(f"threes{end}" for end in threes),
        "roller",
    }


@pytest.mark.parametrize(
    ("game", "parent", "changes"),
    [
        ("boston", "boston", {"match": "round-wins", "rounds_to_win": 5, "starter": "roll-off"}),
        ("boston-multiply", "boston", {"score": "multiply"}),
        ("boston-add-multiply", "boston", {"score": "add-then-multiply"}),
        ("boston-lowest", "boston", {"keep": "lowest", "wins": "lowest"}),
        ("boston-best-of-three", "boston", {"turns": 3}),
        ("boston-race", "boston", {"match": "race", "race_to": 100}),
        ("boston-counters", "boston", {"match": "counters", "counters": 10}),
        ("threes-high", "threes", {"wins": "highest"}),
        ("threes-two-rolls", "threes", {"max_rolls": 2}),
        ("threes-colours", "threes", {"hat": PRESETS["threes-colours"].hat}),
    ],
)
def test_a_variant_differs_only_as_described(game, parent, changes):
    assert PRESETS[game] == replace(PRESETS[parent], **changes)


@pytest.mark.parametrize(
    ("game", "script", "working"),
    [
        ("boston", "6 2 3 > 6 | 4 1 > 4 | 5", "6 + 4 + 5 = 15"),
        ("boston", "6 6 6 > 6 | 2 2 > 2 | 1", "6 + 2 + 1 = 9"),
        ("boston-multiply", "6 2 3 > 6 | 4 1 > 4 | 5", "6 × 4 × 5 = 120"),
        ("boston-add-multiply", "6 2 3 > 6 | 4 1 > 4 | 5", "(6 + 4) × 5 = 50"),
        ("boston-add-multiply", "6 2 3 > 6 | 4 1 > 4", "6 + 4 = 10"),
        ("boston-lowest", "6 2 3 > 2 | 4 1 > 1 | 5", "2 + 1 + 5 = 8"),
        ("threes", "3 3 1 2 3 > 3 3 1 2 3", "0 + 0 + 1 + 2 + 0 = 3"),
        ("threes", "3 4 2 6 3 > 3 3 | 1 6 5 > 1 | 2 2 > 2 2", "0 + 0 + 1 + 2 + 2 = 5"),
        ("threes", "1 6 6 6 6 > 1 | 2 6 6 6 > 2 | 3 6 6 > 3 | 4 6 > 4 | 5", "1 + 2 + 0 + 4 + 5 = 12"),
        ("threes", "3 3 3 3 3", "0 + 0 + 0 + 0 + 0 = 0"),
        ("threes-high", "3 6 6 6 6 > 3 6 6 6 6", "0 + 6 + 6 + 6 + 6 = 24"),
        ("threes-two-rolls", "1 6 6 6 6 > 1 | 6 5 3 2", "1 + 6 + 5 + 0 + 2 = 14"),
    ],
)
def test_working(game, script, working):
    assert equation(played(PRESETS[game], script).working) == working


@pytest.mark.parametrize(
    ("game", "best"), [("boston", 18), ("boston-multiply", 216), ("boston-add-multiply", 72)]
)
def test_best_score(game, best):
    scripts = (f"{a} 1 1 > {a} | {b} 1 > {b} | {c}" for a, b, c in product(range(1, 7), repeat=3))
    assert max(played(PRESETS[game], script).score for script in scripts) == best


@pytest.mark.parametrize(
    ("game", "script", "reason"),
    [
        ("boston", "6 2 3 > 3", "one die: the highest"),
        ("boston", "6 6 3 > 6 6", "just one die"),
        ("boston", "6 2 3 >", "at least one"),
        ("boston", "6 2 3 | 4 1", "keep some dice first"),
        ("boston", "6 2", "3 in all"),
        ("boston", "6 2 7", "1 to 6"),
        ("boston", "6 2 0", "1 to 6"),
        ("boston-lowest", "6 2 3 > 6", "one die: the lowest"),
        ("threes", "3 4 2 6 3 > 3", "Every 3 must stay"),
        ("threes", "3 4 2 6 3 > 2", "Every 3 must stay"),
        ("threes", "1 4 2 6 5 >", "at least one"),
        ("threes", "1 4 2 6 5 > 1 | 1 1 1 1 1", "4 in all"),
        ("threes-high", "3 6 6 6 6 > 6", "Every 3 must stay"),
        ("threes-two-rolls", "1 6 6 6 6 > 1 | 6 5 3 2 | 1", "turn is over"),
        ("threes-colours", "1 2 3 4 5", "hat first"),
    ],
)
def test_a_refusal_says_why(game, script, reason):
    with pytest.raises(IllegalMove, match=reason):
        played(PRESETS[game], script)


def test_the_teacher_can_make_threes_ordinary():
    rules = replace(PRESETS["threes-high"], must_keep=(), zero_faces=())
    assert played(rules, "3 6 6 6 6 > 6 6 6 6 | 3").score == 27


def test_faces_that_must_stay_are_the_whole_keep_of_a_highest_roll():
    rules = Rules(must_keep=[1])
    assert played(rules, "1 1 6 > 1 1 | 4").score == 6
    with pytest.raises(IllegalMove, match="Only the dice that must stay"):
        played(rules, "1 2 6 > 1 6")


def test_keeping_all_is_a_single_roll():
    assert played(Rules(keep="all", sides=10), "10 1 4").score == 15


def test_highest_goes_by_the_face_showing_not_its_worth():
    assert played(Rules(zero_faces=[6]), "6 5 1 > 6 | 2 1 > 2 | 1").score == 3


def test_the_hat_holds_six_white_three_red_and_three_blue():
    step = Turn(PRESETS["threes-colours"]).step
    assert step == Draw(("white",) * 6 + ("red",) * 3 + ("blue",) * 3, 5)
    for colours in (("red",) * 4 + ("white",), ("white",) * 4, ("green",) + ("white",) * 4):
        with pytest.raises(IllegalMove):
            step.check(Drew(colours))


@pytest.mark.parametrize(
    ("colours", "script", "working"),
    [
        ("red white blue white white", "1 2 6 6 6 > 1 2 | 5 3 6 > 5 3 | 4", "2 × (1 + 2) + 0 + 0 + 4 = 10"),
        ("red red white white white", "1 2 6 6 6 > 1 2 | 1 1 1 > 1 1 1", "2 × (1 + 2) + 1 + 1 + 1 = 9"),
        ("white white white white red", "1 1 1 1 6 > 1 1 1 1 | 5", "1 + 1 + 1 + 1 + 2 × 5 = 14"),
    ],
)
def test_blue_is_zero_and_red_doubles_its_roll_once(colours, script, working):
    assert equation(played(PRESETS["threes-colours"], script, colours).working) == working


def test_threes_of_any_colour_must_stay():
    step = played(PRESETS["threes-colours"], "3 3 3 1 2", "white red blue white white").step
    assert isinstance(step, Choose)
    assert [sum(die.face == 3 for die in move) for move in step.moves] == [3, 3, 3, 3]


@pytest.mark.parametrize(
    ("effect", "working"),
    [
        ("plain", "4 × 5 = 20"),
        ("zero", "4 × 0 = 0"),
        ("double", "4 × (2 × 5) = 40"),
        ("plus", "4 × (5 + 3) = 32"),
        ("doubles-roll", "2 × (4 × 5) = 40"),
    ],
)
def test_each_effect_of_a_colour(effect, working):
    hat = {"white": 1, "green": {"count": 1, "effect": effect, "plus": 3}}
    rules = Rules(dice=2, keep="all", score="multiply", hat=hat)
    assert contents(rules.hat) == ("white", "green")
    assert equation(played(rules, "4 5", "white green").working) == working


def tallies(*events):
    log = Log(PRESETS["roller"], ["Class"], 0)
    for event in events:
        log.play(event)
    return log.state, [record_of(outcome).working for outcome in finished_turns(log.outcomes)]


def test_the_roller_holds_frees_and_tallies_all_that_shows():
    _, sums = tallies(Rolled((2, 5)), Held((1,)), Rolled((3,)), Held(()), Rolled((1, 1)))
    assert sums == ["2 + 5 = 7", "3 + 5 = 8", "1 + 1 = 2"]


def test_the_roller_changes_its_sum_without_losing_the_dice():
    _, sums = tallies(Rolled((2, 5)), Changed(2, 6, "multiply"), Changed(2, 6, "multiply"))
    assert sums == ["2 + 5 = 7", "2 × 5 = 10"]


def test_other_dice_start_the_roller_afresh():
    roller, _ = tallies(Rolled((2, 5)), Held((0,)), Changed(10, 20, "add"))
    assert (roller.showing, roller.step) == ((), Roll(10, numbered(20)))


def test_the_roller_has_no_players_and_needs_a_free_die():
    match = Match(PRESETS["roller"])
    match.roll([2, 5])
    match.keep([2, 5])
    assert (match.player, match.standings, match.over) == (None, [], False)
    with pytest.raises(IllegalMove, match="Free one"):
        match.advance()
