"""What holds for every level of every topic."""

import csv
import re
from fractions import Fraction
from itertools import pairwise
from random import Random

import pytest

from classroom_dice.engine import Rules, RulesError
from classroom_dice.engine.core.dice import FACE_COUNTS, Die
from classroom_dice.engine.core.expressions import leaves
from classroom_dice.engine.matches.log import Log
from classroom_dice.engine.rules.topics import LEVEL_COUNTS, TOPIC_LEVELS
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.lesson import topics
from classroom_dice.lesson.beats.progress import Position, Progress
from classroom_dice.lesson.flow import on_show, prompts
from classroom_dice.lesson.flow.lesson_flow import LessonFlow
from classroom_dice.lesson.game import Game
from classroom_dice.lesson.helping import help_with, methods_of
from classroom_dice.lesson.methods.method import Counters, NumberLine, PartWhole
from classroom_dice.lesson.practice.another_go import practice_game
from classroom_dice.lesson.questions import replies
from classroom_dice.lesson.questions.facts import Form, for_a_file, numbers_in, unsolved
from classroom_dice.lesson.settings import Settings
from classroom_dice.storage import load_rules
from classroom_dice.storage.matches.export import match_csv
from classroom_dice.storage.matches.store import Matches

every_level = pytest.mark.parametrize("focus", TOPIC_LEVELS)
SAMPLE = 120


def rules_for(focus, **others):
    return Rules(play="quick-fire", focus=focus, **others)


def questions(focus):
    rules = rules_for(focus)
    rolls = [each[-1] for each in topics.rolls_of(topics.level_of(rules)).values()]
    sample = Random(1).sample(rolls, min(SAMPLE, len(rolls)))
    return [topics.question_in(Turn.of_one_roll(rules, tuple(map(Die, faces)))) for faces in sample]


def flow_of(game, seed=3):
    return LessonFlow(Progress(game, Log(game.rules, ["Class"], seed), Position()), Settings())


def numbers(text):
    return {int(each.replace(",", "")) for each in re.findall(r"\d+(?:,\d{3})*", text)}


def worked_out(side):
    python = side.translate(str.maketrans("×÷−", "*/-"))
    return eval(re.sub(r"\d+", r"Fraction(\g<0>)", python), {"Fraction": Fraction})


def is_true(equation):
    return len({worked_out(side) for side in equation.split(" = ")}) == 1


def keys_for(answer):
    return "r".join(map(str, numbers_in(answer)))


@pytest.mark.parametrize("topic", LEVEL_COUNTS)
def test_a_topic_has_a_preset_and_all_its_levels(topic):
    assert TOPIC_LEVELS[load_rules(topic).focus].topic == topic
    levels = topics.topic_named(topic).levels
    assert len(levels) == LEVEL_COUNTS[topic]
    assert all(len(die) in FACE_COUNTS for level in levels for die in level.dice)


@every_level
def test_each_answer_is_right_and_can_be_typed(focus):
    for question in questions(focus):
        fact, keys = question.fact, keys_for(question.fact.answer)
        if fact.form is Form.ROUND:
            number, unit = fact.numbers
            assert fact.answer % unit == 0
            assert -unit < 2 * (fact.answer - number) <= unit
        else:
            assert is_true(for_a_file(fact))
        assert question.answers == (replies.typed_answer(keys),)
        assert set(keys) <= set(f"0123456789{question.signs}")


@every_level
def test_no_words_give_the_answer_away(focus):
    for question in questions(focus):
        answers = set(map(abs, numbers_in(question.fact.answer)))
        given = numbers(unsolved(question.fact)) | set(question.fact.numbers)
        assert not numbers(question.asks) & answers - given
        for tries in (1, 2, 3):
            assert (hint := help_with(question, tries))
            assert not numbers(hint) & answers - given, question.fact


