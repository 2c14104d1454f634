"""The ranges, pictures and words of the topics from dividing onwards."""

import re
from fractions import Fraction
from itertools import pairwise
from random import Random

import pytest

from classroom_dice.engine import Rules
from classroom_dice.engine.core.dice import Die
from classroom_dice.engine.core.expressions import leaves, written
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.lesson import topics
from classroom_dice.lesson.helping import help_with, methods_of
from classroom_dice.lesson.questions.facts import for_a_file, numbers_in, solved, unsolved

OLDER = ("divide", "rounding", "fractions-of", "negatives", "order-of-operations")


def levels(*names):
    return [name + level for name in names for level in ("", "-2", "-3")]


def asked(focus, faces):
    return topics.question_in(Turn.of_one_roll(Rules(play="quick-fire", focus=focus), tuple(map(Die, faces))))


def questions(focus, most=100):
    rolls = topics.rolls_of(topics.level_of(Rules(play="quick-fire", focus=focus)))
    return [asked(focus, each[0]) for each in Random(2).sample([*rolls.values()], min(most, len(rolls)))]


def faces_of(question):
    return [die.face for die in question.dice]


def by_python(text):
    python = re.sub("(?<= )=", "==", text).translate(str.maketrans("×÷−", "*/-", ","))
    return eval(re.sub(r"\d+", r"Fraction(\g<0>)", python), {"Fraction": Fraction})


@pytest.mark.parametrize(
    ("focus", "faces", "shown", "exported"),
    [
        ("divide-2", (50, 6, 7), "56 ÷ 7 = 8", "56 ÷ 7 = 8"),
        ("divide-3", (50, 8, 7), "58 ÷ 7 is 8 r 2", "58 = 7 × 8 + 2"),
        ("rounding", (3, 4, 7), "347 ≈ 350", "347 ≈ 350"),
        ("rounding-3", (9, 5, 0, 0), "9,500 ≈ 10,000", "9500 ≈ 10000"),
        ("fractions-of", (3, 4), "3/4 of 12 is 9", "3/4 × 12 = 9"),
        ("negatives", (2, 5), "2 − 5 = −3", "2 − 5 = −3"),
        ("order-of-operations", (2, 3, 4), "2 + 3 × 4 = 14", "2 + 3 × 4 = 14"),
    ],
)
def test_the_dice_make_the_question(focus, faces, shown, exported):
    fact = asked(focus, faces).fact
    assert (solved(fact), for_a_file(fact)) == (shown, exported)


@pytest.mark.parametrize("focus", levels(*OLDER))
def test_every_line_is_true_and_the_last_has_the_answer(focus):
    assert len(questions(focus)) >= 10
    for question in questions(focus):
        methods = methods_of(question)
        for line in (line for method in methods for line in method.written.split("; ")):
            assert line == for_a_file(question.fact) if "≈" in line else by_python(line), line
        best = methods[methods[0].portions - 1]
        assert set(numbers_in(question.fact.answer)) <= set((*best.steps, *best.statements)[-1].numbers)


@pytest.mark.parametrize("focus", levels(*OLDER))
def test_no_hint_names_the_answer_even_where_the_question_does(focus):
    for question in questions(focus):
        for tries in (1, 2, 3):
            named = set(map(int, re.findall(r"\d+", help_with(question, tries))))
            assert not named & set(map(abs, numbers_in(question.fact.answer))), unsolved(question.fact)


@pytest.mark.parametrize("focus", levels("divide"))
def test_a_division_stays_within_the_tables_and_shows_all_its_counters(focus):
    for question in questions(focus):
        tens, ones, divisor = faces_of(question)
        times, *left = numbers_in(question.fact.answer)
        assert 2 <= times <= 12
        assert bool(left) == (focus == "divide-3") == (0 < sum(left) < divisor)
        for method in methods_of(question)[1:]:
            groups = method.picture
            assert groups.count.value * groups.size.value + groups.left_over.value == tens + ones


@pytest.mark.parametrize(("focus", "unit"), list(zip(levels("rounding"), (10, 100, 1000), strict=True)))
def test_a_number_lies_on_its_line_and_goes_to_the_nearer_end(focus, unit):
    for question in questions(focus):
        line, exact = methods_of(question)[0].picture, int("".join(map(str, faces_of(question))))
        assert unit <= line.low < exact == line.exact.value < line.high == line.low + unit
        nearer = min((line.high, line.low), key=lambda end: abs(end - exact))
        assert line.nearest.value == nearer == question.fact.answer


@pytest.mark.parametrize("focus", levels("fractions-of"))
def test_a_bar_has_the_parts_of_the_dice(focus):
    for question in questions(focus):
        bar = methods_of(question)[0].picture
        assert [bar.taken, bar.parts, bar.whole.value] == [*faces_of(question), 12][:3]
        assert bar.taken < bar.parts
        assert bar.each.value * bar.parts == bar.whole.value <= 72
        assert bar.each.value * bar.taken == bar.amount.value == question.fact.answer


@pytest.mark.parametrize("focus", levels("negatives"))
def test_the_jumps_lead_from_the_first_die_to_the_answer(focus):
    for question in questions(focus):
        line, start, end = methods_of(question)[0].picture, faces_of(question)[0], question.fact.answer
        assert -25 <= min(start, end) < 0
        assert max(start, end) > 0 or focus == "negatives-3"
        assert (line.start.value, sum(jump.value for jump in line.jumps)) == (start, end - start)


@pytest.mark.parametrize("focus", levels("order-of-operations"))
def test_each_card_takes_up_the_sum_that_the_last_one_left(focus):
    for question in questions(focus):
        marks = [method.picture for method in methods_of(question)]
        assert [*leaves(question.working)] == faces_of(question)
        assert marks[0].before + marks[0].operation + marks[0].after == written(question.working)
        for mark, following in pairwise(marks):
            left = f"{mark.before}{mark.result.value}{mark.after}"
            assert left == following.before + following.operation + following.after
            assert by_python(left) == question.fact.answer
        assert all(0 < by_python(mark.operation) == mark.result.value <= 100 for mark in marks)
