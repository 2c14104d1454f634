"""`1-long-tie` is from before the limit on tie-breaks. Round 1 took 23, and round 2 is level after 21."""

import shutil
from pathlib import Path

from layout_rules import SIZES, faults, laid_out


def carried_on(start):
    teacher = start()
    teacher.click("Carry on")
    return teacher


def wins(progress):
    return [player.wins for player in progress.log.state.players]


def test_a_save_that_went_further_opens_whole_and_its_next_level_tie_break_is_shared(start, home):
    shutil.copytree(Path(__file__).with_name("1-long-tie"), home)
    teacher = carried_on(start)
    assert (len(teacher.exported()), wins(teacher.saved())) == (92, [1, 0])
    teacher.roll(6)
    teacher = carried_on(start)
    teacher.roll(6)
    teacher.play_until(
        lambda: teacher.prompt == "Still level after 22 tie-breaks, so the result is shared", 5
    )
    teacher.finish_match()
    assert (len(teacher.exported()), wins(teacher.saved())) == (94, [2, 1])


def test_a_new_save_keeps_the_limit(start):
    teacher = start("boston", "dice=1", "starter=first", ask="never")
    for _ in range(42):
        teacher.roll(3)
    teacher = carried_on(start)
    teacher.play_until(
        lambda: teacher.prompt == "Still level after 20 tie-breaks, so the result is shared", 5
    )
    for size in SIZES:
        assert not list(faults(laid_out(teacher, size), size, for_pupils=True))
    teacher.press("space")
    assert teacher.prompt == "Foxes and Owls share round 1" and wins(teacher.saved()) == [1, 1]


def test_with_counters_each_pays(start):
    teacher = start("boston", "dice=1", "match=counters", "together=true", ask="never")
    for _ in range(21):
        teacher.roll(3, 3)
    teacher.play_until(lambda: teacher.prompt == "Foxes and Owls each put a counter in the middle", 6)
    assert [player.counters for player in teacher.saved().log.state.players] == [9, 9]
