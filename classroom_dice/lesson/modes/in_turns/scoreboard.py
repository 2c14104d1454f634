"""The scoreboard, as far as the class may know it."""

from classroom_dice.engine.modes.in_turns import Stage, TurnEnded, TurnMatch
from classroom_dice.lesson.beats.beat import Beat
from classroom_dice.lesson.beats.progress import Phase
from classroom_dice.lesson.wording.goals import round_of
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import number, tr, tr_count


class Card(NamedTuple):
    """One player's place on the scoreboard."""

    player: int
    name: str
    score: int | None
    standing: int
    current: bool


def cards(beat: Beat, state: TurnMatch) -> list[Card]:
    taking_a_turn = state.stage not in (Stage.START, Stage.OVER)
    return [
        Card(
            index,
            player.name,
            state.stage_scores.get(index),
            _standing(beat, state, index),
            taking_a_turn and index == beat.turn.player,
        )
        for index, player in enumerate(state.players)
        if not player.left
    ]


def _standing(beat: Beat, state: TurnMatch, index: int) -> int:
    """A total runs on with each turn, though the engine adds it only when the round is whole."""
    player = state.players[index]
    in_round = state.whole_rounds < state.round and state.stage is not Stage.OVER
    waiting = state.stage is Stage.ROUND and state.queue[:1] == (index,) and not beat.banked
    added = state.scores.get(index, 0) if in_round and not waiting else 0
    return state.format.standing(player._replace(total=player.total + added))


def status(beat: Beat, state: TurnMatch, remark: str = "") -> str:
    """Where the match has got to, for the corner of the screen."""
    if state.stage is Stage.START:
        return ""
    if state.stage is Stage.OVER:
        return (
            tr_count("After {count} round", "After {count} rounds", state.whole_rounds)
            if state.whole_rounds
            else ""
        )
    parts = [_stage(state)]
    if beat.outcome is None or isinstance(beat.outcome, TurnEnded):
        if state.rules.turns > 1 and state.stage is Stage.ROUND:
            parts.append(tr("turn {turn} of {turns}", turn=state.attempt, turns=state.rules.turns))
        up_next = state.queue[1:2] if beat.outcome and beat.position.phase > Phase.ASK else ()
        if remark:
            parts.append(remark)
        elif (
            not state.rules.together
            and (target := state.score_to_beat((up_next or state.queue)[0])) is not None
        ):
            parts.append(tr("score to beat: {score}", score=number(target)))
    return " · ".join(parts)


def _stage(state: TurnMatch) -> str:
    if state.stage is not Stage.ROUND and (state.stage is Stage.DECIDER or state.whole_rounds < state.round):
        return tr("Tie-break")
    return round_of(state.round, state.rules.rounds if state.rules.match == "total" else None)
