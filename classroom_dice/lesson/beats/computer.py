"""The computer player. It rolls the same fair dice, and only its keeps are its own."""

from random import Random
from typing import NamedTuple

from classroom_dice.engine.core.events import Sitting
from classroom_dice.engine.core.steps import Choose
from classroom_dice.engine.modes.in_turns import Stage, TurnMatch
from classroom_dice.engine.modes.skunk import Skunk
from classroom_dice.engine.turns.keeping import positions_of
from classroom_dice.engine.turns.strategy import sensible_keep
from classroom_dice.engine.turns.turn import Turn

NAME = "Computer"


class Computer(NamedTuple):
    player: int
    level: str


def seated(players: tuple[str, ...], level: str) -> Computer | None:
    return Computer(players.index(NAME), level) if level != "none" and NAME in players else None


def easy_keep(turn: Turn, choice: Choose, random: Random) -> tuple[int, ...]:
    """Half of its keeps are sensible, and the rest are guesses."""
    if random.random() < 0.5:
        return sensible_keep(turn, choice).positions
    return positions_of(turn.showing, random.choice(choice.moves))


def aim(table: TurnMatch) -> int | None:
    """The score to play for, where only beating it counts; otherwise the best average is the aim."""
    only_the_round_counts = table.format.breaks_round_ties or table.stage is not Stage.ROUND
    return table.still_to_beat if only_the_round_counts else None


def sitting(seat: Computer | None, pot: Skunk) -> Sitting | None:
    """The easy one sits on any pot of 10; the best, once staying in would lose on average."""
    if seat is None or seat.player not in pot.still_in or not pot.rolls:
        return None
    from classroom_dice.engine.solver.skunk import staying

    sits = pot.pot >= 10 if seat.level == "easy" else staying(pot).gains[seat.player] < 0
    return Sitting((*pot.just_sat, seat.player)) if sits else None
