"""Ways along a number line: taking away, and counting on from below zero."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from classroom_dice.engine.core.expressions import MINUS, PLUS, Operator
from classroom_dice.lesson.methods.method import Equation, Method, Number, NumberLine
from classroom_dice.lesson.methods.pictures import stride_for
from classroom_dice.lesson.methods.plan import bridge_title, places, split_note
from classroom_dice.messages import tr

_DIRECTIONS = {PLUS: 1, MINUS: -1}
_MOST_JUMPS = 4
_CLOSE = 3  # so small a gap is counted, even across a ten


def taking_away(start: int, amount: int) -> list[Method]:
    """The best way first. The amount is zero or more."""
    if amount == 0:
        return [_jumping("zeros", tr("Taking away zero changes nothing"), start, MINUS, [0])]
    if amount == start:
        return [_jumping("take-all", tr("Take them all away"), start, MINUS, [amount])]
    back = list(_along(start, MINUS, amount))
    gap = start - amount
    if not 0 < gap < min(100, 3 * amount):
        return back
    up = counting_up(amount, start)
    no_easier_way = gap < 10 and amount != 10 and back[0].kind != "bridge"
    return [up, *back] if gap < amount and (gap <= _CLOSE or no_easier_way) else [back[0], up, *back[1:]]


def counting_on(start: int, amount: int) -> list[Method]:
    if amount == 0:
        return [_jumping("zeros", tr("Adding zero changes nothing"), start, PLUS, [0])]
    return list(_along(start, PLUS, amount))


def counting_up(low: int, high: int) -> Method:
    """The difference is how far the jumps go. They rest at zero, or else at the first and last ten."""
    rests = {0} if low < 0 < high else {low + -low % 10, high - high % 10}
    stops = [low, *sorted(rest for rest in rests if low < rest < high), high]
    parts = [after - before for before, after in pairwise(stops)]
    method = _jumping("count-up", tr("Count up"), low, PLUS, parts)
    jumps = tuple(step.terms[1] for step in method.steps)
    if len(jumps) > 1:
        last = Equation(PLUS, jumps, Number(high - low))
    else:
        last = Equation(MINUS, (Number(high), Number(low, 0)), jumps[0])
    return method._replace(steps=(*method.steps, last), note=tr("The difference is how far you jump."))


def _along(start: int, operator: Operator, amount: int) -> Iterator[Method]:
    direction = _DIRECTIONS[operator]
    end = start + direction * amount
    if start * end < 0:
        yield _jumping("bridge-zero", tr("Bridge through zero"), start, operator, [abs(start), abs(end)])
        return
    counting = _jumping(*_counting(operator, amount), start, operator, [amount])
    if amount <= 2 or start == 0:
        yield counting
    if start and 1 < len(parts := places(amount)) <= _MOST_JUMPS:
        title = tr("Tens, then ones") if amount < 100 else tr("Biggest parts first")
        yield _jumping("tens-then-ones", title, start, operator, parts)
    if 0 < (gap := -direction * start % 10) < amount < 100 and amount % 10:
        yield _jumping("bridge", bridge_title(start + direction * gap), start, operator, [gap, amount - gap])
    if amount > 2 and start:
        yield counting


def _counting(operator: Operator, amount: int) -> tuple[str, str]:
    """The kind and title of a single jump."""
    in_tens = amount in range(10, 100, 10)
    if operator == PLUS:
        return "count-on", tr("Count on in tens") if in_tens else tr("Count on")
    title = tr("Count back") if amount < 10 else tr("Jump back")
    return "count-back", tr("Count back in tens") if in_tens else title


def _jumping(kind: str, title: str, start: int, operator: Operator, parts: Sequence[int]) -> Method:
    """A step and a jump for each part."""
    jumps = [Number(_DIRECTIONS[operator] * part, tint) for tint, part in enumerate(parts, 1)]
    steps, here = [], Number(start, 0)
    for part, jump in zip(parts, jumps, strict=True):
        steps.append(
            Equation(operator, (here, Number(part, jump.tint)), here := Number(here.value + jump.value))
        )
    moves = tuple(jump for jump in jumps if jump.value)
    line = NumberLine(Number(start, 0), moves, 0 if parts[1:] else stride_for(parts))
    note = split_note(sum(parts), parts, max(abs(start), abs(here.value))) if parts[1:] else ""
    return Method(kind, title, tuple(steps), line, note)
