"""The questions, checked against playing every possible last roll."""

import re
from functools import cache
from itertools import product
from random import Random

import pytest
from mixes import PRESETS, random_open_rules, random_rules

from classroom_dice.engine.core.events import Kept, Rolled
from classroom_dice.engine.core.expressions import value, written
from classroom_dice.engine.core.parsing import parsed
from classroom_dice.engine.core.steps import Choose, Done, Roll
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.lesson.questions.facts import Form, Verdict, solved, unsolved
from classroom_dice.lesson.questions.questions import missing_question
from classroom_dice.lesson.turns.needed import needed_question

ALREADY, CANT = Verdict.ALREADY, Verdict.CANT


def holding(game, *faces):
    turn = Turn(PRESETS[game])
    for face in faces:
        turn = turn.apply(Rolled((face,) * len(turn.hand)))
        turn = turn.apply(Kept(0, (0,))) if turn.showing else turn
    return turn


def states(seed, mix=random_rules):
    random = Random(seed)
    turn = Turn(mix(random))
    while not isinstance(step := turn.step, Done):
        yield turn
        turn = turn.apply(
            turn.keeping(turn.sensible_move) if isinstance(step, Choose) else step.sample(random)
        )
    yield turn


@pytest.mark.parametrize(
    ("game", "kept", "target", "answer", "tells"),
    [
        ("boston", (6, 4), 14, 5, "5 or more beats 14"),
        ("boston", (6, 4), 15, 6, "Only 6 beats 15"),
        ("boston", (6, 4), 16, CANT, "No roll can beat 16 this time"),
        ("boston", (6, 6), 11, ALREADY, "Any roll beats 11"),
        ("boston-multiply", (6, 4), 96, 5, "5 or more beats 96"),
        ("boston-multiply", (6, 4), 95, 4, "4 or more beats 95"),
        ("boston-add-multiply", (6, 4), 30, 4, "4 or more beats 30"),
        ("boston-lowest", (1, 2), 7, 3, "3 or less beats 7"),
        ("boston-lowest", (4, 2), 7, CANT, "No roll can beat 7 this time"),
        ("boston-lowest", (1, 1), 9, ALREADY, "Any roll beats 9"),
        ("threes", (1, 1, 2, 2), 7, 0, "3 beats 7"),
        ("threes-two-rolls", (2,), 10, 7, "These dice must make 7 or less to beat 10"),
    ],
)
def test_what_is_needed(game, kept, target, answer, tells):
    question = needed_question(holding(game, *kept), target, "Ana")
    assert (question.answers[0], question.tells) == (answer, tells)


def test_what_is_needed_agrees_with_every_last_roll():
    kinds = set()
    for seed in range(250):
        for turn in states(seed):
            rules = turn.rules
            if (
                not isinstance(turn.step, Roll)
                or rules.sides ** len(turn.hand) > 64
                or not needed_question(turn, 0, "Ana")
            ):
                continue
            ends = [
                turn.apply(Rolled(faces))
                for faces in product(range(1, rules.sides + 1), repeat=len(turn.hand))
            ]
            target = max(0, Random(seed).choice(ends).score + seed % 5 - 2)
            more = rules.wins == "highest"
            wins = [end.score > target if more else end.score < target for end in ends]
            answer = needed_question(turn, target, "Ana").answers[0]
            kinds.add(answer if answer in (CANT, ALREADY) else (rules.score, rules.wins))
            assert (answer == CANT, answer == ALREADY) == (not any(wins), all(wins))
            if isinstance(answer, int):
                points = [Turn.of_one_roll(rules, end.kept[-1]).score for end in ends]
                assert wins == [each >= answer if more else each <= answer for each in points]
    assert len(kinds) == 8


def test_a_missing_number_is_asked_only_where_one_fits():
    asked = 0
    for seed in range(200):
        *_, turn = states(seed)
        assert parsed(written(turn.working)) == turn.working
        if question := missing_question(turn):
            asked += 1
            left, score = unsolved(question.fact).replace(",", "").split(" = ")
            fitting = [
                face for face in range(21) if value(parsed(left.replace("?", str(face)))) == int(score)
            ]
            assert fitting == list(question.answers)
    assert asked > 50


def by_python(text):
    return eval(text.replace(",", "").replace("×", "*").replace("−", "-"))


OPEN_TURNS = cache(lambda: [turn for seed in range(150) for turn in states(seed, random_open_rules)])


def test_a_missing_number_of_an_open_mix_has_one_answer_that_makes_it_true():
    ended = [turn for turn in OPEN_TURNS() if not turn.hand]
    assert all(parsed(written(turn.working)) == turn.working for turn in ended)
    questions = [*filter(None, map(missing_question, ended))]
    for question in questions:
        [answer], (left, score) = question.answers, unsolved(question.fact).split(" = ")
        tries = {0, -answer, *range(answer - 2, answer + 3)}
        assert [each for each in tries if by_python(left.replace("?", f"({each})")) == by_python(score)] == [
            answer
        ]
        assert by_python(solved(question.fact).replace("=", "==")) is True
        assert not re.search("[+−×] −", solved(question.fact))
    assert len(questions) > 40 and min(question.fact.answer for question in questions) < 0


def test_what_is_needed_in_an_open_mix_agrees_with_every_last_roll():
    kinds = set()
    for turn in OPEN_TURNS():
        faces = sorted(set(turn.rules.die))
        if (
            not isinstance(turn.step, Roll)
            or len(faces) ** len(turn.hand) > 64
            or not needed_question(turn, 0, "")
        ):
            continue
        ends = [turn.apply(Rolled(roll)) for roll in product(faces, repeat=len(turn.hand))]
        for target in {
            end.score + step for end in (ends[0], ends[len(ends) // 2], ends[-1]) for step in (-1, 0, 1)
        }:
            wins = [
                end.score > target if turn.rules.wins == "highest" else end.score < target for end in ends
            ]
            form, answer, *_ = needed_question(turn, target, "Ana").fact
            kinds.add(answer if answer in (CANT, ALREADY) else (form, answer < 0))
            assert (answer == CANT, answer == ALREADY) == (not any(wins), all(wins))
            if isinstance(answer, int):
                points = [Turn.of_one_roll(turn.rules, end.kept[-1]) for end in ends]
                rolled = [each.score for each in points] if turn.rule.grows_with_faces else faces
                assert wins == [
                    each >= answer if form is Form.AT_LEAST else each <= answer for each in rolled
                ]
    assert len(kinds) == 6


def test_no_number_is_right_where_a_product_is_already_zero():
    turn = Turn(Rules(dice=2, faces=range(6), keep="lowest", score="multiply"))
    assert needed_question(turn.apply(Rolled((0, 4))).apply(Kept(0, (0,))), 5, "Ana").answers == (CANT,)


@pytest.mark.parametrize(
    ("rules", "faces"),
    [
        (Rules(keep="all", score="multiply", zero_faces=(3,)), (3, 4, 5)),
        (Rules(keep="all", zero_faces=(3,)), (6, 4, 3)),
        (Rules(dice=1), (4,)),
    ],
)
def test_no_missing_number_where_it_would_mislead(rules, faces):
    assert missing_question(Turn(rules).apply(Rolled(faces))) is None
