"""A quick-fire on the screen."""

import pytest
from layout_rules import check

from classroom_dice.engine.core.events import Posed


def test_a_quick_fire_asks_explains_and_recaps(start):
    teacher = start("quick-fire", ask="never", methods="never")
    sums = []
    for number in range(1, 11):
        teacher.press("space")
        assert teacher.sum.endswith("?") and f"{number} of 10" in teacher.texts()
        teacher.press("space")
        assert teacher.way == 0
        sums.append(teacher.sum)
    teacher.press("space")
    assert teacher.over and set(sums) <= set(teacher.texts())


@pytest.mark.parametrize(
    ("focus", "title"),
    [("make-ten", "Make ten"), ("doubles", "Use a double"), ("near-doubles", "Use a near double")],
)
def test_a_focus_picks_the_dice_and_says_so(start, focus, title):
    teacher = start("quick-fire", f"focus={focus}")
    for _ in range(10):
        teacher.press("space", "space")
        assert title in teacher.words and "picked for practice" in teacher.words
    assert len(set(teacher.saved().log.events)) == 10
    assert all(isinstance(event, Posed) for event in teacher.saved().log.events)


def test_a_times_table_is_asked_once_through(start):
    teacher = start("quick-fire", "focus=times-table", "times_table=7", "questions=12")
    teacher.finish_match()
    assert sorted(reply.fact.answer for reply in teacher.saved().replies) == list(range(7, 85, 7))
    check(teacher)
