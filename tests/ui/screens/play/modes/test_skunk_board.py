"""SKUNK on the screen."""

from fractions import Fraction

import pytest
from layout_rules import check

from classroom_dice.engine.core.slow import finished
from classroom_dice.engine.solver.skunk import staying

FORTY = [f"Pupil {number}" for number in range(40)]


def test_the_gain_from_staying_in(start):
    teacher = start("skunk", ask="never", methods="never")
    teacher.roll(6, 6)
    teacher.click("sit-0", "sit-1", "End the round", "bar-next")
    teacher.roll(4, 5)
    found = finished(staying(teacher.saved().log.state))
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
    assert set(FORTY) <= set(teacher.texts())
    rows = teacher.exported()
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
    assert len(teacher.exported()) == 5


def test_a_clicker_can_sit_a_team(start):
    teacher = start("skunk", ask="never", methods="never", players=[f"Team {number}" for number in range(40)])
    teacher.roll(4, 5)
    teacher.choose_by_clicker("Sit or stand…")
    check(teacher)
    teacher.press("page up", "page down")
    assert teacher.saved().log.state.just_sat == (1,)


def test_a_wiped_score_stays_in_the_table_struck_through(start):
    teacher = start("skunk", ask="never", methods="never")
    teacher.roll(6, 6)
    teacher.click("sit-0")
    assert "Total 12" in teacher.texts()
    for faces in ((1, 2), (1, 1)):
        teacher.roll(*faces)
    teacher.press("space")
    assert teacher.scores[0] == "12" and teacher.scores[-2:] == ["0", "0"]
    check(teacher)


@pytest.mark.parametrize(("level", "pot"), [("easy", 12), ("best", 24)])
def test_the_computer_sits_in_skunk(start, level, pot):
    teacher = start(
        "skunk", players=["Class", "Computer"], ask="never", methods="never", computer=level, computer_seat=1
    )
    while teacher.roll(6, 6) or "Computer sits" not in teacher.texts():
        assert teacher.saved().log.state.pot < pot
    teacher.press("space")
    assert f"Sat with {pot}" in teacher.texts()


def test_a_team_can_sit_while_the_method_shows(start):
    teacher = start("skunk", players="ABCDE")
    teacher.roll(6, 5)
    teacher.press("space", "m")
    teacher.click("sit-4")
    assert teacher.way == 1 and "Sat with 11" in teacher.texts()
    check(teacher)
