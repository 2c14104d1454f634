"""Methods are checked from their written steps alone, as a pupil would read them."""

import re
from collections import Counter
from functools import lru_cache
from itertools import accumulate, combinations_with_replacement, permutations, product
from math import prod
from random import Random

import pytest
from mixes import random_roller, random_rules

from classroom_dice.engine.core.dice import Die
from classroom_dice.engine.core.expressions import (
    MINUS,
    PLUS,
    TIMES,
    Operation,
    Operator,
    combine,
    leaves,
    value,
    written,
)
from classroom_dice.engine.core.parsing import parsed
from classroom_dice.engine.core.steps import Choose, Done
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.lesson.methods import hint, methods_for
from classroom_dice.lesson.methods.method import AreaModel, Array, Blocks, EmptyGroups, NumberLine, TenFrames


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
                    turn.keeping(turn.sensible_move) if isinstance(step, Choose) else step.sample(random)
                )
            yield step.working


def rolled(count):
    random = Random(2)
    for _ in range(count):
        rules = random_roller(random)
        yield Turn.of_one_roll(
            rules, tuple(Die(random.randint(1, rules.sides)) for _ in range(rules.dice))
        ).working


def totals(count):
    random = Random(3)
    for _ in range(count):
        yield add(*(random.randrange(10 ** random.choice([1, 2, 2, 2, 3, 5, 9])) for _ in range(2)))


def pairs_of_d20():
    return (way(*faces) for faces in combinations_with_replacement(range(21), 2) for way in (add, times))


def signed_pairs():
    return (Operation(sign, (a, b)) for sign in SIGNS for a in range(-13, 24) for b in range(-13, 24))


def tree(random, faces, count):
    if count == 1:
        return random.choice(faces)
    cuts = sorted(random.sample(range(1, count), min(count - 1, random.choice([1, 1, 1, 2, 3]))))
    sizes = [after - before for before, after in zip([0, *cuts], [*cuts, count], strict=True)]
    return Operation(random.choice(SIGNS), tuple(tree(random, faces, size) for size in sizes))


def trees(count):
    random = Random(4)
    usual = [range(1, 7), range(11), range(-6, 7), range(10, 70, 10), range(-99, 100), range(-999, 10_000)]
    for _ in range(count):
        yield tree(random, random.choice([*usual, (0, 1, -1, 2, 10, 100, 1_000_000)]), random.randint(2, 6))


def two_digits():
    return (parsed(f"10 × {a} + {b} - {c}") for a in range(10) for b in (0, a, 9) for c in (0, 7, 38))


SIGNS = (PLUS, MINUS, TIMES)
SUITES = {
    "signed pairs": signed_pairs,
    "trees": lambda: trees(600),
    "two digits": two_digits,
    "d6": every_d6,
    "d20": pairs_of_d20,
    "games": lambda: played(60),
    "roller": lambda: rolled(400),
    "totals": lambda: totals(400),
}


NUMERAL = r"−?\d+"
WORK = {"+": sum, "×": prod, "−": lambda terms: terms[0] - sum(terms[1:])}


def numbers_in(text):
    return [int(each.replace("−", "-")) for each in re.findall(NUMERAL, text)]


def read(equation):
    """Its sign, terms and result, once it is found to be well written and true."""
    shape = re.fullmatch(rf"{NUMERAL} ([+−×]) (\d+|\(−\d+\))( \1 (\d+|\(−\d+\)))* = {NUMERAL}", equation)
    assert shape, equation
    *terms, result = numbers_in(equation)
    assert WORK[shape[1]](terms) == result, equation
    return shape[1], terms, result


