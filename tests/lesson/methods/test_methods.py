"""Methods are checked from their written steps alone, as a pupil would read them."""

import re
from collections import Counter
from itertools import combinations_with_replacement, permutations
from math import prod
from random import Random

import pytest
from mixes import random_roller, random_rules

from classroom_dice.engine.core.dice import Die
from classroom_dice.engine.core.expressions import PLUS, TIMES, Operation, combine, value, written
from classroom_dice.engine.core.steps import Choose, Done
from classroom_dice.engine.turns.scoring import working_of
from classroom_dice.engine.turns.strategy import sensible_keep
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.lesson.methods import hint, methods_for
from classroom_dice.lesson.methods.method import AreaModel, Array, EmptyGroups, NumberLine, TenFrames


def add(*terms):
    return Operation(PLUS, terms)


def times(*terms):
    return Operation(TIMES, terms)


def every_d6():
    for count in range(2, 6):
        for faces in combinations_with_replacement(range(1, 7), count):
            yield add(*faces)
            yield times(*faces)
            for at in {faces.index(face) for face in faces} if count > 2 else ():
                yield times(combine(PLUS, faces[:at] + faces[at + 1 :]), faces[at])


def played(count):
    random = Random(1)
    for _ in range(count):
        rules = random_rules(random)
        for _ in range(8):
            turn = Turn(rules)
            while not isinstance(step := turn.step, Done):
                turn = turn.apply(
                    sensible_keep(turn, step) if isinstance(step, Choose) else step.sample(random)
                )
            yield step.working


def rolled(count):
    random = Random(2)
    for _ in range(count):
        rules = random_roller(random)
        yield working_of(rules, [tuple(Die(random.randint(1, rules.sides)) for _ in range(rules.dice))])


def totals(count):
    random = Random(3)
    for _ in range(count):
        yield add(*(random.randrange(10 ** random.choice([1, 2, 2, 2, 3, 5, 9])) for _ in range(2)))


def pairs_of_d20():
    return (way(*faces) for faces in combinations_with_replacement(range(21), 2) for way in (add, times))


SUITES = {
    "d6": every_d6,
    "d20": pairs_of_d20,
    "games": lambda: played(60),
    "roller": lambda: rolled(400),
    "totals": lambda: totals(400),
}


def parsed(method):
    for step in method.written.split("; "):
        assert re.fullmatch(r"\d+(( \+ \d+)+|( × \d+)+) = \d+", step), step
        *terms, result = map(int, re.findall(r"\d+", step))
        assert result == (sum(terms) if "+" in step else prod(terms)), step
        yield PLUS if "+" in step else TIMES, terms, result


def leaves(working):
    return [working] if isinstance(working, int) else [n for term in working.terms for n in leaves(term)]


def readings(steps):
    """What the first steps may take from the table, what they put back, and how many steps that is."""
    sign, terms, result = steps[0]
    yield terms, result, 1
    if sign == TIMES and len(terms) == 2 and terms[0] <= 10:
        yield [terms[1]] * terms[0], result, 1  # equal dice as a times fact
    if sign == PLUS and len(set(terms)) == 1:
        yield [terms[0], len(terms)], result, 1  # a times fact as repeated adding
    for at, (last_sign, last_terms, total) in enumerate(steps[:5]):
        pieces = steps[:at]
        same_multiplier = len({(each[0], each[1][-1]) for each in pieces}) == 1 and sign == TIMES
        if same_multiplier and last_sign == PLUS and last_terms == [each[2] for each in pieces]:
            parts = [each[1][0] for each in pieces]
            yield [sum(parts), terms[-1]], total, at + 1  # a factor is split
            yield [*parts, terms[-1]], total, at + 1  # each part of a bracket is multiplied


def uses_all(table, steps):
    """Whether the steps use up everything on the table, splitting a number only into parts that make it."""
    if not steps:
        return table.total() == 1
    for taken, result, count in readings(steps):
        if Counter(taken) <= table and uses_all(table - Counter(taken) + Counter([result]), steps[count:]):
            return True
    sign, terms, _ = steps[0]
    for part in Counter(terms) - table:
        for whole in table:
            if 0 < part < whole and (sign == PLUS or (part > 1 and whole % part == 0)):
                rest = whole - part if sign == PLUS else whole // part
                later = {term for step in steps for term in step[1]}
                plausible = rest in later or rest > 10 or rest == 4
                if plausible and uses_all(table - Counter([whole]) + Counter([part, rest]), steps):
                    return True
    return False


