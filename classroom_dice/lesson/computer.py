"""The computer player. It rolls the same fair dice, and only its keeps are its own."""

from random import Random
from typing import NamedTuple

from classroom_dice.engine.keeping import positions_of
from classroom_dice.engine.steps import Choose
from classroom_dice.engine.strategy import sensible_keep
from classroom_dice.engine.table import Stage, Table
from classroom_dice.engine.turn import Turn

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


def aim(table: Table) -> int | None:
    """The score to play for, where only beating it counts; otherwise the best average is the aim."""
    only_the_round_counts = table.format.breaks_round_ties or table.stage is not Stage.ROUND
    return table.score_to_beat(table.turn.player) if only_the_round_counts else None
