"""Help after wrong answers, and the methods for a missing number."""

import re
from itertools import product

import pytest

from classroom_dice.engine.core.dice import Die
from classroom_dice.engine.core.expressions import filled, value
from classroom_dice.engine.core.parsing import parse, parsed
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.lesson.helping import help_with, methods_of
from classroom_dice.lesson.questions.facts import Fact, Form
from classroom_dice.lesson.questions.questions import Kind, Question, sum_question
from classroom_dice.lesson.turns.needed import needed_question

FORMULAS = ["{} + a", "{} × a", "{} - a", "a - {}", "{} + 4 + a", "({} + a) × 5", "10 × {} + a", "3 × a - {}"]
FACES = [-3, 1, 2, 3, 5, 6, 7, 10, 12, 20, 40]


def missing(text, face):
    working = filled(formula := parse(text), {"a": face})
    return Question(Kind.MISSING, Fact(Form.MISSING, face, formula, (value(working),)), working=working)


def every_missing():
    for formula, known, face in product(FORMULAS, FACES, [0, *FACES]):
        yield missing(formula.format(f"({known})"), face)


def every_question():
    for question in every_missing():
        yield from (question, sum_question(question.working))
    for wins, have, goal in product(("highest", "lowest"), range(1, 7), range(1, 14)):
        turn = Turn(Rules(dice=2, wins=wins), rolls=((Die(have), Die(have)),), keeps=((0,),))
        yield needed_question(turn, goal, "Ana")
    for form in (Form.HIGHEST, Form.LOWEST):
        yield Question(Kind.KEEP, Fact(form, 2, numbers=(2, 2)), hint="Look.")


def test_the_second_help_is_new_and_both_are_short_true_and_without_the_answer():
    for question in every_question():
        first, second = help_with(question, 1), help_with(question, 2)
        assert first != second == help_with(question, 3)
        for words in (first, second):
            assert len(words) <= 80
            answers = {str(abs(each)) for each in question.answers if isinstance(each, int)}
            assert not answers & set(re.findall(r"\d+", words)), (question.fact, words)
            for left, right in re.findall(r"([−\d][−+×()\d ]*) = (−?\d+)", words):
                assert value(parsed(left)) == value(parsed(right)), words


@pytest.mark.parametrize(
    ("question", "first", "second"),
    [
        (sum_question(parsed("6 + 5 + 4")), "Start with 6 + 4 = 10.", "6 + 4 = 10. Now work out 10 + 5."),
        (
            sum_question(parsed("5 + 3")),
            "Start at 5 and count on 3.",
            "Put 5 in your head, and count on 3: 6, 7…",
        ),
        (sum_question(parsed("6 × 3")), "Count in 3s, 6 times.", "5 × 3 = 15. Now add 3 more."),
        (
            missing("6 + 4 + a", 5),
            "Work out the dice that you can see first.",
            "6 + 4 = 10. Count up from 10 to 15.",
        ),
        (
            missing("7 × a", 8),
            "Count in 7s up to 56.",
            "Count 7, 14, 21… up to 56, with a finger for each. How many?",
        ),
    ],
)
def test_help(question, first, second):
    assert (help_with(question, 1), help_with(question, 2)) == (first, second)


@pytest.mark.parametrize(
    ("text", "face", "title", "steps"),
    [
        ("6 + 4 + a", 5, "Count up to 15", "6 + 4 = 10; 10 + 5 = 15"),
        ("6 + 5 + a", 4, "Count up to 15", "6 + 5 = 11; 11 + 4 = 15"),
        ("18 + a", 15, "Count up to 33", "18 + 2 = 20; 20 + 10 = 30; 30 + 3 = 33; 2 + 10 + 3 = 15"),
        ("7 × a", 8, "Count in 7s up to 56", "7 × 8 = 56"),
        ("9 - a", 2, "Count back to 7", "9 − 2 = 7"),
        ("a - 2", 9, "Add back what was taken", "7 + 2 = 9; 9 − 2 = 7"),
        ("(6 + a) × 5", 4, "Count up to 10", "10 × 5 = 50; 6 + 4 = 10"),
    ],
)
def test_the_method_for_a_missing_number_starts_from_what_is_known(text, face, title, steps):
    methods = methods_of(missing(text, face))
    last = methods[methods[0].portions - 1]
    assert (last.title, last.written) == (title, steps)


def test_every_step_towards_a_missing_number_is_true_and_the_last_card_shows_it():
    for question in every_missing():
        methods = methods_of(question)
        for step in (step for method in methods for step in method.steps):
            assert value(step.operation) == step.result.value
        assert question.fact.answer in methods[methods[0].portions - 1].steps[-1].numbers


def test_a_times_table_hides_the_other_factor(start):
    teacher = start("quick-fire", "focus=times-table", "times_table=7", "questions=12", ask_missing=True)
    answers = []
    for _ in range(12):
        teacher.play_to_question()
        answers.append(teacher.flow.beat.question.fact.answer)
        assert teacher.sum.startswith("7 × ?")
        teacher.press("space")
    assert sorted(answers) == list(range(1, 13))
