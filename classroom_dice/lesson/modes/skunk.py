"""What SKUNK asks and says, and when the computer sits."""

from collections.abc import Iterator
from functools import partial
from random import Random

from classroom_dice.engine.core.dice import Die
from classroom_dice.engine.core.events import Event
from classroom_dice.engine.core.expressions import PLUS, combine
from classroom_dice.engine.core.slow import Ask, finished
from classroom_dice.engine.core.steps import Forced, Over, Roll
from classroom_dice.engine.matches.formats import holders
from classroom_dice.engine.matches.outcomes import Tallied
from classroom_dice.engine.modes.skunk import ROUND_LETTERS, Busted, PotBanked, Sitting, Skunk
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.solver.skunk import staying
from classroom_dice.lesson.beats.beat import Beat
from classroom_dice.lesson.beats.computer import Computer
from classroom_dice.lesson.beats.dice_row import tally_of
from classroom_dice.lesson.beats.example import Example, Line, Secrets, pictured
from classroom_dice.lesson.beats.progress import Progress
from classroom_dice.lesson.beats.results import Column, Results, results
from classroom_dice.lesson.game import Game
from classroom_dice.lesson.modes.mode import EXAMPLES, ChanceNotes, LessonMode
from classroom_dice.lesson.questions.questions import Question
from classroom_dice.lesson.settings import Settings
from classroom_dice.lesson.turns.sentences import rolling
from classroom_dice.lesson.wording.chance_words import decimal, per_cent
from classroom_dice.messages import number, tr, tr_count

_EASY_SITS_ON = 10


class SkunkLesson(LessonMode[Skunk]):
    def answer_has_a_beat(self, tallied: Tallied, state: Skunk, settings: Settings) -> bool:
        return settings.methods == "always"

    def next_event(self, progress: Progress, state: Skunk) -> Event:
        return _computer_sits(progress.computer, state) or super().next_event(progress, state)

    def asking(self, beat: Beat, state: Skunk, question: Question) -> str:
        return tr("What is in the pot now?")

    def prompt(self, beat: Beat, state: Skunk) -> str:
        letter = ROUND_LETTERS[state.round - 1]
        match beat.outcome or beat.step:
            case Busted(_, wipes=True):
                return tr("Two 1s! If you are standing, it is back to 0")
            case Busted():
                return tr("A 1! If you are standing, this round is 0")
            case PotBanked() if state.players:
                return tr("That was round {round}: {letter}", round=state.round, letter=letter)
            case PotBanked():
                return tr(
                    "Write your score under {letter}, for round {round}", round=state.round, letter=letter
                )
            case Forced():
                return tr("Everyone is sitting")
        if state.rolls:
            return tr("Sit and keep the pot, or stay standing?")
        return tr("Round {letter}: everyone stand up!", letter=letter)

    def status(self, beat: Beat, state: Skunk, remark: str = "") -> str:
        if isinstance(beat.step, Over):
            return ""
        return remark or tr(
            "Round {round}: {letter}", round=state.round, letter=ROUND_LETTERS[state.round - 1]
        )

    def move_label(self, progress: Progress, state: Skunk) -> str:
        if isinstance(state.step, Forced):
            return tr("End the round")
        return tr("Computer sits") if _computer_sits(progress.computer, state) else tr("Roll")

    def onward_label(self, beat: Beat, following: Beat) -> str:
        return (
            tr("See the round")
            if isinstance(following.outcome, PotBanked)
            else super().onward_label(beat, following)
        )

    def sentences(self, rules: Rules) -> list[str]:
        return [
            tr("Everyone stands. We all share each roll."),
            tr("With no 1, add both dice to the pot."),
            tr("Sit down to keep what is in the pot, or stay up for another roll."),
            tr("A 1 ends the round. If you are standing, you score 0 for it."),
            *([tr("Two 1s take your earlier rounds too.")] if rules.wipe else []),
            tr("Play a round for each letter of SKUNK. The highest total wins."),
        ]

    def steps_for_pairs(self, rules: Rules) -> list[str]:
        return [
            " ".join((tr("Both stand up, and share each roll."), rolling(rules))),
            *self.sentences(rules)[1:],
        ]

    def worked_example(self, rules: Rules, secrets: Secrets) -> Example:
        """Two safe rolls, and then sitting down."""
        tries = [Random(seed).choices(rules.die[1:], k=4) for seed in range(EXAMPLES)]
        faces = max(
            tries, key=lambda each: (not secrets.answers & {sum(each[:2]), sum(each)}, len(set(each)))
        )
        lines = (
            Line(
                pictured(tuple(map(Die, faces[end - 2 : end])), rules.die),
                tr("Pot: {pot}", pot=number(sum(faces[:end]))),
            )
            for end in (2, 4)
        )
        return Example(tuple(lines), tally_of(combine(PLUS, faces)), tr("Sit down now, and you score:"))

    def reminders(self, game: Game, state: Skunk) -> list[str]:
        return [tr("Sit down before a 1 comes."), *([tr("Tap whoever sits.")] if state.players else [])]

    def chance_notes(self, beat: Beat, state: Skunk, ask: Ask) -> ChanceNotes | None:
        """The chance that the next roll is safe, and once the pot is known, what staying in is worth."""

        deciding = isinstance(beat.step, Roll | Forced) and bool(state.rolls) and state.may_stay
        if (found := ask(staying, state if deciding else Skunk.opening(state.rules, ("",)))) is None:
            return None
        safe = tr_count(
            "The next roll is safe {count} time in {tries}: {share}",
            "The next roll is safe {count} times in {tries}: {share}",
            found.safe.numerator,
            tries=found.safe.denominator,
            share=per_cent(found.safe),
        )
        if not deciding:
            return ChanceNotes(tr("Stay or sit"), [safe])
        low, high = (decimal(pick(found.gains.values())) for pick in (min, max))
        gain = low if low == high else tr("{low} to {high}", low=low, high=high)
        gains = tr("Staying in gains {gain} on average", gain=gain)
        return ChanceNotes(tr("Stay or sit"), [safe, gains], gains)

    def odds_question(self) -> str:
        return tr("What does one roll add to the pot?")

    def tries(self, rules: Rules, count: int) -> str:
        return tr_count("{count} roll", "{count} rolls", count)

    def range_words(self, low: str, high: str) -> str:
        return tr("One roll adds {low} to {high}", low=low, high=high)


def _computer_sits(seat: Computer | None, state: Skunk) -> Sitting | None:
    """The easy one sits on a set pot; the best, once staying in would lose on average."""
    if seat is None or seat.player not in state.still_in or not state.rolls:
        return None

    sits = (
        state.pot >= _EASY_SITS_ON
        if seat.level == "easy"
        else finished(staying(state)).gains[seat.player] < 0
    )
    return Sitting((*state.just_sat, seat.player)) if sits else None


def skunk_results(beat: Beat, state: Skunk) -> Results:
    found = results(beat, tr("Total"), partial(_letters, state))
    if found.final:
        return found
    scores = {
        player: score for player, score in enumerate(state.banked[-1]) if score and player in found.names
    }
    return found._replace(winners=holders(scores, max) if scores else ())


def _letters(state: Skunk) -> Iterator[Column]:
    for at, letter in reversed(list(enumerate(ROUND_LETTERS))):
        banked = state.banked[at] if state.banked[at:] else ()
        scores = {player: score for player, score in enumerate(banked) if score is not None}
        wiped = tuple(player for player in scores if scores[player] and not state.counts(player, at))
        best = holders(scores, max) if any(scores.values()) else ()
        yield Column(letter, scores, best, struck=wiped)


MODE = SkunkLesson()
