"""The methods for dividing, rounding, fractions and order, checked against Python's own arithmetic."""

from itertools import product

import pytest

from classroom_dice.engine.core.parsing import parsed
from classroom_dice.lesson.methods.topics import dividing, fractions, ordering, rounding


def test_a_remainder_is_never_written_after_an_equals_sign():
    assert dividing.methods(58, 7)[0].written == "7 × 8 = 56; 58 − 56 = 2; 58 = 7 × 8 + 2"
    assert dividing.methods(56, 7)[0].written == "7 × 8 = 56; 56 ÷ 7 = 8"


def test_grouping_and_sharing_lay_out_the_same_counters_differently():
    for divisor, whole in product(range(2, 11), range(10, 60)):
        array, grouped, shared = (method.picture for method in dividing.methods(whole, divisor))
        times, left = divmod(whole, divisor)
        assert (array.rows[0].value, array.columns[0].value) == (divisor, times)
        assert (array.left_over.value if array.left_over else 0) == left
        assert (grouped.count.value, grouped.size.value, grouped.left_over.value) == (times, divisor, left)
        assert (shared.count.value, shared.size.value, shared.left_over.value) == (divisor, times, left)


@pytest.mark.parametrize(
    ("exact", "unit", "written"),
    [
        (347, 10, "347 > 345; 347 ≈ 350"),
        (347, 100, "347 < 350; 347 ≈ 300"),
        (25, 10, "25 ≈ 30"),
        (9500, 1000, "9500 ≈ 10000"),
    ],
)
def test_rounding_compares_with_halfway_and_halfway_goes_up(exact, unit, written):
    assert rounding.method(exact, unit).written == written


def test_a_fraction_starts_from_one_part():
    assert fractions.method(3, 4, 12).written == "12 ÷ 4 = 3; 3 × 3 = 9"
    assert fractions.method(1, 4, 12).written == "12 ÷ 4 = 3"


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        ("2 + 3 × 4", ["2 + [3 × 4]", "[2 + 12]"]),
        ("9 − 3 + 2", ["[9 − 3] + 2", "[6 + 2]"]),
        ("9 − 3 − 2", ["[9 − 3] − 2", "[6 − 2]"]),
        ("6 − 1 + 2 × 5", ["6 − 1 + [2 × 5]", "[6 − 1] + 10", "[5 + 10]"]),
        ("2 × 3 + 4 × 5", ["[2 × 3] + 4 × 5", "6 + [4 × 5]", "[6 + 20]"]),
        ("2 × 6 − (4 − 1)", ["2 × 6 − [(4 − 1)]", "[2 × 6] − 3", "[12 − 3]"]),
        ("(1 + 2 × 3) × 4", ["(1 + [2 × 3]) × 4", "[(1 + 6)] × 4", "[7 × 4]"]),
    ],
)
def test_one_operation_is_marked_at_a_time(text, marks):
    pictures = [method.picture for method in ordering.methods(parsed(text))]
    assert [f"{each.before}[{each.operation}]{each.after}" for each in pictures] == marks
