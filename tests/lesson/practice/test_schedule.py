"""Keys, the schedule and today's practice, with no app and no files."""

from random import Random

import pytest

from classroom_dice.engine.core.expressions import PLUS, TIMES, value
from classroom_dice.engine.core.parsing import parse, parsed
from classroom_dice.engine.matches.log import Log
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.rules.topics import TOPIC_LEVELS
from classroom_dice.lesson import topics
from classroom_dice.lesson.beats.progress import Position, Progress
from classroom_dice.lesson.flow import on_show
from classroom_dice.lesson.flow.lesson_flow import LessonFlow
from classroom_dice.lesson.practice.keys import key_of, keys_for, pair
from classroom_dice.lesson.practice.record import MOST_OTHERS, Note, states_in, with_notes
from classroom_dice.lesson.practice.todays import MOST_DUE, due, todays_game, tricky
from classroom_dice.lesson.questions.facts import Fact, Form, solved
from classroom_dice.lesson.settings import Settings

HARD = pair(TIMES, 7, 8)


def fact(text):
    return Fact(Form.SUM, value(parsed(text)), parsed(text))


def after_days(*days):
    """Each is a day, and whether 7 × 8 was missed on it."""
    return states_in(with_notes({}, [Note(HARD, day, missed) for day, missed in days]))


def asked_by(game):
    flow = LessonFlow(Progress(game, Log(game.rules, ("Foxes",), 1), Position()), Settings())
    while not flow.over:
        if flow.beat.asking:
            assert len(on_show.dice_row(flow)) == len(flow.beat.question.dice)
            yield key_of(flow.beat.question.fact)
        flow.next()


def test_a_fact_is_one_whichever_way_it_is_asked():
    missing = Fact(Form.MISSING, 8, parse("7 * a", "a"), (56,))
    assert key_of(fact("7 * 8")) == key_of(fact("8 * 7")) == key_of(missing) == HARD
    assert key_of(fact("8 - 7")) != key_of(fact("7 - 8"))
    assert key_of(fact("2 + 2")) != key_of(fact("2 * 2"))


@pytest.mark.parametrize(
    ("text", "missed", "told"),
    [
        ("6 + 5 + 4", False, ["6 + 5 + 4 = 15", "6 + 5 = 11", "11 + 4 = 15"]),
        ("5 + 6 + 4", True, ["6 + 5 + 4 = 15", "6 + 5 = 11"]),
        ("(3 + 4) * 8", True, ["8 × (4 + 3) = 56", "8 × 7 = 56"]),
        ("47 + 15", True, ["47 + 15 = 62"]),
    ],
)
def test_a_longer_sum_tells_about_its_steps(text, missed, told):
    assert [solved(key) for key in keys_for(fact(text), missed)] == told


def test_a_fact_that_goes_well_waits_1_3_7_and_14_days_and_is_then_secure():
    days = [(0, True)]
    for day in range(60):
        if due(after_days(*days), day):
            days.append((day, False))
    assert [day for day, _ in days] == [0, 1, 4, 11, 25]
    assert after_days(*days)[HARD].secure and after_days(*days[:-1])[HARD].tricky


def test_a_miss_brings_it_back_the_next_day_even_if_it_also_went_well():
    states = after_days((0, True), (1, False), (4, False), (4, True), (4, False))
    assert (due(states, 4), due(states, 5)) == ([], [HARD])


def test_going_well_early_or_after_a_holiday_earns_no_extra_step():
    early = after_days((0, True), (1, False), (2, False), (3, False))
    late = after_days((0, True), (50, False))
    assert [bool(due(early, day)) for day in (3, 4)] == [False, True]
    assert [bool(due(late, day)) for day in (52, 53)] == [False, True]


def test_a_clock_that_is_set_back_strands_nothing():
    assert due(after_days((3650, True)), 0) == [HARD]
    states = after_days((3650, True), (0, False))
    assert [bool(due(states, day)) for day in (0, 2, 3)] == [False, False, True]


def test_a_miss_that_is_taken_back_the_next_day_leaves_what_was_there():
    notes = [Note(HARD, 0, True), Note(HARD, 1, False), Note(HARD, 2, True), Note(HARD, 3, True, True)]
    assert states_in(with_notes({}, notes)) == after_days((0, True), (1, False))


def test_a_term_brings_each_tricky_fact_back_on_the_first_school_day_that_it_is_due():
    random, record, owed, streak = Random(1), {}, {}, {}
    fresh = random.sample([pair(TIMES, a, b) for a in range(3, 10) for b in range(a, 10)], 20)
    for day in (day for day in range(126) if day % 7 < 5 and not 42 <= day < 56):
        asked = [*asked_by(todays_game(states_in(record), day))]
        wanted = {key for key, when in owed.items() if when <= day}
        back = set(asked) & set(owed)
        assert back <= wanted and len(back) == min(len(wanted), MOST_DUE)
        assert asked[0] not in owed and asked[-1] not in owed
        misses = [key for key in asked if key in back and day < 70 and random.random() < 0.2]
        misses += [fresh.pop()] if fresh else []
        record = with_notes(record, [Note(key, day, key in misses) for key in asked + misses])
        for key in back - set(misses):
            streak[key] += 1
            owed[key] = day + {1: 3, 2: 7, 3: 14, 4: 0}[streak[key]]
            if streak[key] == 4:
                del owed[key]
        for key in misses:
            owed[key], streak[key] = day + 1, 0
    assert len(streak) == 20 and not owed and not tricky(states_in(record))


def test_a_question_from_any_topic_comes_back_as_itself():
    for focus in TOPIC_LEVELS:
        facts = [*topics.rolls_of(topics.level_of(Rules(play="quick-fire", focus=focus)))]
        missed = Random(focus).choice(facts)
        states = states_in(with_notes({}, [Note(missed, 0, True)]))
        assert key_of(missed) in asked_by(todays_game(states, 1)), focus


def test_a_class_that_finds_everything_tricky_still_has_a_practice():
    notes = [Note(pair(PLUS, a, b), 0, True) for a in range(13) for b in range(13)]
    states = states_in(with_notes({}, notes))
    assert len([*asked_by(todays_game(states, 1))]) == MOST_DUE
    assert [*asked_by(todays_game(states, 0))]


def test_the_record_does_not_grow_with_use():
    notes = [Note(fact(f"{100 + day} + 17"), day, day % 2 == 0) for day in range(1000)]
    kept = tricky(states_in(with_notes({}, [Note(HARD, 0, True), *notes])))
    assert len(kept) == MOST_OTHERS + 1 and HARD in kept and fact("1098 + 17") in kept
