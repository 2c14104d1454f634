"""Everything that a chance step can give, each with its number of ways."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from itertools import combinations_with_replacement
from math import comb, prod

from classroom_dice.engine.core.dice import Dice, Die
from classroom_dice.engine.core.slow import Job
from classroom_dice.engine.core.steps import Draw
from classroom_dice.engine.solver.work import Meter
from classroom_dice.engine.turns.turn import Turn


def draws(turn: Turn, draw: Draw) -> Iterator[tuple[Turn, int]]:
    held = Counter(draw.hat)
    for colours in combinations_with_replacement(held, draw.number):
        if ways := prod(comb(number, colours.count(colour)) for colour, number in held.items()):
            yield turn._replace(drawn=colours), ways


def rolls(turn: Turn, likeness: Callable[[Dice], Hashable], meter: Meter) -> Job[dict[Dice, int]]:
    """One roll to stand for all that are alike.

    Pooling die by die leaves 20 rolls of six d20 in Boston, not 64 million.
    """
    found: dict[Dice, int] = {(): 1}
    for colour in sorted(turn.hand):
        faces = [(Die(face, colour),) for face in turn.rules.die]
        work = len(faces) * 3 // 2
        meter.foresee(work * len(found))
        firsts: dict[Hashable, Dice] = {}
        longer: dict[Dice, int] = {}
        for start, ways in found.items():
            yield from meter.spend(work)
            for face in faces:
                dice = start + face
                first = firsts.setdefault(likeness(dice), dice)
                longer[first] = longer.get(first, 0) + ways
        found = longer
    return found
