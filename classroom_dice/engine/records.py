"""Finished turns as plain values."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from classroom_dice.engine.dice import Dice
from classroom_dice.engine.moments import Moment, Tallied, TurnEnded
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


def finished_turns(moments: Iterable[Moment]) -> Iterator[TurnEnded | Tallied]:
    return (moment for moment in moments if isinstance(moment, TurnEnded | Tallied))


def record_of(moment: TurnEnded | Tallied) -> TurnRecord:
    turn = moment.turn
    if isinstance(moment, Tallied):
        number, player, tie_break = moment.number, "", False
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
