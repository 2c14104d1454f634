"""Ship, captain and crew: a 6, a 5 and a 4 are set aside in that order, and the other dice are the cargo."""

from collections.abc import Sequence

from classroom_dice.engine.core.dice import Dice, Die

PLACES = {6: "Ship", 5: "Captain", 4: "Crew"}


def aboard(kept: Sequence[Dice]) -> tuple[Dice, Dice]:
    """The dice that fill places, in order, and the rest."""
    filled: list[Die] = []
    others: list[Die] = []
    for roll in kept:
        rest = list(roll)
        for face in list(PLACES)[len(filled) :]:
            if Die(face) not in rest:
                break
            rest.remove(Die(face))
            filled.append(Die(face))
        others += rest
    return tuple(filled), tuple(others)


def cargo(kept: Sequence[Dice]) -> Dice:
    filled, others = aboard(kept)
    return others if len(filled) == len(PLACES) else ()


def legal_keeps(kept: Sequence[Dice], roll: Dice, last_roll: bool) -> tuple[Dice, ...]:
    """What fills places stays. With all three filled, the cargo may stay too, or all be rolled again."""
    everything = tuple(sorted(roll))
    if last_roll:
        return (everything,)
    filled = aboard([*kept, roll])[0]
    new = tuple(sorted(filled[sum(map(len, kept)) :]))
    return (new, everything) if len(filled) == len(PLACES) else (new,)
