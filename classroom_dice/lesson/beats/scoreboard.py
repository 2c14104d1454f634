"""The scoreboard and the table of rounds, as far as the class may know them."""

from typing import NamedTuple

from classroom_dice.engine.matches.outcomes import TurnEnded
from classroom_dice.engine.modes.in_turns import Stage, TurnMatch
from classroom_dice.lesson.beats.beats import Beat
from classroom_dice.lesson.beats.progress import Phase
from classroom_dice.lesson.wording import phrases
from classroom_dice.messages import number


class Card(NamedTuple):
    player: int
    name: str
    score: int | None
    standing: int
    current: bool


def cards(beat: Beat, table: TurnMatch) -> list[Card]:
    taking_a_turn = table.stage not in (Stage.START, Stage.OVER)
    return [
        Card(
            index,
            player.name,
            table.stage_scores.get(index),
            _standing(beat, table, index),
            taking_a_turn and index == beat.turn.player,
        )
        for index, player in enumerate(table.players)
        if not player.left
    ]


def _standing(beat: Beat, table: TurnMatch, index: int) -> int:
    """A total runs on with each turn, though the engine adds it only when the round is whole."""
    player = table.players[index]
    in_round = table.whole_rounds < table.round and table.stage is not Stage.OVER
    waiting = table.stage is Stage.ROUND and table.queue[:1] == (index,) and not beat.banked
    added = table.scores.get(index, 0) if in_round and not waiting else 0
    return table.format.standing(player._replace(total=player.total + added))


def status(beat: Beat, table: TurnMatch, remark: str = "") -> str:
    """Where the match has got to, for the corner of the screen."""
    if table.stage is Stage.START:
        return ""
    if table.stage is Stage.OVER:
        return f"After {phrases.counted(table.whole_rounds, 'round')}" if table.whole_rounds else ""
    parts = [_stage(table)]
    if beat.outcome is None or isinstance(beat.outcome, TurnEnded):
        if table.rules.turns > 1 and table.stage is Stage.ROUND:
            parts.append(f"turn {table.attempt} of {table.rules.turns}")
        up_next = table.queue[1:2] if beat.outcome and beat.position.phase > Phase.ASK else ()
        if remark:
            parts.append(remark)
        elif (target := table.score_to_beat((up_next or table.queue)[0])) is not None:
            parts.append(f"score to beat: {number(target)}")
    return " · ".join(parts)


def _stage(table: TurnMatch) -> str:
    if table.stage is not Stage.ROUND and (table.stage is Stage.DECIDER or table.whole_rounds < table.round):
        return "Tie-break"
    if table.rules.match == "total" and table.rules.rounds:
        return f"Round {table.round} of {table.rules.rounds}"
    return f"Round {table.round}"
