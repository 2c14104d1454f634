"""Marking a sum as tricky, and the class's record of it."""

import pytest
from layout_rules import check

from classroom_dice.app.session.practice import Practice
from classroom_dice.lesson.pupils.classes import Pupil
from classroom_dice.lesson.questions.facts import solved

PUPILS = [Pupil("Ana"), Pupil("Ben")]


def asked(start, *faces, **options):
    teacher = start("quick-fire", f"dice={len(faces)}", "questions=2", **options)
    teacher.roll(*faces)
    return teacher


def stored(teacher, class_id=None):
    """What another running copy would find: whether each fact is tricky."""
    practice = Practice(teacher.folder, pytest.fail)
    states = practice.states(teacher.settings.class_id if class_id is None else class_id)
    return {solved(key): state.tricky for key, state in states.items()}


def due(teacher):
    return Practice(teacher.folder, pytest.fail).due("")


def flagged(teacher):
    return teacher.texts("flag") == ["Tricky"]


@pytest.mark.parametrize(
    "mark",
    [
        lambda teacher: teacher.press("k"),
        lambda teacher: teacher.click("bar-tricky"),
        lambda teacher: teacher.press("f5", "f5"),
        lambda teacher: teacher.press("f5", "page up", "page down"),
        lambda teacher: teacher.press("1", "2", "enter"),
    ],
)
def test_each_way_of_marking_keeps_the_answer_hidden_and_can_be_undone(start, mark):
    teacher = asked(start, 5, 6)
    mark(teacher)
    assert flagged(teacher) and teacher.asking and "11" not in teacher.words
    assert stored(teacher) == {"6 + 5 = 11": True}
    teacher.press("page up")
    assert not flagged(teacher) and teacher.prompt == "What is the total?" and teacher.faces == [5, 6]
    assert stored(teacher) == {} and teacher.saved().replies == []
    teacher.press("ctrl+y")
    assert flagged(teacher) and teacher.asking and stored(teacher) == {"6 + 5 = 11": True}


def test_a_mark_stays_with_its_sum_through_the_answer_and_a_restart(start):
    teacher = asked(start, 5, 6)
    teacher.press("k", "space")
    assert flagged(teacher) and teacher.would_carry_on
    check(teacher, [(1024, 768), (1920, 1080)])
    teacher.press("k")
    assert not flagged(teacher) and stored(teacher) == {"6 + 5 = 11": False}
    teacher.press("k", "space")
    assert not flagged(teacher) and stored(teacher)["6 + 5 = 11"]


def test_a_match_led_by_clicker_records_what_went_well(start):
    teacher = asked(start, 6, 4, 3)
    teacher.roll(2, 6, 5)
    teacher.press("f5", "f5")
    teacher.finish_match()
    assert stored(teacher) == {
        **dict.fromkeys(["6 + 4 = 10", "10 + 3 = 13", "6 + 2 = 8"], False),
        **dict.fromkeys(["6 + 5 + 2 = 13", "8 + 5 = 13"], True),
    }
    teacher.click("Practise these")
    teacher.play_to_question()
    assert teacher.faces == [2, 6, 5]


def test_a_sum_that_is_never_shown_is_not_met_and_closing_saves_those_that_were(start):
    teacher = asked(start, 6, 4)
    teacher.roll(2, 3)
    teacher.quit()
    assert stored(teacher) == {"6 + 4 = 10": False}


def test_a_tap_in_the_recap_marks_a_sum(start):
    teacher = asked(start, 6, 4)
    teacher.roll(2, 3)
    teacher.finish_match()
    teacher.click("asked-0")
    assert stored(teacher) == {"6 + 4 = 10": True, "3 + 2 = 5": False} and teacher.find("Practise these")
    teacher.press("page up")
    assert teacher.over and not any(stored(teacher).values())


def test_with_no_sum_there_is_nothing_to_mark_and_f5_closes_more(start):
    teacher = start("boston")
    teacher.press("k")
    assert teacher.prompt == "There is no sum to mark just now."
    teacher.press("f5", "f5")
    assert teacher.on_class_view and not teacher.find("bar-tricky") and stored(teacher) == {}


def test_a_clicker_can_leave_more_without_doing_anything(start):
    teacher = asked(start, 6, 4)
    teacher.press("f5")
    teacher.press(*["page up"] * (len(teacher.ids) - 1), "page down")
    assert teacher.asking and not flagged(teacher)


def test_tomorrows_practice_asks_a_division_again_with_its_dice(start, calendar):
    teacher = start("quick-fire", "focus=divide-3")
    teacher.play_to_question()
    question = teacher.sum, teacher.faces
    teacher.press("k")
    assert due(teacher) == []
    calendar.day += 1
    assert len(due(teacher)) == 1
    teacher.click("bar-more", "another-game", "Today's practice")
    teacher.press("space")
    teacher.play_until(lambda: (teacher.sum, teacher.faces) == question, 16)
    check(teacher, [(1024, 768)])
    assert teacher.would_carry_on
    teacher.finish_match()
    assert due(teacher) == []


def test_two_running_copies_keep_each_others_marks(start):
    first, second = asked(start, 5, 6), asked(start, 4, 3)
    first.press("k")
    second.press("k")
    first.press("k", "k")
    assert stored(first) == {"6 + 5 = 11": True, "4 + 3 = 7": True}


def test_it_is_kept_by_class_and_goes_with_it_whatever_another_copy_does(start):
    teacher = asked(start, 5, 6, pupils=PUPILS)
    other = asked(start, 4, 3)
    teacher.press("k")
    assert (stored(teacher), stored(teacher, "")) == ({"6 + 5 = 11": True}, {})
    teacher.press("t")
    teacher.click("Class", "Delete this class", "Delete")
    teacher.wait()
    other.press("k")
    other.quit()
    assert not [*teacher.folder.glob("practice/class-*")]


@pytest.mark.parametrize(
    ("text", "said"), [('{"version":1,"facts":[[0]]}', "damaged"), ('{"version":2}', "newer")]
)
def test_a_file_that_cannot_be_used_is_set_aside_and_the_mark_is_kept(start, home, text, said):
    (home / "practice").mkdir(parents=True)
    (home / "practice/no-class.json").write_text(text)
    teacher = asked(start, 5, 6)
    teacher.press("k")
    assert said in teacher.words and (home / "set-aside/no-class.json").read_text() == text
    assert stored(teacher) == {"6 + 5 = 11": True}


def test_a_mark_that_cannot_be_saved_is_saved_later(start, home):
    teacher = asked(start, 5, 6)
    (home / "practice").write_text("in the way")
    teacher.press("k")
    assert "You can play on" in teacher.words
    (home / "practice").unlink()
    teacher.press("escape")
    assert stored(teacher) == {"6 + 5 = 11": True}