def pictured(picture):
    """The numbers that a picture shows, and the amount that it comes to."""
    match picture:
        case TenFrames(groups):
            parts = [part for group in groups for part in group]
            return parts, sum(part.value for part in parts)
        case NumberLine(start, jumps):
            return [start] * bool(start.value) + list(jumps), start.value + sum(jump.value for jump in jumps)
        case Array(rows, columns):
            blocks = [part._replace(value=part.value * rows.value) for part in columns]
            return [rows, *columns, *(blocks if blocks[1:] else ())], sum(block.value for block in blocks)
        case AreaModel(height, widths, areas):
            assert [height.value * width.value for width in widths] == [area.value for area in areas]
            return [height, *widths, *areas], sum(area.value for area in areas)
        case EmptyGroups(count):
            return [count], 0


@pytest.fixture(scope="module", params=SUITES)
def explained(request):
    workings = [working for working in SUITES[request.param]() if not isinstance(working, int)]
    return [(working, methods_for(working), hint(working)) for working in workings]


def test_steps_are_true_use_every_die_once_and_end_at_the_score(explained):
    for working, methods, _ in explained:
        assert 1 <= len({method.written for method in methods}) == len(methods) <= 4
        for method in methods:
            steps = list(parsed(method))
            assert steps[-1][2] == value(working), (written(working), method.written)
            assert uses_all(Counter(leaves(working)), steps), (written(working), method.written)


def test_the_picture_shows_the_numbers_of_the_steps_in_the_same_tints(explained):
    for working, methods, _ in explained:
        for method in methods:
            if method.picture is None:
                assert value(working) >= 1_000_000
                continue
            shown, amount = pictured(method.picture)
            in_steps = {number for step in method.steps for number in (*step.terms, step.result)}
            assert amount == value(working), method
            assert set(shown) <= in_steps, method
            assert {each.tint for each in in_steps} - {None} == {each.tint for each in shown} - {None}, method


def test_a_hint_is_a_short_true_sentence_without_the_answer(explained):
    for working, _, words in explained:
        plain = re.sub(r"(?<=\d),(?=\d)", "", words)
        assert str(value(working)) not in re.findall(r"\d+", plain), (written(working), words)
        assert re.fullmatch(r"[A-Z].*[.?]", words)
        assert len(words) <= 42 or value(working) >= 10_000
        if stated := re.fullmatch(r"Start with (.*) = (\d+)\.", plain):
            terms = map(int, re.findall(r"\d+", stated[1]))
            assert (sum if "+" in stated[1] else prod)(terms) == int(stated[2])


@pytest.mark.parametrize(
    ("dice", "steps"),
    [
        ([6, 4, 5, 1], [(PLUS, [6, 4], 10), (PLUS, [10, 5], 15)]),
        ([6, 4], [(PLUS, [6, 4], 10), (PLUS, [10, 4], 14)]),
        ([8, 5], [(PLUS, [8, 2], 10), (PLUS, [10, 2], 12)]),
    ],
)
def test_the_check_itself_notices_a_die_left_out_or_used_twice(dice, steps):
    assert not uses_all(Counter(dice), steps)


