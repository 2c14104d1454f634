"""Finished turns as plain values."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from classroom_dice.engine.core.dice import Dice
from classroom_dice.engine.core.expressions import equation, value
from classroom_dice.engine.matches.outcomes import FinishedTurn, Outcome


@dataclass(frozen=True)
class TurnRecord:
    round: int
    player: str
    rolls: tuple[tuple[int | str, ...], ...]
    kept: tuple[tuple[int, ...], ...]
    working: str
    score: int | None  # None in a game with no sum
    tie_break: bool


def finished_turns(outcomes: Iterable[Outcome]) -> Iterator[FinishedTurn]:
    return (finished for outcome in outcomes for finished in outcome.finished)


def record_of(finished: FinishedTurn) -> TurnRecord:
    number, player, turn, working, kind, _, unscored, written = finished
    if unscored:
        return TurnRecord(number, player, (unscored,), (), "", None, False)
    rolls, kept = _faces(turn.rolls), _faces(turn.kept)
    text = equation(working) if written is None else written
    return TurnRecord(number, player, rolls, kept, text, value(working), kind == "tie-break")


def _faces(rolls: Iterable[Dice]) -> tuple[tuple[int, ...], ...]:
    return tuple(tuple(die.face for die in dice) for dice in rolls)