@every_level
def test_methods_have_true_steps_and_a_picture(focus):
    for question in questions(focus):
        methods = methods_of(question)
        assert methods[0].picture, question.fact
        for method in methods:
            for step in method.steps:
                assert step.operator.apply(step.numbers[:-1]) == step.result.value, question.fact


@every_level
def test_no_question_comes_twice_running(focus):
    rules = rules_for(focus)
    level = topics.level_of(rules)
    for seed in range(2):
        facts = [level.fact(*topics.dealt(rules, seed, done).faces) for done in range(14)]
        assert all(first != second for first, second in pairwise(facts))
        assert len(set(facts)) == min(14, len(topics.rolls_of(level)))


@every_level
def test_a_lesson_is_answered_undone_saved_exported_and_practised(focus, tmp_path):
    flow = flow_of(Game("topic", "Topic", rules_for(focus, questions=2)))
    flow.next()
    missed = flow.beat.question
    flow.back()
    flow.next()
    assert flow.beat.question == missed
    assert on_show.tally(flow).answer is None
    for keys in ("77777", keys_for(missed.fact.answer)):
        assert flow.beat.asking
        assert prompts.prompt(flow)
        flow.typed = keys
        flow.next()
    assert flow.verdict
    assert flow.way == 0
    while not flow.over:
        flow.next()

    matches = Matches(tmp_path, pytest.fail)
    file = matches.new()
    file.save(flow.progress)
    loaded, _ = matches.open(file.path)
    assert loaded.replies == flow.progress.replies
    first, _ = csv.DictReader(match_csv(loaded).splitlines())
    assert first["working"] == for_a_file(missed.fact)

    again = flow_of(practice_game(flow.log.rules, replies.missed_sums(replies.asked(loaded.replies))))
    again.next()
    assert again.beat.question == missed


def test_faces_choose_the_tables():
    level = topics.level_of(rules_for("times-tables", faces=(6, 7)))
    assert {fact.formula.terms[0] for fact in topics.rolls_of(level)} == {6, 7}
    with pytest.raises(RulesError, match="from 2 to 12"):
        rules_for("times-tables", faces=(6, 70))


def test_a_level_that_a_topic_lacks_is_refused():
    assert rules_for("Times tables 1").focus == "times-tables"
    with pytest.raises(RulesError, match="times-tables"):
        rules_for("times-tables-9")


YOUNGER = {
    "subitise": (5, 6, 12),
    "one-more-less": (7, 20, 100),
    "bonds": (5, 10, 20, 100),
    "take-away": (10, 20, 100),
    "times-tables": (120, 96, 144),
}


def pictured(picture):
    """The numbers that can be read from a picture."""
    match picture:
        case Counters(parts, spaces, crossed_out):
            assert sum(parts) <= spaces
            return {*parts, sum(parts), crossed_out, sum(parts) - crossed_out, spaces - sum(parts), spaces}
        case PartWhole(parts):
            return {*parts, sum(parts)}
        case NumberLine(start, jumps):
            far = sum(jump.value for jump in jumps)
            return {start.value, abs(far), start.value + far}
    return set()


@pytest.mark.parametrize("focus", [focus for focus, stage in TOPIC_LEVELS.items() if stage.topic in YOUNGER])
def test_the_younger_topics_stay_in_range_and_picture_their_own_numbers(focus):
    topic, level = TOPIC_LEVELS[focus]
    for question in questions(focus):
        fact = question.fact
        own = {fact.answer, *fact.numbers, *(each for each in leaves(fact.formula) if isinstance(each, int))}
        assert 0 <= min(own) <= max(own) <= YOUNGER[topic][level - 1]
        if topic == "times-tables":  # The pictures of every product have tests of their own.
            assert methods_of(question)[0].steps[-1].result.value == fact.answer
            continue
        clue = topics.topic_named(topic).clue(fact)
        for picture in filter(None, [clue, *(method.picture for method in methods_of(question))]):
            assert own <= pictured(picture), fact
