"""Finished turns as plain values."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from classroom_dice.engine.core.dice import Dice
from classroom_dice.engine.core.expressions import equation, value
from classroom_dice.engine.matches.outcomes import Outcome, PotBanked, Stay, Tallied, TurnEnded
from classroom_dice.engine.modes.in_turns import Stage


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


def finished_turns(outcomes: Iterable[Outcome]) -> Iterator[FinishedTurn]:
    for outcome in outcomes:
        if isinstance(outcome, PotBanked):
            yield from outcome.stays
        elif isinstance(outcome, TurnEnded | Tallied) and outcome.turn.rules.play != "shared":
            yield outcome


def record_of(outcome: FinishedTurn) -> TurnRecord:
    turn = outcome.turn
    if isinstance(outcome, Tallied):
        number, player, tie_break = outcome.number, "", False
    elif isinstance(outcome, Stay):
        number, player, tie_break = outcome.round, outcome.player, False
    else:
        table = outcome.table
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
        equation(outcome.working),
        value(outcome.working),
        tie_break,
    )


def _faces(rolls: Iterable[Dice]) -> tuple[tuple[int, ...], ...]:
    return tuple(tuple(die.face for die in dice) for dice in rolls)
