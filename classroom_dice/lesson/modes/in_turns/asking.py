"""The beats of a turn, and the questions on them."""

from collections.abc import Iterator

from classroom_dice.engine.core.expressions import PLUS, Operation
from classroom_dice.engine.core.steps import Choose, Roll
from classroom_dice.engine.modes.in_turns import Stage, TurnEnded, TurnMatch
from classroom_dice.lesson.beats.beat import Beat, named
from classroom_dice.lesson.beats.progress import Phase, Position
from classroom_dice.lesson.questions.questions import Kind, Question, missing_question, sum_question
from classroom_dice.lesson.settings import Settings
from classroom_dice.lesson.turns import words_for


def during_a_turn(index: int, state: TurnMatch, settings: Settings) -> Iterator[Beat]:
    turn, question = state.turn, None
    if settings.ask == "die" and isinstance(state.step, Roll) and turn.keeps:
        question = sum_question(turn.so_far, turn.counted)
    if question:
        yield Beat(Position(index, Phase.ASK), state, None, question)
    if about_the_move := _move_question(state, settings):
        question = about_the_move
        yield Beat(Position(index, Phase.ASK_MOVE), state, None, question)
    yield Beat(Position(index, Phase.SHOW), state, None, question)


def end_of_turn(index: int, ended: TurnEnded, settings: Settings) -> Iterator[Beat]:
    before, state, turn = ended
    # A die can land covered only if the turn ended on its roll, before anyone had seen it.
    missing = missing_question(turn) if settings.ask_missing and not before.turn.showing else None
    question = missing or sum_question(turn.working, turn.counted)
    total = _total_question(ended) if settings.ask_total else None
    if missing or (question and settings.ask != "never"):
        yield Beat(Position(index, Phase.ASK), before, ended, question, turn)
    last_attempt = state.attempt >= state.rules.turns
    yield Beat(Position(index, Phase.ANSWER), state, ended, question, turn, banked=last_attempt and not total)
    if total:
        yield Beat(Position(index, Phase.ASK_TOTAL), state, ended, total, turn)
        yield Beat(Position(index, Phase.TOTAL), state, ended, total, turn, banked=True)


def _move_question(state: TurnMatch, settings: Settings) -> Question | None:
    words = words_for(state.rules)
    if settings.ask_keep and isinstance(step := state.step, Choose):
        return words.keep_question(state.turn, step)
    if settings.ask_needed and words.asks_what_is_needed and isinstance(state.step, Roll):
        from classroom_dice.lesson.turns.needed import needed_question  # Late, to keep the start quick.

        target = state.still_to_beat
        return (
            None if target is None else needed_question(state.turn, target, named(state, [state.turn.player]))
        )
    return None


def _total_question(ended: TurnEnded) -> Question | None:
    state, player = ended.state, ended.turn.player
    running = state.rules.match in ("total", "race") and state.stage is Stage.ROUND
    if not running or state.attempt < state.rules.turns or not state.players[player].total:
        return None
    return sum_question(Operation(PLUS, (state.players[player].total, state.scores[player])), kind=Kind.TOTAL)
