"""Whether to stay in for one more shared roll, found by playing every roll that there is."""

from fractions import Fraction
from itertools import product
from typing import NamedTuple

from classroom_dice.engine.core.events import Rolled
from classroom_dice.engine.matches.players import Player
from classroom_dice.engine.modes.skunk import Skunk
from classroom_dice.engine.solver.work import Pause, no_pause


class Staying(NamedTuple):
    safe: Fraction
    gains: dict[int, Fraction]  # for each player who may stay: the average change, against sitting now


def staying(pot: Skunk, pause: Pause = no_pause) -> Staying:
    """With no names, it is worked out for a pupil who has nothing from earlier rounds."""
    pot = pot._replace(players=pot.players or (Player("", counters=1),))
    pot = pot._replace(sat=tuple(each for each in pot.sat if each[0] not in pot.just_sat))
    rolls = list(product(range(1, pot.rules.sides + 1), repeat=pot.rules.dice))
    safe, changes = 0, dict.fromkeys(pot.still_in, 0)
    for faces in rolls:
        pause()
        after = pot.apply(Rolled(faces), lambda outcome: None)
        safe += bool(after.rolls)
        for player in changes:
            changes[player] += after.players[player].total + after.pot - pot.players[player].total - pot.pot
    return Staying(
        Fraction(safe, len(rolls)), {player: Fraction(each, len(rolls)) for player, each in changes.items()}
    )
