"""SKUNK, and Ship, Captain and Crew."""

import csv
import io
from fractions import Fraction

import pytest
from layout_rules import check

from classroom_dice.engine import IllegalMove, Match, RulesError
from classroom_dice.engine.core.slow import finished
from classroom_dice.engine.solver.skunk import staying
from classroom_dice.storage import load_rules
from classroom_dice.storage.matches.export import match_csv

FORTY = [f"Pupil {number}" for number in range(40)]


def skunk(**changes):
    """Ana sits with 9 in the first round, and Ben with 17."""
    match = Match(load_rules("skunk", **changes), ["Ana", "Ben"])
    match.roll([4, 5])
    match.sit("Ana")
    match.roll([6, 2])
    match.sit("Ben")
    match.advance()
    return match


def test_sitting_banks_the_pot_and_a_one_ends_the_round():
    match = skunk()
    match.roll([3, 3])
    match.sit("Ana")
    match.roll([1, 5])
    assert match.standings == [("Ana", 15), ("Ben", 17)]
    assert [turn.working for turn in match.turns] == ["4 + 5 = 9", "9 + 8 = 17", "3 + 3 = 6", "0"]


@pytest.mark.parametrize(("wipe", "left"), [(True, 0), (False, 17)])
def test_two_ones_wipe_the_earlier_rounds_of_those_standing(wipe, left):
    match = skunk(wipe=wipe)
    match.roll([2, 2])
    match.sit("Ana")
    for _ in range(4):
        match.roll([1, 1])
        if not match.over:
            assert match.standings[1] == ("Ben", left)
    assert match.winners == (["Ana", "Ben"] if wipe else ["Ben"])


def test_nobody_sits_before_a_roll_or_twice():
    with pytest.raises(IllegalMove, match="pot is empty"):
        skunk().sit("Ana")
    match = skunk()
    match.roll([2, 2])
    match.sit("Ana")
    with pytest.raises(IllegalMove):
        match.sit("Ana")


def test_the_gain_from_staying_in(start):
    teacher = start("skunk", ask="never", methods="never")
    teacher.roll(6, 6)
    teacher.click("sit-0", "sit-1", "End the round", "bar-next")
    teacher.roll(4, 5)
    found = finished(staying(teacher.flow.log.state))
    assert (found.safe, found.gains[0]) == (Fraction(25, 36), Fraction(200 - 11 * 9 - 12, 36))
    teacher.press("o", "space")
    teacher.wait()
    assert {"The next roll is safe 25 times in 36: 69.4%", "Staying in gains 2.5 on average"} <= set(
        teacher.texts()
    )
    check(teacher)


def test_the_pot_is_asked_for_before_anyone_sits(start):
    teacher = start("skunk", players=FORTY, methods="request")
    teacher.roll(4, 5)
    teacher.press("space")
    teacher.roll(6, 2)
    assert teacher.sum == "9 + 6 + 2 = ?"
    teacher.click("sit-39")
    assert teacher.prompt == "Work out the pot first."
    teacher.press("space")
    assert set(FORTY) <= set(teacher.texts())
    teacher.click("sit-39", "sit-3", "sit-39")
    check(teacher)
    teacher.roll(1, 3)
    teacher.press("space")
    assert set("SKUN") <= set(teacher.texts())
    rows = list(csv.DictReader(io.StringIO(match_csv(teacher.flow.progress))))
    assert [(row["player"], row["rolls"], row["score"]) for row in rows[3:5]] == [
        ("Pupil 3", "4 5 | 6 2", "17"),
        ("Pupil 4", "4 5 | 6 2 | 1 3", "0"),
    ]


@pytest.mark.parametrize("players", [5, 8, 9, 28])
def test_the_board_fits_any_class(start, players):
    teacher = start(
        "skunk", players=[f"Maximiliane-Wilhelmina {number}" for number in range(players)], methods="never"
    )
    for _ in range(9):
        teacher.roll(6, 6)
    teacher.press("space")
    teacher.click("sit-1")
    check(teacher)
    teacher.press("d")
    check(teacher)


def test_skunk_with_no_names(start):
    teacher = start("skunk", "own_scores=true", ask="never", methods="never")
    teacher.roll(4, 5)
    assert "Foxes" not in teacher.words
    check(teacher)
    teacher.click("All sat down")
    assert teacher.prompt == "Write your score under S, for round 1"
    teacher.finish_match()
    check(teacher)
    assert len(match_csv(teacher.flow.progress).splitlines()) == 6


@pytest.mark.parametrize(
    ("rolls", "working"),
    [
        ([(6, 5, 4, 6, 3)], "6 + 3 = 9"),
        ([(5, 4, 1, 1, 2), (6, 4, 4, 2, 2), (4, 5, 1, 2)], "1 + 2 = 3"),
        ([(6, 5, 4, 1, 1), (1, 2), (2, 2)], "2 + 2 = 4"),
        ([(6, 5, 1, 1, 1), (6, 5, 3), (6, 6, 6)], "0"),
    ],
)
def test_ship_captain_and_crew(rolls, working):
    match = Match(load_rules("ship-captain-crew"))
    for faces in rolls:
        match.roll(faces)
        if match.choices:
            match.advance()
    assert [turn.working for turn in match.turns] == [working]


@pytest.mark.parametrize("change", [{"dice": 3}, {"max_rolls": "none"}])
def test_a_crew_needs_cargo_and_an_end(change):
    with pytest.raises(RulesError, match="four dice or more, and a limit"):
        load_rules("ship-captain-crew", **change)


def test_the_places_fill_and_the_cargo_is_a_choice(start):
    teacher = start("ship-captain-crew", "starter=first")
    teacher.roll(5, 4, 1, 2, 2)
    assert teacher.prompt == "No ship yet"
    teacher.press("space")
    teacher.roll(1, 4, 6, 2, 5)
    assert {"6 Ship ✓", "5 Captain ✓", "4 Crew ✓"} <= set(teacher.texts())
    teacher.press("h")
    teacher.wait()
    assert teacher.texts()[teacher.texts().index("Roll it again") + 1] == "average 7.00"
    assert "ends the turn" in teacher.texts() and "3.00" not in teacher.words
    teacher.click("pick-0", "bar-next")
    assert (teacher.sum, teacher.faces) == ("1 + 2 = ?", [6, 5, 4, 1, 2])
