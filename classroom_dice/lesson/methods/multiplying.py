"""Ways to multiply. Each takes the factors above 1, largest first, and offers plans if it suits them."""

from collections.abc import Iterator, Sequence
from math import prod

from classroom_dice.engine.core.expressions import PLUS, TIMES, Operation, written
from classroom_dice.lesson.methods import tables
from classroom_dice.lesson.methods.method import Array, Number
from classroom_dice.lesson.methods.pictures import fits_an_array
from classroom_dice.lesson.methods.plan import Plan, paired, places, plus, split_note, times, without
from classroom_dice.messages import number, numerals, tr, tr_later

_TIMES_ONE = tr_later("Times 1 changes nothing")


def plans(terms: Sequence[int]) -> list[Plan]:
    ordered = sorted(terms, reverse=True)
    if 0 in terms:
        return [Plan("times-zero", tr("Times 0 makes 0"), times(*ordered))]
    factors = [each for each in ordered if each > 1]
    if len(factors) < 2:
        return [Plan("times-one", tr(_TIMES_ONE), times(*ordered))]
    found = list(_for_two(*factors) if len(factors) == 2 else _for_many(factors))
    if ones := ordered[len(factors) :]:
        found = [plan._replace(earlier=(times(factors[0], *ones), *plan.earlier)) for plan in found]
        if len(factors) == 2 and (factors[0] <= 10 or factors[1] in (2, 10)):
            found.insert(0, Plan("times-one", tr(_TIMES_ONE), times(*factors), (times(factors[0], *ones),)))
    return found


def _core(factor: int) -> int:
    """What is left to multiply once the zeros are set aside."""
    return int(str(factor).rstrip("0"))


def _is_easy(a: int, b: int) -> bool:
    small, large = sorted((_core(a), _core(b)))
    return large <= 10 or small == 1 or (small == 2 and large <= 50)


def _split(whole: int, parts: Sequence[int], by: int) -> Plan:
    last = plus(*(times(part, by) for part in parts))
    return Plan("split", tr("Split a number"), last, note=split_note(whole, parts, whole * by))


def _by_place(a: int, b: int) -> Iterator[Plan]:
    for whole, by in sorted(((a, b), (b, a)), reverse=True):
        if len(places(whole)) > 1 and max(whole, by) < 1000:
            yield _split(whole, places(whole), by)


def _product(a: int, b: int) -> Plan:
    """One multiplication, split only if it is too hard to know."""
    plain = Plan("multiply", tr("Multiply"), times(a, b))
    return plain if _is_easy(a, b) else next(_by_place(a, b), plain)


def _for_two(large: int, small: int) -> Iterator[Plan]:
    if small == 2:
        yield Plan("doubling", tr("Double it"), times(large, 2))
    elif 10 in (large, small):
        yield Plan("times-ten", tr("Times 10"), times(large, small))
    elif large > 10 and _is_easy(large, small):
        yield _zeros_last(large, small)
    yield from _by_place(large, small)
    yield from tables.from_easier_facts(large, small)
    if 5 < large < 10 and small > 2:
        yield _split(large, (5, large - 5), small)
    if small <= (5 if _core(large) < 10 else 3) and large != 5:
        title = tr("Add it to itself") if small == 2 else tr("Count in {stride}s", stride=number(large))
        yield Plan("repeated-adding", title, plus(*[large] * small))
    if large >= 1000:
        yield Plan("multiply", tr("Multiply"), times(large, small))


def _zeros_last(large: int, small: int) -> Plan:
    """30 × 6 as 3 × 6, then × 10."""
    numeral = numerals([large * small])
    a, b = _core(large), _core(small)
    if 1 in (a, b):
        title = tr("Times {tens}", tens=numeral(large if a == 1 else small))
        return Plan("times-ten", title, times(large, small))
    tens = large * small // (a * b)
    title = tr("{fact}, then × {tens}", fact=written(times(a, b), numeral), tens=numeral(tens))
    whole, part = (large, a) if a < large else (small, b)
    note = tr("{whole} is {sum}.", whole=numeral(whole), sum=written(times(part, whole // part), numeral))
    if a < large and b < small:
        note = tr("Keep the tens for last.")
    low, high = sorted((a, b))
    array = Array((Number(low),), (Number(high),), worth=tens) if fits_an_array(low, high) else None
    return Plan("known-fact", title, times(a * b, tens), (times(a, b),), note, array)


def _in_order(kind: str, title: str, factors: Sequence[int], earlier: Sequence[Operation] = ()) -> Plan:
    """Left to right. A long product splits only its last step, or the steps would fill pages."""
    portions, total = list(earlier), factors[0]
    for factor in factors[1:-1]:
        portions.append(_product(total, factor).last if len(factors) == 3 else times(total, factor))
        total *= factor
    final = _product(total, factors[-1])
    return Plan(kind, title, final.last, tuple(portions), final.note)


def _for_many(factors: list[int]) -> Iterator[Plan]:
    yield from _pair_to_tens(factors)
    *larger, second, smallest = factors
    small_first = _in_order("known-fact", tr("Small numbers first"), [second, smallest, *larger[::-1]])
    if prod(factors[1:]) <= 10:
        yield small_first
    if smallest == 2:
        yield _in_order("doubling", tr("Double at the end"), factors)
    yield _in_order("known-fact", tr("A known fact first"), factors)
    yield small_first
    if len(factors) == 3 and factors[0] > second > smallest:
        yield _in_order("known-fact", tr("Try another pair first"), [factors[0], smallest, second])
    if len(factors) == 4:
        a, b, c, d = factors
        yield _in_order("in-pairs", tr("Multiply in pairs"), [a * d, b * c], [times(a, d), times(b, c)])


def _pair_to_tens(factors: list[int]) -> Iterator[Plan]:
    # Smallest first, so that a 5 takes a 2 before it takes a 4.
    pairs, rest = paired(factors[::-1], lambda a, b: a * b % 10 == 0 and a % 10 > 0 and b % 10 > 0)
    if pairs:
        title = tr("Pair up to make {tens}", tens=number(prod(pairs[0])))
        earlier = [times(*sorted(pair, key=lambda each: each % 5)) for pair in pairs]
        yield _tens_last("pair-to-ten", title, [prod(pair) for pair in pairs], rest[::-1], earlier)
    elif tens := [each for each in factors if each % 10 == 0]:
        yield _tens_last("times-ten", tr("Keep the tens for last"), tens, without(factors, tens), [])


def _tens_last(kind: str, title: str, tens: list[int], rest: list[int], earlier: list[Operation]) -> Plan:
    """Small facts come before the tens make the numbers long."""
    order = [*rest, *tens] if len(rest) > 1 or not earlier else [*tens, *rest]
    return _in_order(kind, title, order, earlier)


def each_part(working: Operation) -> Iterator[Plan]:
    """(6 + 4) × 5 as 6 × 5 and 4 × 5."""
    match working.terms:
        case (Operation(sign, terms), int(by)) | (int(by), Operation(sign, terms)) if by > 1:
            parts = [term for term in terms if isinstance(term, int) and term > 0]
            if (working.operator, sign) == (TIMES, PLUS) and len(parts) == len(terms) <= 3:
                yield Plan("split", tr("Multiply each part"), _split(sum(parts), parts, by).last)
