"""Ways to add. Each takes the numbers other than zero, largest first, and offers a plan if it suits them."""

from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from itertools import accumulate, combinations, pairwise

from classroom_dice.engine.core.expressions import PLUS, Expression, Operation, combine, leaves, value
from classroom_dice.lesson.methods.plan import (
    Plan,
    bridge_title,
    lots_note,
    paired,
    places,
    plus,
    split_note,
    times,
    without,
)
from classroom_dice.messages import number, tr

Way = Callable[[list[int]], Iterator[Plan]]
_A_RUNNING_TOTAL = 13  # small dice beside a number above this are counted on from it
_FEW = 3  # to add more than this, counting on is slower than a near double or a bridge
_KNOWN_DOUBLES = 20  # past these, a double is no easier than any other sum


def plans(terms: Sequence[int]) -> list[Plan]:
    numbers = sorted(filter(None, terms), reverse=True)
    zeros = [0] * (len(terms) - len(numbers))
    if len(numbers) < 2:
        return [Plan("zeros", tr("Adding zero changes nothing"), plus(*numbers, *zeros))]
    found = [plan for way in _best_first(numbers) for plan in way(numbers)]
    if not _worth_a_split(found[0], numbers):
        direct = next(plan for plan in found if len([*leaves(plan.last)]) <= len(numbers))
        found.sort(key=lambda plan: plan is not direct)
    return [_with_zeros(plan, zeros) for plan in found] if zeros else found


def _worth_a_split(plan: Plan, numbers: list[int]) -> bool:
    """Splitting a number takes a step more than the plain sum, so it leads only where that sum is hard."""
    return plan.kind in ("tens-then-ones", "partition") or (len(numbers) == 2 and numbers[1] > _FEW)


def _best_first(numbers: list[int]) -> list[Way]:
    ways: list[Way] = [_make_ten, _make_tens, _equal_dice, _doubles, _make_a_double, _ten_from_three]
    ways += [_near_doubles, _tens_then_ones, _bridge, _tens_and_ones_apart, _count_on, _two_equal]
    if numbers[0] == numbers[-1] and (numbers[0] > 1 or len(numbers) == 2):
        return [_doubles if len(numbers) == 2 else _equal_dice, *ways]
    if numbers[0] == 1 or (sum(numbers[1:]) <= 2 and sum(numbers) != 10):
        return [_count_on, *ways]
    if numbers[0] > _A_RUNNING_TOTAL > 2 * numbers[1] and len(numbers) == 3:
        return [_make_ten, _make_tens, _count_on, *ways]
    return ways


def _with_zeros(plan: Plan, zeros: list[int]) -> Plan:
    terms = plan.last.terms if plan.last.operator == PLUS else (plan.last,)
    if plan.kind == "count-on":
        plan = plan._replace(kind="zeros", title=tr("Adding zero changes nothing"))
    return plan._replace(last=plus(*terms, *zeros))


def _chain(first: Expression, second: Expression, *others: Expression) -> Operation:
    return reduce(plus, others, plus(first, second))


def _then(start: Operation, rest: list[int]) -> Operation:
    """Adds on what a method left over, in as few easy steps as it can."""
    if value(start) % 10 == 0 and len(rest) == 2 and sum(rest) <= 10:
        return plus(start, plus(*rest))
    doubles, singles = paired(rest, int.__eq__)
    chunks: list[Expression] = [*(plus(*pair) for pair in doubles), *singles]
    return reduce(plus, sorted(chunks, key=value, reverse=True), start)


def _make_ten(numbers: list[int]) -> Iterator[Plan]:
    pairs, rest = paired(numbers, lambda a, b: a + b == 10)
    if pairs:
        tens = [plus(*pair) for pair in pairs]
        yield Plan("make-ten", tr("Make ten"), _then(plus(*tens) if tens[1:] else tens[0], rest))


def _make_tens(numbers: list[int]) -> Iterator[Plan]:
    pairs, _ = paired(numbers, lambda a, b: a > 10 and b % 10 > 0 and (a + b) % 10 == 0)
    if pairs and (len(numbers) > 2 or numbers[1] < 10):
        last = _then(plus(*pairs[0]), without(numbers, pairs[0]))
        yield Plan("make-tens", tr("Make {tens}", tens=number(sum(pairs[0]))), last)


