"""Which dice may be kept from a roll."""

from itertools import chain, combinations

from classroom_dice.engine.core.dice import Dice
from classroom_dice.engine.rules.rules import Rules


def legal_keeps(rules: Rules, roll: Dice, last_roll: bool) -> tuple[Dice, ...]:
    """Every different set of dice that may be kept, each sorted, the smallest sets first."""
    dice = tuple(sorted(roll))
    if last_roll or rules.keep == "all":
        return (dice,)
    forced = tuple([die for die in dice if die.face in rules.must_keep])
    if rules.keep == "choose":
        free = [die for die in dice if die.face not in rules.must_keep]
        sizes = range(0 if forced else 1, len(free) + 1)
        extras = dict.fromkeys(chain.from_iterable([combinations(free, size) for size in sizes]))
        return tuple([tuple(sorted(forced + extra)) for extra in extras] if forced else extras)
    if forced:
        return (forced,)
    face = dice[-1 if rules.keep == "highest" else 0].face
    return tuple([(die,) for die in dict.fromkeys(dice) if die.face == face])


def why_not(rules: Rules, roll: Dice, kept: Dice) -> str:
    """Explain a keep that `legal_keeps` does not list."""
    if rules.crew:
        return "Keep the 6, 5 and 4 in order, and all or none of the cargo."
    forced = [die.face for die in roll if die.face in rules.must_keep]
    for face in forced:
        if sum(die.face == face for die in kept) < forced.count(face):
            return f"Every {face} must stay."
    if not kept:
        return "Keep at least one die."
    if forced:
        return "Only the dice that must stay are kept this time."
    return "Keep just one die: the highest." if rules.keep == "highest" else "Keep just one die: the lowest."


def positions_of(roll: Dice, kept: Dice) -> tuple[int, ...]:
    """Where in the roll these dice lie, taking the leftmost of equals."""
    places: list[int] = []
    for die in kept:
        place = roll.index(die)
        while place in places:
            place = roll.index(die, place + 1)
        places.append(place)
    return tuple(sorted(places))
