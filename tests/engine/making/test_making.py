"""Finding ways to make a number, and checking those that a class writes."""

import re
from fractions import Fraction
from itertools import combinations_with_replacement, product
from random import Random

import pytest

from classroom_dice.engine.core.slow import finished
from classroom_dice.engine.making.checking import NoWay, checked, numbers_in
from classroom_dice.engine.making.search import nearest, random_target, solve
from classroom_dice.engine.making.ways import Allowed, equation, made_by, step_equations, written

WHOLE, FRACTIONS = Allowed(), Allowed(fractions=True)


def worked_out(text):
    """By Python, so that the app does not mark its own work."""
    exact = re.sub(r"\d+", r"Fraction(\g<0>)", text.translate(str.maketrans("−×÷", "-*/")))
    return eval(exact, {"Fraction": Fraction})


def makes_24(faces, allowed):
    return finished(nearest(faces, 24, allowed))[0] == 24


def test_the_published_figures_for_making_24():
    sets = list(combinations_with_replacement(range(1, 14), 4))
    rest = [faces for faces in sets if not makes_24(faces, WHOLE)]
    assert (len(sets), len(sets) - len(rest)) == (1820, 1346)
    assert 1346 + sum(makes_24(faces, FRACTIONS) for faces in rest) == 1362
    assert sum(makes_24(faces, WHOLE) for faces in product(range(1, 7), repeat=4)) == 1104


@pytest.mark.parametrize(
    ("faces", "target", "ways"),
    [
        ((1, 2, 3), 6, ["2 + 1 + 3 = 6", "3 × 1 × 2 = 6"]),
        ((6, 6, 6, 6), 24, ["6 + 6 + 6 + 6 = 24", "6 × 6 − 6 − 6 = 24"]),
        ((1, 1, 1, 1), 24, ["1 + 1 + 1 + 1 = 4", "(1 + 1) × (1 + 1) = 4"]),
        ((5, 5, 5), 25, ["5 × 5 − 5 = 20"]),
    ],
)
def test_really_different_ways_to_the_closest_and_lower_number(faces, target, ways):
    assert [*map(equation, finished(solve(faces, target, WHOLE)).ways)] == ways


@pytest.mark.parametrize("seed", range(40))
def test_every_way_is_true_and_legal_and_needs_its_brackets(seed):
    random = Random(seed)
    faces = tuple(random.randint(0, 9) for _ in range(random.choice([3, 4, 4, 5])))
    allowed = Allowed(random.choice(["+−×÷", "+−×÷", "+−", "×÷"]), random.random() < 0.3)
    target = random_target(faces, allowed, random)
    value, ways = finished(solve(faces, target, allowed))
    assert value == target and ways
    for way in ways[:12]:
        text = written(way)
        assert worked_out(text) == value and sorted(numbers_in(text)) == sorted(faces)
        assert checked(text, faces, allowed) == way
        assert all(len({*map(worked_out, step.split("="))}) == 1 for step in step_equations(way))
        assert not re.search(r"(^|\+ )\([^()]*\)( [+−]|$)|× \(\d+( [×÷] \d+)+\)", text)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("6×4", "No die shows 4"),
        ("6×2×2+5+3", "Only one die shows 2"),
        ("6×2+5", "Now use the 3 too"),
        ("(6+2+5+3", "needs its partner"),
        ("6+2)+5+3", "needs its partner"),
        ("6(2+5+3)", "A sign is missing before ("),
        ("6+2+5+3+", "a number on both sides"),
        ("2−5+6×3", "2 − 5 goes below zero"),
        ("5÷2×6+3", "5 ÷ 2 leaves a remainder"),
        ("6÷(5−3−2)", "divide by 0"),
    ],
)
def test_a_fault_is_named(text, words):
    with pytest.raises(NoWay, match=re.escape(words)):
        checked(text, (6, 2, 5, 3), WHOLE)


def test_fractions_are_only_for_the_way_there_and_signs_may_be_barred():
    assert made_by(checked("5÷2×6+3", (6, 2, 5, 3), FRACTIONS)) == 18
    with pytest.raises(NoWay, match="makes 23/2"):
        checked("5÷2+6+3", (6, 2, 5, 3), FRACTIONS)
    with pytest.raises(NoWay, match="no × in this game"):
        checked("5×2+6+3", (6, 2, 5, 3), Allowed("+−"))
