"""Chooses the picture for the last operation of a plan, and which of its numbers take which tint."""

from collections.abc import Sequence

from classroom_dice.engine.core.expressions import PLUS, TIMES, Expression, Operation, value
from classroom_dice.lesson.methods.method import (
    AreaModel,
    Array,
    EmptyGroups,
    Number,
    NumberLine,
    Picture,
    TenFrames,
)
from classroom_dice.lesson.methods.plan import Plan

Path = tuple[int, ...]  # the way down to a term: (0, 1) is the second term of the first
Tints = dict[Path, int]

TINTS = 6
_MOST_COUNTERS = 40  # in ten frames
_MOST_HOPS = 20
_MOST_ROWS, _MOST_COLUMNS = 10, 20
_TOO_BIG = 1_000_000
_IN_FRAMES = ("make-ten", "make-tens", "doubles", "near-doubles", "make-a-double", "zeros")


def picture_of(plan: Plan) -> tuple[Picture | None, Tints]:
    return {PLUS: _sum, TIMES: _product}[plan.last.operator](plan)


def stride_for(amounts: Sequence[int]) -> int:
    """What the amounts would be counted out in: ones or tens, or 0 if that would take too long."""
    for stride in (1, 10):
        if (
            all(each in range(0, 10 * stride, stride) for each in amounts)
            and sum(amounts) <= _MOST_HOPS * stride
        ):
            return stride
    return 0


def fits_an_array(rows: int, columns: int) -> bool:
    return rows <= _MOST_ROWS and columns <= _MOST_COLUMNS


def in_parts(height: int, widths: Sequence[int]) -> Array | AreaModel:
    """A product with one factor split, and what each part comes to."""
    parts = tuple(Number(width, tint) for tint, width in enumerate(widths))
    amounts = tuple(part._replace(value=part.value * height) for part in parts)
    if fits_an_array(height, sum(widths)):
        return Array((Number(height),), parts, amounts)
    return AreaModel(Number(height), parts, amounts)


def _is_split(last: Operation) -> bool:
    return all(isinstance(term, Operation) and term.operator == TIMES for term in last.terms)


def _parts(last: Operation) -> dict[Path, Expression]:
    """The pieces of a sum, opened up from the top for as long as each can have a tint of its own."""
    parts: dict[Path, Expression] = {(): last}
    waiting: list[Path] = [()]
    for path in waiting:
        part = parts[path]
        if isinstance(part, Operation) and part.operator == PLUS:
            inside = {(*path, at): term for at, term in enumerate(part.terms) if value(term)}
            if not path or len(parts) - 1 + len(inside) <= TINTS:
                del parts[path]
                parts |= inside
                waiting += inside
    return dict(sorted(parts.items()))


def _sum(plan: Plan) -> tuple[Picture, Tints]:
    if _is_split(plan.last):
        return _split(plan.last)
    parts = _parts(plan.last)
    tints = {path: tint for tint, path in enumerate(parts)}
    numbers = tuple(Number(value(part), tints[path]) for path, part in parts.items())
    path, first = next(iter(parts.items()), ((), 0))
    if isinstance(first, Operation) and first.operator == TIMES:
        count, face = map(value, first.terms)
        tints[(*path, 1)] = tints.pop(path)
        return NumberLine(Number(0), (Number(face, 0),) * count + numbers[1:]), tints
    if plan.kind == "repeated-adding":
        return NumberLine(Number(0), numbers), tints
    if plan.kind in _IN_FRAMES and value(plan.last) <= _MOST_COUNTERS:
        return TenFrames(numbers), tints
    stride = stride_for([each.value for each in numbers[1:]]) if plan.kind == "count-on" else 0
    return NumberLine(numbers[0], numbers[1:], stride), tints


def _product(plan: Plan) -> tuple[Picture | None, Tints]:
    first, second, *_ = factors = [value(term) for term in plan.last.terms]
    if 0 in factors:
        return (EmptyGroups(Number(first, 0)), {(0,): 0}) if 0 < first <= 20 else (TenFrames(()), {})
    across = 1 if plan.kind == "equal-dice" or second > first else 0
    wide, high = Number(factors[across], 0), Number(factors[1 - across], 1)
    tints: Tints = {(across,): 0, (1 - across,): 1}
    if fits_an_array(high.value, wide.value):
        return Array((high,), (wide,)), tints
    if first * second >= _TOO_BIG:
        return None, {}
    if high.value <= 6 and wide.value < 1000:
        return NumberLine(Number(0), (wide,) * high.value), {(across,): 0}
    return AreaModel(high, (wide,), (Number(first * second),)), tints


def _split(last: Operation) -> tuple[Picture, Tints]:
    pieces = [term for term in last.terms if isinstance(term, Operation)]
    tints: Tints = {path: at for at in range(len(pieces)) for path in ((at,), (at, 0))}
    return in_parts(value(pieces[0].terms[1]), [value(piece.terms[0]) for piece in pieces]), tints
