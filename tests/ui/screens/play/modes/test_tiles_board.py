"""Shut the Box on the screen."""

import pytest
from layout_rules import check

TWO_SIZES = [(1024, 768), (1366, 768)]


@pytest.fixture
def teacher(start):
    return start("shut-the-box", "starter=first")


def shut(teacher, roll, *tiles):
    teacher.roll(*roll)
    teacher.click(*(f"pick-{tile - 1}" for tile in tiles), "bar-next")


def test_tiles_are_tapped_or_typed_and_a_wrong_try_is_told_what_it_makes(teacher):
    teacher.roll(5, 3)
    assert teacher.prompt == "Foxes, which tiles make 8?"
    teacher.click("pick-2", "pick-3")
    assert teacher.sum == "3 + 4"
    teacher.press("space")
    assert teacher.prompt == "3 + 4 makes 7, not 8. Try again!"
    assert teacher.next_label == "Show a way"
    teacher.click("None do")
    assert teacher.prompt == "Some tiles do make 8. Look again!"
    teacher.press("3", "5")
    assert (teacher.sum, teacher.next_label) == ("3 + 5 = 8", "Shut 3 and 5")
    teacher.press("space")
    assert teacher.texts("tile") == [*"1246789"]
    teacher.roll(1, 2)
    teacher.press("3")
    assert teacher.prompt == "The 3 is already shut."


def test_one_way_or_none_is_not_given_away_and_what_is_left_is_asked(teacher):
    teacher.roll(1, 1)
    assert (teacher.prompt, teacher.next_label) == ("Foxes, which tiles make 2?", "Show a way")
    teacher.press("page down")
    assert (teacher.prompt, teacher.next_label) == ("This is the only way to make 2", "Shut 2")
    teacher.press("page down")
    teacher.roll(1, 1)
    assert (teacher.prompt, teacher.next_label) == ("Foxes, which tiles make 2?", "Show a way")
    teacher.press("h")
    teacher.wait()
    assert "ends the turn" in teacher.texts() and "43" not in teacher.words
    teacher.click("None do")
    assert teacher.sum == "1 + 3 + 4 + 5 + 6 + 7 + 8 + 9 = ?" and "43" not in teacher.words
    teacher.press("4", "3", "enter")
    assert teacher.texts("method")
    [row] = teacher.exported()
    assert (row["rolls"], row["kept"], row["score"]) == ("1 1 | 1 1", "2 | ", "43")


def test_all_the_ways_show_on_request_and_one_can_be_picked(start):
    teacher = start("shut-the-box", "starter=first", "tiles=12")
    teacher.roll(6, 6)
    check(teacher)
    teacher.choose_by_clicker("All ways")
    assert teacher.prompt == "There are 15 ways to make 12"
    check(teacher)
    teacher.click("way-14")
    assert teacher.sum == "1 + 2 + 4 + 5 = 12"
    check(teacher)


def test_the_longest_sum_fits_with_its_method(start):
    teacher = start("shut-the-box", "starter=first", "tiles=12")
    shut(teacher, (1, 1), 2)
    teacher.roll(1, 1)
    teacher.press("m")
    assert teacher.prompt == "No tiles make 2"
    check(teacher, TWO_SIZES)
    teacher.press("space")
    teacher.click("None do")
    for key in ("space", "m", "m", "r"):
        check(teacher, TWO_SIZES)
        teacher.press(key)
    check(teacher, TWO_SIZES)


def test_shutting_the_box_is_announced_and_can_be_undone(teacher):
    for move in (((6, 6), 3, 9), ((6, 6), 4, 8), ((6, 6), 5, 7), ((1, 2), 1, 2), ((6,), 6)):
        shut(teacher, *move)
    assert teacher.prompt == "Foxes shut the box!" and not teacher.texts("tile")
    teacher.press("ctrl+z")
    assert (teacher.prompt, teacher.texts("tile")) == ("Foxes, which tiles make 6?", ["6"])


@pytest.mark.parametrize("level", ["easy", "best"])
def test_a_clicker_plays_a_match_against_the_computer(start, level):
    teacher = start(
        "shut-the-box", "rounds=1", players=["Class", "Computer"], computer=level, computer_seat=1
    )
    teacher.play_until(lambda: teacher.wait() or teacher.prompt == "The computer has chosen", 100)
    teacher.play_until(lambda: teacher.wait() or teacher.over, 200)
    assert {row["player"] for row in teacher.exported()} == {"Class", "Computer"}


def test_the_panel_offers_the_three_boxes_and_no_other_dice(teacher):
    teacher.press("t")
    teacher.click("rules")
    assert [id for id in teacher.ids if id.startswith(("tiles=", "dice=", "keep="))] == [
        f"tiles={tiles}" for tiles in (9, 10, 12)
    ]
    teacher.click("tiles=10", "start")
    assert len(teacher.texts("tile")) == 10