def readings(steps):
    """What the first steps may take from the table, what they put back, and how many steps that is."""
    sign, terms, result = steps[0]
    yield terms, result, 1
    if sign == "×" and len(terms) == 2 and 0 < terms[0] <= 10:
        yield [terms[1]] * terms[0], result, 1  # equal dice as a times fact
    if sign == "+" and len(set(terms)) == 1:
        yield [terms[0], len(terms)], result, 1  # a times fact as repeated adding
    if sign == "×" and len(terms) == 2 and steps[1:]:
        (a, b), (next_sign, next_terms, total) = terms, steps[1]
        if a == 10 and (next_sign, next_terms) == ("−", (result, b)):
            yield [9, b], total, 2  # ten lots, less one
        if next_sign == "×" and next_terms[0] == result and re.fullmatch("10+", str(next_terms[1])):
            for zeros in range(len(str(next_terms[1]))):
                yield [a * 10**zeros, b * next_terms[1] // 10**zeros], total, 2  # the zeros come last
    for at, (last_sign, last_terms, total) in enumerate(steps[1:], 1):
        pieces = steps[:at]
        same_multiplier = len({(each[0], each[1][-1]) for each in pieces}) == 1 and sign == "×"
        if same_multiplier and last_sign == "+" and last_terms == tuple(each[2] for each in pieces):
            parts = [each[1][0] for each in pieces]
            yield [sum(parts), terms[-1]], total, at + 1  # a factor is split
            yield [*parts, terms[-1]], total, at + 1  # each part of a bracket is multiplied
        counts_up = all(each[0] == "+" for each in pieces) and sum(each[1][1] for each in pieces) == total
        if counts_up and pieces[-1][2] - terms[0] == total:
            yield [pieces[-1][2], terms[0]], total, at + 1  # the jumps make the difference
        if min(total, *last_terms) < 0 and abs(total) == abs(pieces[-1][2]):
            sizes = [abs(term) for term in last_terms]
            if any(uses_all(Counter(each), pieces) for each in (sizes, [last_terms[0], *sizes[1:]])):
                yield last_terms, total, at + 1  # an easier question is answered first


def uses_all(table, steps):
    """Whether the steps use up everything on the table, splitting a number only into parts that make it."""
    frozen = tuple((sign, tuple(terms), result) for sign, terms, result in steps)
    return _uses_all(tuple(sorted(table.elements())), frozen)


@lru_cache(maxsize=10_000)
def _uses_all(numbers, steps):
    table = Counter(numbers)
    if not steps:
        return table.total() == 1
    for taken, result, count in readings(steps):
        if Counter(taken) <= table and uses_all(table - Counter(taken) + Counter([result]), steps[count:]):
            return True
    sign, terms, result = steps[0]
    missing = Counter(terms) - table
    if not missing and sign != "×":  # A part of one number may happen to equal another.
        for whole in (rest := table - Counter(terms[:-1])):
            after = rest - Counter([whole]) + Counter([whole - terms[-1], result])
            if (
                0 < terms[-1] < whole
                and comes_up(whole - terms[-1], steps[1:2])
                and uses_all(after, steps[1:])
            ):
                return True
    for part, whole in product(missing, table):
        if 0 < part < whole and (sign != "×" or (part > 1 and whole % part == 0)):
            rest = whole // part if sign == "×" else whole - part
            plausible = comes_up(rest, steps) or rest == 4
            if plausible and uses_all(table - Counter([whole]) + Counter([part, rest]), steps):
                return True
    return False


def comes_up(rest, steps):
    """Whether the steps use what is left of a split number, whole or a place at a time."""
    leading = int(str(rest)[0].ljust(len(str(rest)), "0"))
    return any(term in (rest, leading) for step in steps for term in step[1])


def on_the_card(method):
    return "; ".join(step.written for step in method.steps)


def pictured(picture):
    """The numbers that a picture shows, and the amount that it comes to."""
    match picture:
        case TenFrames(parts):
            return parts, sum(part.value for part in parts)
        case NumberLine(start, jumps):
            return [start] * bool(start.value) + list(jumps), start.value + sum(jump.value for jump in jumps)
        case Array(rows, columns, amounts, _, worth):
            high, wide = (sum(part.value for part in side) for side in (rows, columns))
            each = [high * part.value for part in columns]
            assert [amount.value for amount in amounts] in ([], each, [*accumulate(each)])
            return [*rows, *columns, *amounts], high * wide * worth
        case AreaModel(height, widths, areas):
            assert [height.value * width.value for width in widths] == [area.value for area in areas]
            return [height, *widths, *areas], sum(area.value for area in areas)
        case EmptyGroups(count):
            return [count], 0
        case Blocks(piles):
            return [count for _, count in piles], sum(place * count.value for place, count in piles)


@pytest.fixture(scope="module", params=SUITES)
def explained(request):
    workings = [working for working in SUITES[request.param]() if not isinstance(working, int)]
    return [(working, methods_for(working), hint(working)) for working in workings]


def test_steps_are_true_use_every_die_once_and_end_at_the_score(explained):
    for working, methods, _ in explained:
        assert len(set(map(on_the_card, methods))) == len(methods) or methods[0].portions > 1
        for text in {text for method in methods for text in (method.written, on_the_card(method))}:
            steps = [*map(read, text.split("; "))]
            assert steps[-1][2] == value(working), (written(working), text)
            assert uses_all(Counter(leaves(working)), steps), (written(working), text)


def test_every_portion_has_its_turn_and_then_come_a_few_other_ways(explained):
    for _, methods, _ in explained:
        count = methods[0].portions
        assert [(each.portion, each.written) for each in methods[:count]] == [
            (portion, methods[0].written) for portion in range(count)
        ]
        assert len(methods) <= count + 3


def test_the_picture_shows_the_numbers_of_the_steps_in_the_same_tints(explained):
    for _, methods, _ in explained:
        for method in methods:
            steps = [step for step in method.steps if not step.aside]
            result = steps[-1].result.value
            if method.picture is None:
                assert abs(result) >= 1_000_000
                continue
            shown, amount = pictured(method.picture)
            if method.kind == "count-up":
                amount -= method.picture.start.value
            # Only a last step that puts the sign on may differ from the picture.
            assert amount == result or amount == steps[-2].result.value == -result, method
            in_steps = {(abs(n.value), n.tint) for step in steps for n in (*step.terms, step.result)}
            if isinstance(method.picture, Array | AreaModel) and {tint for _, tint in in_steps} == {None}:
                continue  # It pictures the question itself, which the test of both factors checks.
            assert {(abs(each.value), each.tint) for each in shown} <= in_steps, method
            tints = {each.tint for each in shown} - {None}
            assert {tint for size, tint in in_steps if size} - {None} <= tints, method


def test_a_line_goes_one_way_and_rests_at_zero_if_it_crosses(explained):
    for line in (method.picture for _, methods, _ in explained for method in methods):
        if isinstance(line, NumberLine):
            stops = [*accumulate((jump.value for jump in line.jumps), initial=line.start.value)]
            assert stops in (sorted(set(stops)), sorted(set(stops), reverse=True)), line
            assert 0 in stops or stops[0] * stops[-1] > 0, line


def test_a_hint_is_a_short_true_sentence_without_the_answer(explained):
    for working, _, words in explained:
        plain = re.sub(r"(?<=\d),(?=\d)", "", words)
        assert abs(value(working)) not in map(abs, numbers_in(plain)), (written(working), words)
        assert not re.search({0: r"\bzero\b", 1: r"\bone\b", 10: r"\bten\b"}.get(value(working), "$^"), words)
        assert re.fullmatch(r"[A-Z].*[.?]", words)
        assert len(words) <= 42 or max(numbers_in(plain), key=abs) not in range(-999, 1000), words
        if stated := re.fullmatch(r"Start with (.* = .*)\.", plain):
            read(stated[1])


@pytest.mark.parametrize(
    ("dice", "steps"),
    [
        ([6, 4, 5, 1], [("+", [6, 4], 10), ("+", [10, 5], 15)]),
        ([6, 4], [("+", [6, 4], 10), ("+", [10, 4], 14)]),
        ([13, 6], [("−", [13, 3], 10), ("−", [10, 2], 8)]),
        ([5, -3], [("−", [5, 2], 3), ("+", [5, -2], 3)]),
        ([8, 5], [("+", [8, 2], 10), ("+", [10, 2], 12)]),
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
    (add(6, 5, 2), "count-on", "6 + 5 = 11; 11 + 2 = 13"),
    (add(4, 3, 2), "count-on", "4 + 3 = 7; 7 + 2 = 9"),
    (add(12, 11, 3), "count-on", "12 + 11 = 23; 23 + 3 = 26"),
    (add(4, 3), "count-on", "4 + 3 = 7"),
    (add(9, 3), "count-on", "9 + 3 = 12"),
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
    (times(4, 7), "doubling", "7 × 2 = 14; 14 × 2 = 28"),
    (times(6, 3), "skip-counting", "6 × 3 = 18"),
    (times(5, 7), "skip-counting", "7 × 5 = 35"),
    (times(7, 6), "split", "5 × 6 = 30; 2 × 6 = 12; 30 + 12 = 42"),
    (times(9, 7), "ten-less-one", "10 × 7 = 70; 70 − 7 = 63"),
    (times(30, 6), "known-fact", "3 × 6 = 18; 18 × 10 = 180"),
    (times(30, 40), "known-fact", "4 × 3 = 12; 12 × 100 = 1200"),
    (times(100, 7), "times-ten", "100 × 7 = 700"),
    (times(6, 1, 4), "times-one", "6 × 1 = 6; 6 × 4 = 24"),
    (times(3, 6, 3), "known-fact", "3 × 3 = 9; 9 × 6 = 54"),
    (times(24, 6), "split", "20 × 6 = 120; 4 × 6 = 24; 120 + 24 = 144"),
    (times(add(6, 4), 5), "make-ten", "6 + 4 = 10; 10 × 5 = 50"),
    (times(add(3, 2), 2, 7), "count-on", "3 + 2 = 5; 5 × 2 = 10; 10 × 7 = 70"),
]


@pytest.mark.parametrize(("working", "kind", "steps"), FIRST, ids=[written(case[0]) for case in FIRST])
def test_the_first_method_is_the_one_a_teacher_would_choose_in_any_order(working, kind, steps):
    for terms in permutations(working.terms):
        first = methods_for(working._replace(terms=terms))[0]
        assert (first.kind, first.written) == (kind, steps)


@pytest.mark.parametrize("count", [3, 4, 5])
def test_the_first_method_takes_no_more_steps_than_adding_the_dice_in_turn(count):
    for faces in combinations_with_replacement(range(1, 10), count):
        assert len(methods_for(add(*faces))[0].steps) < count, faces


def test_a_table_fact_is_worked_out_and_its_array_keeps_both_factors():
    for factors in combinations_with_replacement([3, 4, 5, 6, 7, 8, 9, 11, 12], 2):
        methods = methods_for(times(*factors))
        assert len(methods[0].steps) > 1 or methods[0].picture.amounts, factors
        for array in (each.picture for each in methods if isinstance(each.picture, Array)):
            sides = (sum(part.value for part in side) for side in (array.rows, array.columns))
            assert tuple(sorted(sides)) == factors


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
    assert methods_for(times(add(6, 4), 5))[2].written == "6 × 5 = 30; 4 × 5 = 20; 30 + 20 = 50"
    assert methods_for(6) == ()


STAGES = {
    "9 - 2": [("Count back", "9 − 2 = 7")],
    "11 - 2": [("Count back", "11 − 2 = 9")],
    "18 - 5": [("Count back", "18 − 5 = 13")],
    "47 - 20": [("Count back in tens", "47 − 20 = 27")],
    "6 - 5": [("Count up", "5 + 1 = 6; 6 − 5 = 1")],
    "10 - 6": [("Count up", "6 + 4 = 10; 10 − 6 = 4")],
    "52 - 47": [("Count up", "47 + 3 = 50; 50 + 2 = 52; 3 + 2 = 5")],
    "13 - 6": [("Bridge through ten", "13 − 3 = 10; 10 − 3 = 7")],
    "42 - 5": [("Bridge through 40", "42 − 2 = 40; 40 − 3 = 37")],
    "57 - 23": [("Tens, then ones", "57 − 20 = 37; 37 − 3 = 34")],
    "2 - 6": [("Bridge through zero", "2 − 2 = 0; 0 − 4 = −4")],
    "-2 - 3": [("Count back", "−2 − 3 = −5")],
    "6 - 0": [("Taking away zero changes nothing", "6 − 0 = 6")],
    "6 - 6": [("Take them all away", "6 − 6 = 0")],
    "-7 + 12": [("Bridge through zero", "−7 + 7 = 0; 0 + 5 = 5")],
    "-7 + 3": [("Count on", "−7 + 3 = −4")],
    "5 + (-2)": [("Adding a negative takes away", "5 − 2 = 3; 5 + (−2) = 3")],
    "6 - (-4)": [("Taking away a negative adds", "6 + 4 = 10; 6 − (−4) = 10")],
    "-3 × 4": [("Jump back from zero", "4 × (−3) = −12")],
    "-3 × 8": [("Negative × positive is negative", "8 × 3 = 24; −3 × 8 = −24")],
    "-3 × (-4)": [("Negative × negative is positive", "4 × 3 = 12; −3 × (−4) = 12")],
    "10 × 6 + 4": [("Tens and ones", "10 × 6 = 60; 60 + 4 = 64")],
    "4 + 2 × 10": [("Tens and ones", "2 × 10 = 20; 20 + 4 = 24")],
    "100 × 3 + 10 × 0 + 5": [("Hundreds, tens and ones", "100 × 3 = 300; 10 × 0 = 0; 300 + 0 + 5 = 305")],
    "2 × 3 + 4": [("Make ten", "2 × 3 = 6; 6 + 4 = 10")],
    "8 + 5 - 6": [
        ("Bridge through ten", "8 + 2 = 10; 10 + 3 = 13; 13 − 6 = 7"),
        ("Bridge through ten", "8 + 5 = 13; 13 − 3 = 10; 10 − 3 = 7"),
    ],
    "(6 + 4) × 5": [("Make ten", "6 + 4 = 10; 10 × 5 = 50"), ("Times 10", "6 + 4 = 10; 10 × 5 = 50")],
    "6 - 4 × 3": [
        ("Count in 3s", "4 × 3 = 12; 6 − 12 = −6"),
        ("Bridge through zero", "4 × 3 = 12; 6 − 6 = 0; 0 − 6 = −6"),
    ],
    "6 + (-1) + 4": [
        ("Make ten", "6 + 4 = 10; 10 + (−1) = 9"),
        ("Adding a negative takes away", "6 + 4 = 10; 10 − 1 = 9; 10 + (−1) = 9"),
    ],
}


@pytest.mark.parametrize("text", STAGES)
def test_each_portion_gets_the_method_that_a_teacher_would_choose(text):
    methods = methods_for(parsed(text))
    assert [(each.title, on_the_card(each)) for each in methods[: methods[0].portions]] == STAGES[text]


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("8 + 5 - 6", "8 + 2 = 10; 10 + 3 = 13; 13 − 3 = 10; 10 − 3 = 7"),
        ("(8 + 5) × 2", "8 + 5 = 13; 13 × 2 = 26"),
        ("12000 - 15000", "12000 − 12000 = 0; 0 − 3000 = −3000"),
    ],
)
def test_the_written_working_covers_every_portion(text, steps):
    assert methods_for(parsed(text))[0].written == steps


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("(6 + 4) × 5", "Brackets first."),
        ("9 - (6 + 1)", "Brackets first."),
        ("9 - 4 × 3", "Multiply first."),
        ("6 + 4 - 1", ""),
    ],
)
def test_a_portion_that_jumps_the_queue_says_why(text, note):
    assert methods_for(parsed(text))[0].note == note


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("9 - 2", "Start at 9 and count back 2."),
        ("4 - 2", "Count back along a number line."),
        ("9 - 7", "Count up from 7 to 9."),
        ("13 - 6", "Start with 13 − 3 = 10."),
        ("5 + (-3)", "Adding −3 is taking away 3."),
        ("8 + 5 - 6", "Start with 8 + 5 = 13."),
        ("9 - 2 + 0", "Start at 9 and count back 2."),
        ("8 + 5 - 1 + 1", "Start with 8 + 5."),
    ],
)
def test_hints_for_formulas(text, words):
    assert hint(parsed(text)) == words


@pytest.mark.parametrize("explain", [methods_for, hint])
def test_an_unknown_operator_is_never_taken_for_another(explain):
    strange = Operation(Operator("^", 3, lambda terms: terms[0] ** terms[1]), (2, 3))
    for working in (strange, add(strange, 1), times(2, add(1, strange))):
        with pytest.raises(KeyError):
            explain(working)
