"""Finished turns as plain values."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from classroom_dice.engine.dice import Dice
from classroom_dice.engine.moments import Moment, PotBanked, Stay, Tallied, TurnEnded
from classroom_dice.engine.table import Stage
from classroom_dice.engine.working import equation, value


@dataclass(frozen=True)
class TurnRecord:
    round: int
    player: str
    rolls: tuple[tuple[int, ...], ...]
    kept: tuple[tuple[int, ...], ...]
    working: str
    score: int
    tie_break: bool


FinishedTurn = TurnEnded | Tallied | Stay


def finished_turns(moments: Iterable[Moment]) -> Iterator[FinishedTurn]:
    for moment in moments:
        if isinstance(moment, PotBanked):
            yield from moment.stays
        elif isinstance(moment, TurnEnded | Tallied) and moment.turn.rules.play != "shared":
            yield moment


def record_of(moment: FinishedTurn) -> TurnRecord:
    turn = moment.turn
    if isinstance(moment, Tallied):
        number, player, tie_break = moment.number, "", False
    elif isinstance(moment, Stay):
        number, player, tie_break = moment.round, moment.player, False
    else:
        table = moment.table
        number, player, tie_break = (
            table.round,
            table.players[turn.player].name,
            table.stage is not Stage.ROUND,
        )
    return TurnRecord(
        number,
        player,
        _faces(turn.rolls),
        _faces(turn.kept),
        equation(moment.working),
        value(moment.working),
        tie_break,
    )


def _faces(rolls: Iterable[Dice]) -> tuple[tuple[int, ...], ...]:
    return tuple(tuple(die.face for die in dice) for dice in rolls)
