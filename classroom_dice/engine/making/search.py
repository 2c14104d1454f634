"""Every number that some dice can make, and the really different ways to make one."""

from collections.abc import Iterator
from itertools import combinations, product
from random import Random

from classroom_dice.engine.core.dice import Faces
from classroom_dice.engine.core.slow import Job
from classroom_dice.engine.making.ways import Allowed, Amount, Pair, Way, binding, made_by, steps, written
from classroom_dice.light_tuples import NamedTuple

_EFFORT = {"+": 2, "−": 3, "×": 6, "÷": 9}
_MOST_KNOWN = 300
_known: dict[tuple[Faces, Allowed], frozenset[Amount]] = {}


class Solution(NamedTuple):
    """The whole number nearest to the target that can be made, and its ways, easiest first."""

    value: int
    ways: tuple[Way, ...]


def solve(faces: Faces, target: int, allowed: Allowed) -> Job[Solution]:
    value = (yield from nearest(faces, target, allowed))[0]
    ways = yield from _ways(tuple(sorted(faces)), value, allowed, {})
    return Solution(value, tuple(ways))


def nearest(faces: Faces, target: int, allowed: Allowed) -> Job[list[int]]:
    """The whole numbers that can be made, nearest first and the lower of two."""
    amounts = yield from _amounts(tuple(sorted(faces)), allowed)
    whole = (int(each) for each in amounts if each.denominator == 1)
    return sorted(whole, key=lambda each: (abs(each - target), each))


def random_target(faces: Faces, allowed: Allowed, random: Random) -> int:
    """What some random steps make, so it can always be reached. Two digits are best for a class."""
    tries = [_wander(list(faces), allowed._replace(fractions=False), random) for _ in range(30)]
    return min(tries, key=lambda each: max(10 - each, each - 99, 0))


def _wander(numbers: list[int], allowed: Allowed, random: Random) -> int:
    while len(numbers) > 1:
        random.shuffle(numbers)
        numbers[:2] = [int(random.choice([*_results(numbers[0], numbers[1], allowed)]))]
    return numbers[0]


def _splits(faces: Faces) -> Iterator[tuple[Faces, Faces]]:
    """Into two groups, the smaller first."""
    for size in range(1, len(faces) // 2 + 1):
        for few in dict.fromkeys(combinations(faces, size)):
            rest = list(faces)
            for face in few:
                rest.remove(face)
            if size < len(rest) or few <= tuple(rest):
                yield few, tuple(rest)


def _results(one: Amount, other: Amount, allowed: Allowed) -> Iterator[Amount]:
    for sign in allowed.signs:
        if (result := allowed.result(one, sign, other)) is not None:
            yield result
        if sign in "−÷" and (result := allowed.result(other, sign, one)) is not None:
            yield result


def _amounts(faces: Faces, allowed: Allowed) -> Job[frozenset[Amount]]:
    if len(faces) == 1:
        return frozenset(faces)
    if known := _known.get((faces, allowed)):
        return known
    found: set[Amount] = set()
    for few, rest in _splits(faces):
        pairs = product((yield from _amounts(few, allowed)), (yield from _amounts(rest, allowed)))
        for count, (one, other) in enumerate(pairs):
            found.update(_results(one, other, allowed))
            if not count % 64:
                yield
    if len(_known) >= _MOST_KNOWN:
        del _known[next(iter(_known))]
    _known[faces, allowed] = frozenset(found)
    return _known[faces, allowed]


def _ways(
    faces: Faces, wanted: Amount, allowed: Allowed, seen: dict[tuple[Faces, Amount], list[Way]]
) -> Job[list[Way]]:
    if len(faces) == 1:
        return [faces[0]]
    if (faces, wanted) not in seen:
        easiest: dict[object, tuple[tuple[object, ...], Way]] = {}
        for few, rest in _splits(faces):
            others = yield from _amounts(rest, allowed)
            for one in (yield from _amounts(few, allowed)):
                for other in _partners(one, wanted, others):
                    if wanted not in _results(one, other, allowed):
                        continue
                    ones = yield from _ways(few, one, allowed, seen)
                    for pair in product(ones, (yield from _ways(rest, other, allowed, seen))):
                        for way in _joinings(*pair, wanted, allowed):
                            rated, gist = (_effort(way), way), _gist(way)
                            easiest[gist] = min(easiest.get(gist, rated), rated, key=lambda each: each[0])
                        yield
        seen[faces, wanted] = [way for _, way in sorted(easiest.values(), key=lambda each: each[0])]
    return seen[faces, wanted]


def _partners(one: Amount, wanted: Amount, others: frozenset[Amount]) -> frozenset[Amount]:
    """Those that could make the wanted number with this one, found by working backwards."""
    if not one and not wanted:  # 0 times anything is all one idea, so the smallest will do.
        return frozenset(sorted(each for each in others if each.denominator == 1)[:2])
    return others.intersection(_results(one, wanted, Allowed(fractions=True)))


def _joinings(one: Way, other: Way, wanted: Amount, allowed: Allowed) -> Iterator[Way]:
    for (first, second), sign in product(((one, other), (other, one)), allowed.signs):
        if allowed.result(made_by(first), sign, made_by(second)) == wanted:
            yield _unbracketed(Pair(first, sign, second, wanted))


def _unbracketed(way: Pair) -> Pair:
    """a + (b − c) is a + b − c, and a × (b ÷ c) is a × b ÷ c."""
    first, sign, second, makes = way
    if sign in "−÷" or isinstance(second, int) or binding(second) != binding(way):
        return way
    one, other = made_by(first), made_by(second.first)
    start = Pair(first, sign, second.first, one + other if sign == "+" else one * other)
    return Pair(_unbracketed(start), second.sign, second.second, makes)


def _effort(way: Way) -> tuple[object, ...]:
    """Whole numbers, easy signs and small numbers come first, and then what reads from the left."""
    taken, text = list(steps(way)), written(way)
    return (
        sum(step.makes.denominator > 1 for step in taken),
        sum(_EFFORT[step.sign] for step in taken) + 2 * text.count("("),
        max(step.makes for step in taken),
        sum(isinstance(step.second, Pair) for step in taken),
        sum(made_by(step.first) < made_by(step.second) for step in taken),
        sum(step.makes for step in taken),
        text,
    )


def _gist(way: Way) -> object:
    """Another order is no other way, and nor is another place for a × 1 or a + 0."""
    way = _bare(way)
    return way if isinstance(way, int) else (binding(way), *sorted(map(repr, _terms(way, binding(way), 1))))


def _terms(way: Way, level: int, direction: int) -> Iterator[tuple[int, object]]:
    """Of a sum or a product, each with whether it is put in or taken out."""
    way = _bare(way)
    if isinstance(way, int) or binding(way) != level:
        yield direction, _gist(way)
    else:
        yield from _terms(way.first, level, direction)
        yield from _terms(way.second, level, -direction if way.sign in "−÷" else direction)


def _bare(way: Way) -> Way:
    """Without its last steps, if they change nothing."""
    if isinstance(way, int):
        return way
    nothing = 1 if way.sign in "×÷" else 0
    if made_by(way.second) == nothing:
        return _bare(way.first)
    return _bare(way.second) if way.sign in "+×" and made_by(way.first) == nothing else way
