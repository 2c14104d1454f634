"""Whether to stay in for one more shared roll, found by playing every roll that there is."""

from fractions import Fraction
from itertools import product

from classroom_dice.engine.core.events import Rolled
from classroom_dice.engine.core.slow import Job
from classroom_dice.engine.matches.players import Player
from classroom_dice.engine.modes.skunk import Skunk
from classroom_dice.light_tuples import NamedTuple


class Staying(NamedTuple):
    """The chance that the next roll has no 1, and what staying in for it is worth."""

    safe: Fraction
    gains: dict[int, Fraction]  # for each player who may stay: the average change, against sitting now


def staying(state: Skunk) -> Job[Staying]:
    """With no names, it is worked out for a pupil who has nothing from earlier rounds."""
    state = state._replace(players=state.players or (Player(""),))
    state = state._replace(sat=tuple(each for each in state.sat if each[0] not in state.just_sat))
    rolls = list(product(state.rules.die, repeat=state.rules.dice))
    safe, changes = 0, dict.fromkeys(state.still_in, 0)
    for faces in rolls:
        yield
        after = state.apply(Rolled(faces), lambda outcome: None)
        safe += bool(after.rolls)
        for player in changes:
            if_sitting = state.players[player].total + state.pot
            changes[player] += after.players[player].total + after.pot - if_sitting
    return Staying(
        Fraction(safe, len(rolls)), {player: Fraction(each, len(rolls)) for player, each in changes.items()}
    )
