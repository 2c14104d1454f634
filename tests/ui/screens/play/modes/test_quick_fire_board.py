"""A quick-fire on the screen."""

import pytest
from layout_rules import check

from classroom_dice.engine.core.events import Posed
from classroom_dice.engine.rules.topics import TOPIC_LEVELS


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


@pytest.mark.parametrize(("focus", "dice", "most"), [("within-10", 2, 10), ("within-20", 5, 20)])
def test_adding_takes_a_cap(start, focus, dice, most):
    teacher = start("quick-fire", f"focus={focus}", f"dice={dice}")
    teacher.finish_match()
    totals = {reply.fact.answer for reply in teacher.saved().replies}
    assert len(totals) > 2 and max(totals) <= most


def test_ten_is_made_with_two_dice(start):
    teacher = start("quick-fire", "focus=make-ten", "dice=2", "sides=10", "questions=6")
    teacher.finish_match()
    rolls = {event.faces for event in teacher.saved().log.events}
    assert len(rolls) == 6 and all(len(faces) == 2 and sum(faces) >= 10 for faces in rolls)


@pytest.mark.parametrize("focus", TOPIC_LEVELS)
def test_every_level_of_a_topic_is_laid_out_well(start, focus):
    teacher = start(TOPIC_LEVELS[focus].topic, "questions=1", size=(1024, 768))
    teacher.click(f"level={focus}")
    for keys in (["space"], ["n", "7", "7", "7", "7", "7", "space"], ["space"]):
        check(teacher)
        teacher.press(*keys)
    check(teacher)
    assert teacher.way == 0 and teacher.saved().log.rules.focus == focus


def dice_on(teacher):
    return [item.content.look for item in teacher.items if item.id.startswith("die-")]


def test_spots_are_flashed_and_come_back_on_request_or_after_a_wrong_answer(start):
    teacher = start("subitise", pips=False)
    teacher.press("space")
    assert [look.has_pips for look in dice_on(teacher)] == [True]
    for keys_or_button in (lambda: teacher.click("bar-look"), lambda: teacher.press("9", "space")):
        for _ in range(2):
            teacher.picture()
            teacher.send(wait=5)
        assert [look.covered for look in dice_on(teacher)] == [True]
        keys_or_button()
        assert [look.covered for look in dice_on(teacher)] == [False]


def test_tables_are_picked_by_tapping(start):
    teacher = start("times-tables")
    teacher.click("table=7", "table=2", "table=5", "table=10", "table=7")
    teacher.finish_match()
    assert {event.faces[0] for event in teacher.saved().log.events} == {7}


def test_a_level_is_picked_by_clicker(start):
    teacher = start("bonds")
    teacher.choose_by_clicker("Make 20")
    teacher.press("space")
    assert teacher.sum.endswith("= 20")


def test_a_level_is_set_at_launch_or_in_the_panel(start):
    teacher = start("bonds", "focus=bonds-4")
    teacher.press("space")
    assert teacher.sum.endswith("= 100")
    teacher.press("t")
    teacher.click("rules")
    assert "focus=doubles" not in teacher.ids
    teacher.click("Make 5")
    check(teacher)
    teacher.press("enter", "space")
    assert teacher.sum.endswith("= 5")
