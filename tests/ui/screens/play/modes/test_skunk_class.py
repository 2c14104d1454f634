"""SKUNK with a whole class."""

import pytest
from layout_rules import check, laid_out
from teacher import texts_of

from classroom_dice.ui.toolkit.items import RestingDie

NAMES = """Amelia Arthur ava Charlie Émile Florence Freya George Grace Harry Isla Ivy Jack Leo Lily Mia Noah
Olivia Oscar Priya Quinn Rosie Sophia Theo Uma Willow Yusuf Zara"""
A_TO_Z = NAMES.split()
CLASS = A_TO_Z[1::2] + A_TO_Z[::2]
SIZES = [(1024, 768), (1366, 768), (1920, 1080)]


@pytest.fixture
def teacher(start):
    teacher = start("skunk", players=CLASS, ask="never", methods="never")
    teacher.roll(4, 5)
    return teacher


@pytest.mark.parametrize("size", SIZES)
def test_names_run_from_a_to_z_and_are_large_enough_to_tap(teacher, size):
    page = laid_out(teacher, size)
    seats = sorted(
        (item for item in page.items if item.id.startswith("sit-")), key=lambda item: item.rect.topleft
    )
    assert [CLASS[int(seat.id[4:])] for seat in seats] == A_TO_Z
    assert min(min(seat.rect.size) for seat in seats) >= 0.06 * size[1]
    assert "The pot" in texts_of(page.items)


def test_more_lists_them_from_a_to_z(teacher):
    teacher.choose_by_clicker("Sit or stand…")
    listed = [words.removeprefix("Sit: ") for words in teacher.texts() if words.startswith("Sit: ")]
    assert len(listed) > 9 and listed == A_TO_Z[: len(listed)]
    teacher.move_to_and_press(f"Sit: {A_TO_Z[2]}")
    assert teacher.saved().log.state.just_sat == (CLASS.index(A_TO_Z[2]),)


@pytest.mark.parametrize("press", ["click", "choose_by_clicker"])
def test_everyone_sits_in_one_step(teacher, press):
    teacher.click("sit-3")
    getattr(teacher, press)("Everyone sits")
    assert teacher.prompt == "Everyone is sitting" and len(teacher.saved().log.state.just_sat) == 28
    teacher.click("Undo")
    assert teacher.saved().log.state.just_sat == (3,)


def test_all_the_totals_are_on_one_page(teacher):
    teacher.click("Mia")
    teacher.roll(1, 2)
    for reach in (lambda: teacher.press("space"), teacher.finish_match):
        reach()
        check(teacher, SIZES)
        for size in SIZES:
            page = laid_out(teacher, size)
            assert texts_of(page.items, "score") == ["9" if name == "Mia" else "0" for name in A_TO_Z]
            assert any(item.id.endswith("-winner") for item in page.items)


@pytest.mark.parametrize("size", SIZES)
def test_a_few_teams_get_large_dice(start, size):
    teacher = start("skunk", players="ABCD", methods="never")
    teacher.roll(4, 5)
    dice = [item.rect.h for item in laid_out(teacher, size).items if isinstance(item.content, RestingDie)]
    assert len(dice) == 2 and min(dice) >= 0.45 * size[1]
