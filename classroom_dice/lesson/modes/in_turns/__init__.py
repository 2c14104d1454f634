"""What a match in turns asks and says."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any

from classroom_dice.engine.core.steps import Draw, PickStarter, Roll
from classroom_dice.engine.matches.log import Log
from classroom_dice.engine.matches.mode import odds_rules
from classroom_dice.engine.matches.outcomes import Outcome
from classroom_dice.engine.modes.in_turns import RoundEnded, Stage, TurnEnded, TurnMatch
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.lesson.beats.beat import Beat, named
from classroom_dice.lesson.beats.dice_row import Places, RowDie, Status, Tally, kept_row
from classroom_dice.lesson.beats.example import Example, Secrets
from classroom_dice.lesson.beats.progress import Phase, Position, Progress
from classroom_dice.lesson.game import Game
from classroom_dice.lesson.modes.in_turns import asking, scoreboard, together, wording
from classroom_dice.lesson.modes.mode import EXAMPLES, LessonMode
from classroom_dice.lesson.questions.questions import Kind, Question
from classroom_dice.lesson.settings import Settings
from classroom_dice.lesson.turns import words_for
from classroom_dice.lesson.wording.colours import filling_the_hat, note_under
from classroom_dice.messages import tr, tr_as, tr_count


class InTurnsLesson(LessonMode[TurnMatch]):
    dice_stay_out = True

    def for_rules(self, rules: Rules) -> LessonMode[Any]:
        return _TOGETHER if rules.together else self

    def beats(self, index: int, outcome: Outcome, now: TurnMatch, settings: Settings) -> Iterator[Beat]:
        if isinstance(outcome, TurnEnded):
            return asking.end_of_turn(index, outcome, settings)
        return super().beats(index, outcome, now, settings)

    def live_beats(self, log: Log, state: TurnMatch, settings: Settings) -> Iterator[Beat]:
        return asking.during_a_turn(len(log.outcomes), state, settings)

    def dice_row(self, beat: Beat, state: TurnMatch, picked: Places) -> list[RowDie]:
        turn = beat.turn
        kept, loose = kept_row(turn)
        waiting = [_waiting(turn, picked, identity, place) for place, identity in enumerate(loose)]
        return words_for(turn.rules).arranged(turn, kept) + waiting

    def about_to_roll(self, state: TurnMatch) -> list[int]:
        return list(state.contenders) if state.stage is Stage.START else kept_row(state.turn)[1]

    def rolls_on(self, state: TurnMatch) -> bool:
        return True

    def tally(self, beat: Beat) -> Tally | None:
        return words_for(beat.turn.rules).tally(beat.turn)

    def asking(self, beat: Beat, state: TurnMatch, question: Question) -> str:
        player = named(state, [beat.turn.player])
        if question.kind is Kind.TOTAL:
            return tr("What is the new total for {player}?", player=player)
        if beat.outcome:
            return words_for(state.rules).score_question(player)
        return tr("{player}, what do you have so far?", player=player)

    def prompt(self, beat: Beat, state: TurnMatch) -> str:
        return wording.prompt(beat, state)

    def status(self, beat: Beat, state: TurnMatch, remark: str = "") -> str:
        return scoreboard.status(beat, state, remark)

    def move_label(self, progress: Progress, state: TurnMatch) -> str:
        if isinstance(state.step, Draw):
            return tr_as("from the hat", "Draw")
        return tr("Pick who starts") if isinstance(state.step, PickStarter) else tr("Roll")

    def onward_label(self, beat: Beat, following: Beat) -> str:
        return wording.onward_label(beat, following) or super().onward_label(beat, following)

    def sentences(self, rules: Rules) -> list[str]:
        return list(wording.sentences(rules))

    def steps_for_pairs(self, rules: Rules) -> list[str]:
        hat = [filling_the_hat(rules.hat)] if rules.hat else []
        return hat + self.sentences(replace(rules, together=False))

    def worked_example(self, rules: Rules, secrets: Secrets) -> Example:
        return words_for(rules).example(self.example_turn(rules, secrets.answers))

    def timed_sentences(self, rules: Rules, minutes: int) -> list[str]:
        judged = [tr("Then whoever has the most counters wins.")] if rules.match == "counters" else []
        return super().timed_sentences(rules, minutes) + judged

    def reminders(self, game: Game, state: TurnMatch) -> list[str]:
        return words_for(state.rules).reminders(state.rules)

    def examples(self, rules: Rules) -> list[Turn]:
        return [Turn(rules).played_out(Random(seed)) for seed in range(EXAMPLES)]

    def score_to_beat(self, beat: Beat, state: TurnMatch, settings: Settings) -> int | None:
        """None while chances against it would answer "what is needed?" before that is asked."""
        still_to_ask = settings.ask_needed and words_for(state.rules).asks_what_is_needed
        if still_to_ask and not (beat.question and beat.question.kind is Kind.NEEDED):
            return None
        return None if state.stage in (Stage.START, Stage.OVER) or beat.step is None else state.still_to_beat

    def computers_aim(self, state: TurnMatch) -> int | None:
        only_the_round_counts = state.format.breaks_round_ties or state.stage is not Stage.ROUND
        return state.still_to_beat if only_the_round_counts else None

    def tries(self, rules: Rules, count: int) -> str:
        return (
            tr_count("{count} round", "{count} rounds", count)
            if rules.turns > 1
            else super().tries(rules, count)
        )

    def played_scores(self, progress: Progress, rules: Rules) -> list[int]:
        log = progress.log
        if odds_rules(log.rules) != rules:
            return []
        seen, computer = log.outcomes[: progress.revealed], progress.computer and progress.computer.player
        if rules.turns > 1:
            rounds = (each.state.scores for each in seen if isinstance(each, RoundEnded))
            return [score for scores in rounds for player, score in scores.items() if player != computer]
        return [
            each.turn.score for each in seen if isinstance(each, TurnEnded) and each.turn.player != computer
        ]


class TogetherLesson(InTurnsLesson):
    """All teams at once. Only each team's score is asked for, or its missing number."""

    shows_method_unasked = False  # It would cover the other teams' sums.

    def beats(self, index: int, outcome: Outcome, now: TurnMatch, settings: Settings) -> Iterator[Beat]:
        if isinstance(outcome, TurnEnded):
            return together.end_of_turn(index, outcome, settings)
        return super().beats(index, outcome, now, settings)

    def live_beats(self, log: Log, state: TurnMatch, settings: Settings) -> Iterator[Beat]:
        yield Beat(Position(len(log.outcomes), Phase.SHOW), state)

    def rolls_on(self, state: TurnMatch) -> bool:
        """Between rolls there are keeps to look at."""
        return not state.at_once

    def is_a_new_question(self, beat: Beat, state: TurnMatch) -> bool:
        return together.is_first(beat, state)

    def about_to_roll(self, state: TurnMatch) -> list[int]:
        return together.about_to_roll(state)

    def asking(self, beat: Beat, state: TurnMatch, question: Question) -> str:
        if together.is_first(beat, state):
            return tr("Work out your team’s score")
        return super().asking(beat, state, question)

    def prompt(self, beat: Beat, state: TurnMatch) -> str:
        return together.prompt(beat, state) or super().prompt(beat, state)

    def answer_label(self, beat: Beat, state: TurnMatch) -> str:
        return tr("Show the answer: {player}", player=named(state, [beat.turn.player]))

    def onward_label(self, beat: Beat, following: Beat) -> str:
        if isinstance(following.outcome, TurnEnded):
            return tr("Back to the teams")
        return (
            tr("Next") if isinstance(following.step, Roll | Draw) else super().onward_label(beat, following)
        )

    def score_to_beat(self, beat: Beat, state: TurnMatch, settings: Settings) -> int | None:
        return None


def _waiting(turn: Turn, picked: Places, identity: int, place: int) -> RowDie:
    """A die that is not kept yet."""
    colour = turn.hand[place]
    if not turn.showing:
        return RowDie(identity, None, colour, note=note_under(turn.rules, None, colour))
    face = turn.roll[place].face
    if turn.rule.tiles:
        return RowDie(identity, face, colour)
    if place in words_for(turn.rules).locked(turn):
        return RowDie(identity, face, colour, Status.LOCKED, tr("Stays"), place)
    if place in picked:
        return RowDie(identity, face, colour, Status.PICKED, tr("Keep"), place)
    return RowDie(identity, face, colour, Status.LOOSE, note_under(turn.rules, face, colour), place)


MODE, _TOGETHER = InTurnsLesson(), TogetherLesson()
