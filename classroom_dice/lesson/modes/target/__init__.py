"""What Hit the target asks and says, and what the computer makes."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from classroom_dice.engine.core.dice import Die, Faces
from classroom_dice.engine.core.events import Event
from classroom_dice.engine.core.slow import Ask, Job, finished
from classroom_dice.engine.core.steps import Choose, Forced, Over
from classroom_dice.engine.making.search import nearest, random_target, solve
from classroom_dice.engine.making.ways import equation, written
from classroom_dice.engine.matches.formats import holders
from classroom_dice.engine.matches.outcomes import Outcome
from classroom_dice.engine.modes.target import (
    MOST_DICE,
    Aimed,
    Answer,
    Checked,
    Claimed,
    Hunt,
    Judged,
    MovedOn,
    PuzzleSet,
    Revealed,
    RoundScored,
    Wrote,
    allowed_by,
)
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.lesson.beats.beat import Beat, named
from classroom_dice.lesson.beats.dice_row import Places, RowDie, Tally
from classroom_dice.lesson.beats.example import Example, Line, Secrets, pictured
from classroom_dice.lesson.beats.progress import Phase, Position, Progress
from classroom_dice.lesson.beats.results import Column, Results, results, round_column
from classroom_dice.lesson.game import Game
from classroom_dice.lesson.modes.mode import ChanceNotes, LessonMode
from classroom_dice.lesson.settings import Settings
from classroom_dice.lesson.turns.sentences import rolling
from classroom_dice.lesson.wording.goals import best_total, round_of
from classroom_dice.lesson.wording.phrases import listed
from classroom_dice.messages import number, tr, tr_count

if TYPE_CHECKING:
    from classroom_dice.lesson.odds.model import OddsModel

_EASY_MAKES = 6  # The easy computer makes any of this many nearest numbers.
_ROLLS_TO_TRY = 6  # for an example
_FOR_THE_TEACHER = 4  # solutions in the presenter's window


class TargetLesson(LessonMode[Hunt]):
    has_sum = False

    def beats(self, index: int, outcome: Outcome, now: Hunt, settings: Settings) -> Iterator[Beat]:
        match outcome:
            case PuzzleSet(state):
                if settings.ask != "never":
                    yield Beat(Position(index, Phase.ASK), state, outcome)
            case Judged(state, answer) if not (answer.way and answer.made == state.target):
                if answer.way:  # Otherwise its card says all that there is to say.
                    yield Beat(Position(index, Phase.ANSWER), state, outcome)
            case _:
                yield from super().beats(index, outcome, now, settings)

    def dice_row(self, beat: Beat, state: Hunt, picked: Places) -> list[RowDie]:
        return [RowDie(at, face) for at, face in enumerate(state.faces or (None,) * state.rules.dice)]

    def groundwork(self, state: Hunt) -> Job[None]:
        if state.puzzle:
            yield from nearest(*state.puzzle)

    def next_event(self, progress: Progress, state: Hunt) -> Event:
        """The computer keeps its way to itself, so that nobody can copy it."""
        seat = progress.computer
        if seat and seat.level == "easy" and state.puzzle and isinstance(state.step, Choose):
            near = finished(nearest(*state.puzzle))[:_EASY_MAKES]
            return Claimed(Random(f"{progress.log.seed}/{state.round}").choice(near))
        return super().next_event(progress, state)

    def prompt(self, beat: Beat, state: Hunt) -> str:
        if isinstance(beat.outcome, RoundScored):
            return tr("How far away was everyone?")
        if isinstance(beat.outcome, Judged):
            return _verdict(state, beat.outcome.answer)
        if state.faulty:
            return state.fault
        if beat.outcome is None and state.up is not None:
            return tr("{player}, what did you make?", player=named(state, [state.up]))
        return task()

    def status(self, beat: Beat, state: Hunt, remark: str = "") -> str:
        return "" if isinstance(beat.step, Over) else round_of(state.round, state.rules.rounds)

    def move_label(self, progress: Progress, state: Hunt) -> str:
        match state.step:
            case Forced(Aimed()):
                return tr("Show the target")
            case Forced(Checked()):
                return tr("Check it")
            case Forced(Wrote()):
                return tr("Start again")
            case Forced(Revealed()):
                return tr("Show a way")
            case Forced(MovedOn()) if state.players:
                return tr("See the round")
            case Forced():
                return tr("Finish") if state.round == state.rules.rounds else tr("Next round")
            case Choose():
                return tr("The computer's answer")
        return tr("Roll")

    def answer_label(self, beat: Beat, state: Hunt) -> str:
        return tr("Take answers")

    def offer_label(self, state: Hunt, move: Event) -> str:
        if isinstance(move, Claimed):
            return tr("They made {number}", number=number(move.made))
        return tr("No answer")

    def undecided_label(self) -> str:
        return tr("Just say what they made")

    def onward_label(self, beat: Beat, following: Beat) -> str:
        if isinstance(beat.outcome, RoundScored) and not isinstance(following.step, Over):
            return tr("Next round")
        return super().onward_label(beat, following)

    def sentences(self, rules: Rules) -> list[str]:
        return [
            tr_count("We all share {count} die.", "We all share {count} dice.", rules.dice),
            tr("Use every die once to make {target}, or get close.", target=number(rules.target))
            if isinstance(rules.target, int)
            else tr("Use every die once to make the target. There is always a way."),
            *_allowed(rules),
            *(
                [tr("How many ways can we find?")]
                if rules.own_scores
                else [
                    tr("Write your answer down before anyone shows theirs."),
                    tr("You score how far away you are. No answer counts as making 0."),
                    tr("The lowest total wins."),
                ]
            ),
        ]

    def steps_for_pairs(self, rules: Rules) -> list[str]:
        return [
            " ".join((rolling(rules), tr("You both use them."))),
            tr("Use every die once to make {target}, or get close.", target=number(rules.target))
            if isinstance(rules.target, int)
            else tr("Agree on a target from 10 to 99. Use every die once to make it, or get close."),
            *_allowed(rules),
            tr("Write your answer down, then check each other’s."),
            " ".join((tr("You score how far away you are."), best_total(replace(rules, wins="lowest")))),
        ]

    def worked_example(self, rules: Rules, secrets: Secrets) -> Example:
        """The first of a few rolls that hits the target, or else the last of them."""
        allowed, random = allowed_by(rules), Random(0)
        rolls = [tuple(random.choices(rules.die, k=rules.dice)) for _ in range(_ROLLS_TO_TRY)]
        others = [each for each in rolls if sorted(each) != sorted(secrets.faces)]
        if not others:  # The dice can hardly fall another way, so any working would be the answer.
            return Example((_line(rolls[0], rules),))
        others.sort(key=lambda each: -len(set(each)))
        for faces in others[: 1 if rules.dice == MOST_DICE else None]:  # So many take a while to solve.
            target = rules.target if isinstance(rules.target, int) else random_target(faces, allowed, random)
            if (found := finished(solve(faces, target, allowed))).value == target:
                break
        caption = (
            tr("Spot on {target}, so you score 0.", target=number(target))
            if found.value == target
            else tr(
                "{distance} from {target}, so you score {distance}.",
                distance=number(abs(found.value - target)),
                target=number(target),
            )
        )
        return Example(
            (_line(faces, rules),), Tally(f"{written(found.ways[0])} =", str(found.value)), caption
        )

    def reminders(self, game: Game, state: Hunt) -> list[str]:
        return [tr("Use {signs}.", signs=listed(state.allowed.signs))]

    def chance_notes(self, beat: Beat, state: Hunt, ask: Ask) -> ChanceNotes | None:
        if not state.puzzle or (found := ask(solve, *state.puzzle)) is None:
            return None
        return ChanceNotes(tr("Solutions"), [*map(equation, found.ways[:_FOR_THE_TEACHER])])

    def odds_now(self, state: Hunt) -> Rules:
        return _puzzles(state.rules)

    def odds_model(self, rules: Rules) -> "OddsModel":
        from classroom_dice.lesson.modes.target.odds import TargetOdds  # Late, to keep the start quick.

        return TargetOdds(rules)

    def charts_pairs(self, game: Game, state: Hunt) -> bool:
        """The screen picks a target that can be made, and a pair may not."""
        return isinstance(state.rules.target, int)

    def odds_question(self) -> str:
        return tr("How far from the target?")

    def tries(self, rules: Rules, count: int) -> str:
        return tr_count("{count} answer", "{count} answers", count)

    def played_scores(self, progress: Progress, rules: Rules) -> list[int]:
        log, computer = progress.log, progress.computer
        seen = log.outcomes[: progress.revealed] if _puzzles(log.rules) == rules else []
        return [
            each.state.distance(each.answer)
            for each in seen
            if isinstance(each, Judged)
            and each.answer.made is not None
            and not (computer and computer.player == each.answer.player)
        ]


def _puzzles(rules: Rules) -> Rules:
    """With all else reset, so that equal rules mean equal odds."""
    keys = ("play", "dice", "faces" if rules.faces else "sides", "target", "operations", "fractions")
    return Rules(**{key: getattr(rules, key) for key in keys})


def _allowed(rules: Rules) -> list[str]:
    return [
        tr("You may use {signs}, and brackets.", signs=listed(allowed_by(rules).signs)),
        tr("No step may go below zero. Fractions are allowed on the way.")
        if rules.fractions
        else tr("No step may go below zero or leave a remainder."),
    ]


def _line(faces: Faces, rules: Rules) -> Line:
    return Line(pictured(tuple(map(Die, faces)), rules.die))


def task() -> str:
    """The target stands after these words, on a tile."""
    return tr("Use every die once to make")


def _verdict(state: Hunt, answer: Answer) -> str:
    if answer.made == state.target:
        return tr("Spot on!")
    return tr(
        "That makes {made}, which is {distance} away",
        made=number(answer.made or 0),
        distance=number(state.distance(answer)),
    )


def target_results(beat: Beat, state: Hunt) -> Results:
    found = results(beat, tr("Total"), partial(_rounds, state))
    return found if found.final else found._replace(winners=holders(state.rounds[-1], min))


def _rounds(state: Hunt) -> Iterator[Column]:
    for at, scores in reversed(list(enumerate(state.rounds, 1))):
        yield round_column(at, scores, holders(scores, min))


MODE = TargetLesson()
