"""The table of rounds, as far as the class may know it."""

from collections.abc import Iterator
from functools import partial

from classroom_dice.engine.matches.log import Log
from classroom_dice.engine.modes.in_turns import RoundEnded, Stage, Tied, TurnMatch
from classroom_dice.lesson.beats.beat import Beat
from classroom_dice.lesson.beats.results import Column, Results, results, round_column
from classroom_dice.lesson.wording.goals import standing_title
from classroom_dice.messages import tr


def round_results(log: Log, beat: Beat, state: TurnMatch) -> Results:
    found = results(beat, standing_title(state.rules), partial(_rounds, log, beat))
    match beat.outcome:
        case Tied(_, tied):
            return found._replace(featured=tied, opens_on=tied)
        case RoundEnded(_, singled_out):
            leading = singled_out if state.format.breaks_round_ties else state.leaders(state.playing)
            if state.rules.match == "counters":
                return found._replace(opens_on=leading)
            return found._replace(featured=leading, opens_on=leading, winners=singled_out)
    return found


def _rounds(log: Log, beat: Beat) -> Iterator[Column]:
    if isinstance(beat.outcome, Tied) and (state := beat.outcome.state).stage is Stage.TIE_BREAK:
        if state.tie_scores:
            yield Column(tr("Tie-break"), state.tie_scores, beat.outcome.players)
        yield round_column(state.round, state.scores, () if state.tie_scores else beat.outcome.players)
    for index in range(min(beat.position.outcome, len(log.outcomes) - 1), -1, -1):
        if isinstance(ended := log.outcomes[index], RoundEnded):
            yield round_column(ended.state.round, ended.scores, ended.singled_out)._replace(
                paid=log.rules.match == "counters"
            )
