"""Whether to stay in for one more shared roll, found by playing every roll that there is."""

from fractions import Fraction
from itertools import product
from typing import NamedTuple

from classroom_dice.engine.core.events import Rolled
from classroom_dice.engine.core.slow import Job
from classroom_dice.engine.matches.players import Player
from classroom_dice.engine.modes.skunk import Skunk


class Staying(NamedTuple):
    """The chance that the next roll has no 1, and what staying in for it is worth."""

    safe: Fraction
    gains: dict[int, Fraction]  # for each player who may stay: the average change, against sitting now


def staying(pot: Skunk) -> Job[Staying]:
    """With no names, it is worked out for a pupil who has nothing from earlier rounds."""
    pot = pot._replace(players=pot.players or (Player("", counters=1),))
    pot = pot._replace(sat=tuple(each for each in pot.sat if each[0] not in pot.just_sat))
    rolls = list(product(pot.rules.die, repeat=pot.rules.dice))
    safe, changes = 0, dict.fromkeys(pot.still_in, 0)
    for faces in rolls:
        yield
        after = pot.apply(Rolled(faces), lambda outcome: None)
        safe += bool(after.rolls)
        for player in changes:
            changes[player] += after.players[player].total + after.pot - pot.players[player].total - pot.pot
    return Staying(
        Fraction(safe, len(rolls)), {player: Fraction(each, len(rolls)) for player, each in changes.items()}
    )