FIRST = [
    (add(6, 5, 4), "make-ten", "6 + 4 = 10; 10 + 5 = 15"),
    (add(4, 6), "make-ten", "6 + 4 = 10"),
    (add(5, 3, 5), "make-ten", "5 + 5 = 10; 10 + 3 = 13"),
    (add(6, 6, 4), "make-ten", "6 + 4 = 10; 10 + 6 = 16"),
    (add(6, 5, 4, 3), "make-ten", "6 + 4 = 10; 5 + 3 = 8; 10 + 8 = 18"),
    (add(6, 5, 3, 2), "make-ten", "5 + 3 + 2 = 10; 10 + 6 = 16"),
    (add(13, 9, 7), "make-tens", "13 + 7 = 20; 20 + 9 = 29"),
    (add(6, 6, 2), "doubles", "6 + 6 = 12; 12 + 2 = 14"),
    (add(5, 5), "doubles", "5 + 5 = 10"),
    (add(3, 5, 3), "doubles", "3 + 3 = 6; 6 + 5 = 11"),
    (add(4, 2, 6), "make-ten", "6 + 4 = 10; 10 + 2 = 12"),
    (add(5, 3, 2), "make-a-double", "3 + 2 = 5; 5 + 5 = 10"),
    (add(6, 7), "near-doubles", "6 + 6 = 12; 12 + 1 = 13"),
    (add(6, 5, 2), "near-doubles", "5 + 5 = 10; 10 + 1 = 11; 11 + 2 = 13"),
    (add(2, 6), "count-on", "6 + 2 = 8"),
    (add(2, 9), "count-on", "9 + 2 = 11"),
    (add(2, 3, 6), "count-on", "6 + 3 = 9; 9 + 2 = 11"),
    (add(5, 8), "bridge", "8 + 2 = 10; 10 + 3 = 13"),
    (add(47, 8), "bridge", "47 + 3 = 50; 50 + 5 = 55"),
    (add(0, 6, 0), "zeros", "6 + 0 + 0 = 6"),
    (add(1, 0, 4), "zeros", "4 + 1 + 0 = 5"),
    (add(5, 5, 5), "equal-dice", "3 × 5 = 15"),
    (add(4, 4, 1, 4), "equal-dice", "3 × 4 = 12; 12 + 1 = 13"),
    (add(47, 15), "tens-then-ones", "47 + 10 = 57; 57 + 5 = 62"),
    (times(5, 3, 2), "pair-to-ten", "5 × 2 = 10; 10 × 3 = 30"),
    (times(4, 3, 5), "pair-to-ten", "5 × 4 = 20; 20 × 3 = 60"),
    (times(6, 1), "times-one", "6 × 1 = 6"),
    (times(3, 1, 6), "times-one", "6 × 1 = 6; 6 × 3 = 18"),
    (times(6, 0, 4), "times-zero", "6 × 4 × 0 = 0"),
    (times(2, 7), "doubling", "7 × 2 = 14"),
    (times(6, 2, 6), "doubling", "6 × 6 = 36; 36 × 2 = 72"),
    (times(4, 6), "known-fact", "6 × 4 = 24"),
    (times(3, 6, 3), "known-fact", "3 × 3 = 9; 9 × 6 = 54"),
    (times(24, 6), "split", "20 × 6 = 120; 4 × 6 = 24; 120 + 24 = 144"),
    (times(add(6, 4), 5), "brackets-first", "6 + 4 = 10; 10 × 5 = 50"),
    (times(add(3, 2), 2, 7), "brackets-first", "3 + 2 = 5; 5 × 2 = 10; 10 × 7 = 70"),
]


@pytest.mark.parametrize(("working", "kind", "steps"), FIRST, ids=[written(case[0]) for case in FIRST])
def test_the_first_method_is_the_one_a_teacher_would_choose_in_any_order(working, kind, steps):
    for terms in permutations(working.terms):
        first = methods_for(working._replace(terms=terms))[0]
        assert (first.kind, first.written) == (kind, steps)


@pytest.mark.parametrize(
    ("working", "words"),
    [
        (add(6, 5, 4), "Start with 6 + 4 = 10."),
        (add(4, 6), "Start at 6 and count on 4."),
        (add(6, 0), "Adding zero changes nothing."),
        (add(1, 1, 1), "Start with 1 + 1 = 2."),
        (add(47, 20), "Start at 47 and count on in tens."),
        (times(6, 1), "Multiplying by one changes nothing."),
        (times(6, 0), "Think of groups with nothing in them."),
        (times(6, 1, 5), "Count in 5s, 6 times."),
    ],
)
def test_hints(working, words):
    assert hint(working) == words


def test_a_number_talk_has_several_ways_and_a_bare_number_none():
    assert [method.kind for method in methods_for(add(6, 5))] == ["near-doubles", "bridge", "count-on"]
    assert methods_for(times(add(6, 4), 5))[1].written == "6 × 5 = 30; 4 × 5 = 20; 30 + 20 = 50"
    assert methods_for(6) == ()
