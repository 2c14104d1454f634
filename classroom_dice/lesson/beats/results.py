"""The table by round, as far as the class has seen it."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from classroom_dice.engine.core.steps import Over
from classroom_dice.engine.matches.formats import Scores
from classroom_dice.engine.matches.log import Contest, Log
from classroom_dice.engine.matches.outcomes import RoundEnded, Tied
from classroom_dice.engine.modes.in_turns import Stage
from classroom_dice.engine.modes.skunk import LETTERS, Skunk
from classroom_dice.lesson.beats.beats import Beat


class Column(NamedTuple):
    title: str
    scores: Scores
    marked: tuple[int, ...] = ()
    paid: bool = False  # whether the marked scores cost a counter, and so are no cause for gold
    struck: tuple[int, ...] = ()


class Results(NamedTuple):
    names: dict[int, str]  # in the order of the list: nobody is ranked from the bottom
    columns_back: Callable[[], Iterator[Column]]  # the latest first, since there may be thousands
    standing: Column
    featured: tuple[int, ...]
    opens_on: tuple[int, ...]
    final: bool


def results(log: Log, beat: Beat, table: Contest) -> Results:
    names = {index: player.name for index, player in enumerate(table.players) if not player.left}
    title = {"round-wins": "Wins", "counters": "Counters"}.get(
        table.rules.match if table.rules.play == "turns" else "", "Total"
    )
    standing = Column(title, {index: table.format.standing(table.players[index]) for index in names})
    match beat.outcome or beat.step:
        case RoundEnded(_, singled_out) | Tied(_, singled_out) | Over(singled_out):
            pass
        case _:
            singled_out = ()
    ended = beat.outcome.table if isinstance(beat.outcome, RoundEnded) else None
    if ended and not ended.format.breaks_round_ties:
        singled_out = ended.leaders(ended.playing)
    pays = ended is not None and ended.rules.match == "counters"
    columns = partial(_letters, table) if isinstance(table, Skunk) else partial(_rounds, log, beat)
    return Results(
        names, columns, standing, () if pays else singled_out, singled_out, isinstance(beat.step, Over)
    )


def _letters(pot: Skunk) -> Iterator[Column]:
    for at, letter in reversed(list(enumerate(LETTERS))):
        scores = {
            player: score
            for player, score in enumerate(pot.banked[at] if pot.banked[at:] else ())
            if score is not None
        }
        yield Column(
            letter,
            scores,
            struck=tuple(player for player in scores if scores[player] and not pot.counts(player, at)),
        )


def _rounds(log: Log, beat: Beat) -> Iterator[Column]:
    if isinstance(beat.outcome, Tied):
        table, tied = beat.outcome
        if table.tie_scores and table.stage is Stage.TIE_BREAK:
            yield Column("Tie-break", table.tie_scores, tied)
        if table.stage is Stage.TIE_BREAK:
            yield Column(str(table.round), table.scores, () if table.tie_scores else tied)
    for index in range(min(beat.position.outcome, len(log.outcomes) - 1), -1, -1):
        if isinstance(ended := log.outcomes[index], RoundEnded):
            yield Column(
                str(ended.table.round), ended.scores, ended.singled_out, ended.table.rules.match == "counters"
            )