def _ten_from_three(numbers: list[int]) -> Iterator[Plan]:
    three = next((three for three in combinations(numbers, 3) if sum(three) == 10), None)
    if three and len(numbers) > 3:
        yield Plan("make-ten", tr("Make ten"), _then(plus(*three), without(numbers, three)))


def _equal_dice(numbers: list[int]) -> Iterator[Plan]:
    face = max(numbers, key=lambda each: numbers.count(each) if each > 1 else 0)
    if (count := numbers.count(face)) > 2 and face > 1:
        last = _then(times(count, face), without(numbers, [face] * count))
        yield Plan("equal-dice", tr("Use a times fact"), last, note=lots_note(count, face))


def _two_equal(numbers: list[int]) -> Iterator[Plan]:
    if numbers == [face := numbers[0], face]:
        yield Plan("equal-dice", tr("Use a times fact"), times(2, face), note=lots_note(2, face))


def _doubles(numbers: list[int]) -> Iterator[Plan]:
    pairs, _ = paired(numbers, lambda a, b: a == b <= _KNOWN_DOUBLES and (a > 1 or numbers[0] < 4))
    if pairs:
        yield Plan("doubles", tr("Use a double"), _then(plus(*pairs[0]), without(numbers, pairs[0])))


def _make_a_double(numbers: list[int]) -> Iterator[Plan]:
    if len(numbers) == 3 and numbers[0] == sum(numbers[1:]) <= 10:
        yield Plan("make-a-double", tr("Make a double"), plus(plus(*numbers[1:]), numbers[0]))


def _near_doubles(numbers: list[int]) -> Iterator[Plan]:
    least = 2 if numbers[0] == 3 else 3  # beside a larger number, 3 and 2 are just counted on
    low = next((b for a, b in pairwise(numbers) if a == b + 1 and least <= b <= 12), 0)
    if low:
        last = _then(plus(plus(low, low), 1), without(numbers, (low, low + 1)))
        note = tr("{larger} is 1 more than {smaller}.", larger=number(low + 1), smaller=number(low))
        yield Plan("near-doubles", tr("Use a near double"), last, note=note)


def _tens_then_ones(numbers: list[int]) -> Iterator[Plan]:
    first, *others = numbers
    split = [each for each in others if len(places(each)) > 1]
    if split and len(numbers) <= 4:
        title = tr("Tens, then ones") if split[0] < 100 else tr("Biggest parts first")
        note = (
            tr("Split into tens and ones.")
            if split[1:]
            else split_note(split[0], places(split[0]), sum(numbers))
        )
        parts = [part for each in others for part in places(each)]
        yield Plan("tens-then-ones", title, _chain(first, *parts), note=note)


def _tens_and_ones_apart(numbers: list[int]) -> Iterator[Plan]:
    tens = [each - each % 10 for each in numbers if each >= 10]
    ones = [each % 10 for each in numbers if each % 10]
    if len(tens) > 1 and 1 < len(ones) <= 3 and numbers[0] < 100:
        last = plus(combine(PLUS, tens), combine(PLUS, ones))
        yield Plan("partition", tr("Add the tens, add the ones"), last)


def _bridge(numbers: list[int]) -> Iterator[Plan]:
    for at, (total, added) in enumerate(zip(accumulate(numbers), numbers[1:], strict=False), 1):
        gap = -total % 10
        # A die that fills the gap makes ten without any splitting.
        worth_it = gap not in numbers[at:] and (added > 2 or len(numbers) == 2)
        if 0 < gap < added < 100 and added % 10 and worth_it:
            last = _chain(*numbers[:at], gap, added - gap, *numbers[at + 1 :])
            yield Plan(
                "bridge",
                bridge_title(total + gap),
                last,
                note=split_note(added, (gap, added - gap), sum(numbers)),
            )
            return


def _count_on(numbers: list[int]) -> Iterator[Plan]:
    title = tr("Count on from the largest") if numbers[1] < 10 else tr("Start with the largest")
    if len(numbers) == 2 and numbers[1] in range(10, 100, 10):
        title = tr("Count on in tens")
    yield Plan("count-on", title, _chain(*numbers))
