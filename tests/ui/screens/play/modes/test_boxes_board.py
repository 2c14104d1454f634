"""Boxes, as a teacher leads it."""

import pytest
from layout_rules import check

TEAMS = ["Foxes", "Owls"]


def fill(teacher, *rolls):
    """Each roll is a digit, and then each team's box."""
    for digit, *boxes in rolls:
        teacher.press(str(digit), "enter")
        teacher.click(*(f"box-{player}-{box}" for player, box in enumerate(boxes)))


def test_a_round_is_asked_worked_out_and_compared(start):
    teacher = start("closest-to-100", players=TEAMS)
    fill(teacher, (4, 0, 1), (7, 1, 0), (2, 3, 2), (5,))
    assert teacher.prompt == "Foxes: what does it make?" and teacher.texts("made") == ["= ?"]
    teacher.press("9", "9", "enter")
    teacher.play_until(lambda: teacher.asking)
    assert teacher.texts("made") == ["= 99", "= ?"]
    teacher.play_until(lambda: teacher.prompt == "Who is closest to 100?")
    assert "away" not in teacher.words
    teacher.press("space")
    teacher.let_work_finish()
    assert teacher.prompt == "Foxes and Owls share the round!" and teacher.texts().count("1 away") == 2
    assert teacher.texts("hindsight")[0].endswith("= 99")
    assert [row["working"] for row in teacher.exported()] == ["100 − (47 + 52) = 1", "100 − (74 + 25) = 1"]


def test_the_chart_says_which_place_decides(start):
    teacher = start("biggest-number", players=TEAMS)
    fill(teacher, (8, 0, 0), (3, 1, 2), (6,))
    assert teacher.prompt == "Who has made the biggest number?"
    teacher.press("space")
    assert teacher.prompt == "The round goes to Owls!" and "The tens decide it." in teacher.texts()


def test_a_clicker_reaches_every_box_and_undo_takes_it_out(start):
    teacher = start("biggest-number", "bins=2", players=TEAMS)
    teacher.press("9", "enter", "page down")
    labels = []
    for _ in range(4):
        labels.append(teacher.next_label.removeprefix("Put it in the "))
        teacher.press("page up")
    assert labels == ["hundreds", "tens", "ones", "bin"]
    teacher.press("page down", "page down")
    assert teacher.texts("digit") == ["9"] and not teacher.find("box-0-1")
    teacher.press("page up")
    assert not teacher.texts("digit") and teacher.find("box-0-0")


def test_a_hint_gives_each_box_its_average_and_offers_the_best(start):
    teacher = start("biggest-number", "boxes=##", players=TEAMS)
    teacher.press("7", "enter")
    teacher.let_work_finish()
    assert not teacher.texts("hint")
    teacher.press("h")
    assert teacher.texts("hint") == ["74.5", "52.0"] and teacher.next_label == "Put it in the tens"
    check(teacher)


def test_a_match_is_carried_on_with_its_digits_in_place(start):
    fill(start("biggest-product", players=TEAMS), (8, 2, 0), (3, 1))
    teacher = start()
    teacher.click("Carry on")
    assert teacher.texts("digit") == ["3", "8", "8"] and teacher.prompt == "Where will you put the 3?"


@pytest.mark.parametrize(
    ("changes", "players"),
    [
        (["boxes=#########", "wins=closest", "target=100", "faces=9,9"], TEAMS),
        (["boxes=#-#*#-#+#-#*#+#-#", "bins=2", "faces=9,9"], TEAMS),
        (["boxes=##-###", "own_scores=true"], TEAMS),
        (["boxes=##"], [f"Pupil {number}" for number in range(9)]),
    ],
)
def test_other_grids_and_classes_fit(start, changes, players):
    teacher, seen = start("biggest-number", "rounds=1", *changes, players=players), set()
    while not teacher.over:
        if (label := teacher.next_label) not in seen:
            check(teacher, [(1024, 768), (1920, 1080)])
        seen.add(label)
        teacher.press("space")
    check(teacher)


@pytest.mark.parametrize(("digit", "box"), [(6, 0), (5, 1), (3, 2)])
def test_the_best_computer_places_its_own_digit(start, digit, box):
    teacher = start("biggest-number", players=["Class", "Computer"], computer="best", computer_seat=1)
    fill(teacher, (digit, 0))
    assert teacher.next_label == "Computer chooses" and not teacher.find("box-1-0")
    teacher.press("space")
    assert teacher.saved().log.events[-1] == (1, box)


def test_with_own_scores_there_is_one_grid_and_no_name(start):
    teacher = start("biggest-product", "own_scores=true", players=TEAMS)
    fill(teacher, (8, 2), (3, 1), (6,))
    assert teacher.prompt == "What does our grid make?" and "Foxes" not in teacher.words
    teacher.press("space")
    assert [(row["player"], row["working"]) for row in teacher.exported()] == [("", "63 × 8 = 504")]
