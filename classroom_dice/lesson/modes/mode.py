"""The lesson's part of a mode."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from classroom_dice.engine.core.events import Event, Rolled
from classroom_dice.engine.core.expressions import PLUS, TIMES, Operation, Operator
from classroom_dice.engine.core.slow import Ask, Job
from classroom_dice.engine.core.steps import Over
from classroom_dice.engine.errors import RulesError
from classroom_dice.engine.matches.log import Log
from classroom_dice.engine.matches.mode import mode_of, odds_rules
from classroom_dice.engine.matches.outcomes import Outcome, State, Tallied
from classroom_dice.engine.matches.players import still_playing
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.lesson.beats.beat import Beat, named
from classroom_dice.lesson.beats.dice_row import Places, RowDie, Status, Tally, kept_row
from classroom_dice.lesson.beats.example import Example, Secrets, example_of
from classroom_dice.lesson.beats.progress import Phase, Position, Progress
from classroom_dice.lesson.game import Game
from classroom_dice.lesson.questions.questions import Question, sum_question
from classroom_dice.lesson.settings import Settings
from classroom_dice.lesson.turns.sentences import rolling, scoring, scoring_reminders
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import tr, tr_count, tr_later

if TYPE_CHECKING:
    from classroom_dice.lesson.odds.model import OddsModel

S = TypeVar("S", bound=State, contravariant=True)
EXAMPLES = 12  # to choose the most telling from

_ASKING: dict[Operator | None, str] = {
    PLUS: tr_later("What is the total?"),
    TIMES: tr_later("What is the product?"),
}


class ChanceNotes(NamedTuple):
    """What the odds say about the decision in hand."""

    title: str
    lines: list[str]
    remark: str = ""  # the heart of it, for the corner of the screen


class LessonMode(Protocol[S]):
    """The defaults suit a game in which everyone looks at one roll and works out its sum."""

    always_explains: bool = False  # whatever the settings say, the sum is asked for and its method shown
    dice_stay_out: bool = False  # from one roll to the next, as against being thrown afresh
    has_sum: bool = True  # and so a worked example, and figures for how it plays
    picks_by_face: bool = True  # whether typing a face picks a die that shows it
    shows_method_unasked: bool = True  # where the settings say "always"

    def for_rules(self, rules: Rules) -> "LessonMode[Any]":
        """A mode may have a variant for some of its rules."""
        return self

    def topic(self, game: Game) -> str:
        """What a match was about, in a few words to go beside its title."""
        return game.teaches

    # What is shown and asked

    def beats(self, index: int, outcome: Outcome, now: S, settings: Settings) -> Iterator[Beat]:
        """For one of the log's outcomes."""
        if not isinstance(outcome, Tallied):
            yield Beat(Position(index, Phase.SHOW), outcome.state or now, outcome)
            return
        question = self.tally_question(outcome, settings)
        if question and (settings.ask != "never" or self.always_explains):
            yield Beat(Position(index, Phase.ASK), now, outcome, question, outcome.turn)
        if self.answer_has_a_beat(outcome, now, settings):
            yield Beat(Position(index, Phase.ANSWER), now, outcome, question, outcome.turn)

    def live_beats(self, log: Log, state: S, settings: Settings) -> Iterator[Beat]:
        """For the play that is going on now. The last has the phase SHOW."""
        last = (
            log.outcomes[-1]
            if log.outcomes and state.turn.rolls and not isinstance(state.step, Over)
            else None
        )
        question = self.tally_question(last, settings) if isinstance(last, Tallied) else None
        yield Beat(Position(len(log.outcomes), Phase.SHOW), state, None, question)

    def tally_question(self, tallied: Tallied, settings: Settings) -> Question | None:
        return sum_question(tallied.working, tallied.turn.counted)

    def answer_has_a_beat(self, tallied: Tallied, state: S, settings: Settings) -> bool:
        """Otherwise the answer shows on the live beat, which saves a press."""
        return bool(state.players) and settings.methods == "always"

    def is_a_new_question(self, beat: Beat, state: S) -> bool:
        """False where the class has had its time to think about this one already."""
        return True

    def dice_row(self, beat: Beat, state: S, picked: Places) -> list[RowDie]:
        kept, loose = kept_row(beat.turn)
        return [die._replace(status=Status.LOOSE) for die in kept] or [RowDie(each, None) for each in loose]

    def about_to_roll(self, state: S) -> list[int]:
        """The identities of the dice that the next roll throws."""
        return list(range(state.rules.dice))

    def tally(self, beat: Beat) -> Tally | None:
        """For a beat with no sum to ask about."""
        return None

    # What the next press does

    def groundwork(self, state: S) -> Job[None]:
        """Slow work that the next press would otherwise have to do in one go."""
        yield from ()

    def next_event(self, progress: Progress, state: S) -> Event:
        return progress.log.next_event()

    def rolls_on(self, state: S) -> bool:
        """Whether the quick pace may make this roll without first stopping to say so."""
        return False

    def picks_dice(self, game: Game) -> bool:
        """Whether the dice are picked for practice, so that they are no fair roll."""
        return False

    def takes_real_dice(self, state: S) -> bool:
        return True

    def held(self, state: S) -> Places | None:
        """Dice that are picked by an event of their own, in a mode where a tap does that."""
        return None

    # What is said

    def asking(self, beat: Beat, state: S, question: Question) -> str:
        operator = question.working.operator if isinstance(question.working, Operation) else None
        return tr(_ASKING.get(operator, tr_later("What does it make?")))

    def prompt(self, beat: Beat, state: S) -> str:
        return tr("Ready to roll")

    def result(self, state: S, winners: tuple[int, ...]) -> str:
        if len(state.players) == 1:
            return tr("Well played, {player}!", player=named(state, [0]))
        if not winners or len(winners) == len(still_playing(state.players)) > 3:
            return tr("Well played, everyone!")
        if len(winners) > 1:
            return tr("{players} share the win!", players=named(state, winners))
        return tr("The match goes to {player}!", player=named(state, winners))

    def under_cover(self, state: S) -> list[str]:
        """What the covered dice show, for the teacher alone."""
        return []

    def status(self, beat: Beat, state: S, remark: str = "") -> str:
        """Where the match has got to, for the corner of the screen."""
        return ""

    def move_label(self, progress: Progress, state: S) -> str:
        """For the button that makes `next_event`."""
        return tr("Roll")

    def answer_label(self, beat: Beat, state: S) -> str:
        return tr("Show the answer")

    def undecided_label(self) -> str:
        """For the button that starts to offer moves, other than keeps."""
        return tr("Suggest a move")

    def offer_label(self, state: S, move: Event) -> str:
        """For the button that makes a move which is on offer, other than a keep."""
        return tr("Choose this")

    def onward_label(self, beat: Beat, following: Beat) -> str:
        """For the button that only shows the following beat."""
        return tr("See the result") if isinstance(following.step, Over) else tr("Next")

    def sentences(self, rules: Rules) -> list[str]:
        """The rules in pupils' words."""
        return [rolling(rules), *scoring(replace(rules, keep="all"))]

    def steps_for_pairs(self, rules: Rules) -> list[str]:
        """The rules for two pupils with real dice, and no screen to help them."""
        return self.sentences(rules)

    def timed_sentences(self, rules: Rules, minutes: int) -> list[str]:
        """What the clock adds to the rules."""
        if mode_of(rules).endless:
            return [tr_count("We play for {count} minute.", "We play for {count} minutes.", minutes)]
        return [
            tr_count(
                "When about {count} minute is up, we stop at the end of a round.",
                "When about {count} minutes are up, we stop at the end of a round.",
                minutes,
            )
        ]

    def last_call(self) -> str:
        return tr("Last round")

    def rounds_in_time(self, rounds: int, minutes: int) -> str:
        return tr_count(
            "About {count} round in {minutes} min",
            "About {count} rounds in {minutes} min",
            rounds,
            minutes=minutes,
        )

    def reminders(self, game: Game, state: S) -> list[str]:
        """The heart of the rules for the top of the screen, most telling first, to show as many as fit."""
        return list(scoring_reminders(state.rules))

    def examples(self, rules: Rules) -> list[Turn]:
        return [Turn(replace(rules, keep="all")).played_out(Random(seed)) for seed in range(EXAMPLES)]

    def example_turn(self, rules: Rules, avoid: frozenset[int]) -> Turn:
        return max(
            self.examples(rules), key=lambda turn: (turn.score not in avoid, turn.score > 0, _variety(turn))
        )

    def worked_example(self, rules: Rules, secrets: Secrets) -> Example:
        return example_of(self.example_turn(rules, secrets.answers))

    # Chances

    def score_to_beat(self, beat: Beat, state: S, settings: Settings) -> int | None:
        """For hints and live chances."""
        return None

    def computers_aim(self, state: S) -> int | None:
        """The score to play for, where only beating it counts; otherwise the best average is the aim."""
        return None

    def chance_notes(self, beat: Beat, state: S, ask: Ask) -> ChanceNotes | None:
        return None

    def odds_now(self, state: S) -> Rules:
        """For the odds screen. Raises RulesError where the dice that are out have no odds."""
        return odds_rules(state.rules)

    def odds_model(self, rules: Rules) -> "OddsModel":
        """For rules that `odds_now` gave."""
        from classroom_dice.lesson.odds.model import OddsModel  # The first frame does without the solver.

        return OddsModel(rules)

    def charts_pairs(self, game: Game, state: S) -> bool:
        """Whether what pairs get with real dice belongs on the odds screen."""
        try:
            self.odds_now(state)
        except RulesError:
            return False
        return not self.picks_dice(game)

    def odds_question(self) -> str:
        return tr("Which score comes up most?")

    def tries(self, rules: Rules, count: int) -> str:
        """What the odds count."""
        return tr_count("{count} turn", "{count} turns", count)

    def range_words(self, low: str, high: str) -> str:
        return tr("Scores {low} to {high}", low=low, high=high)

    def fair_rolls(self, progress: Progress) -> list[tuple[Rules, Rolled]]:
        """Those that the class has seen, each with the rules that were in force."""
        log, rules, rolls = progress.log, progress.log.rules, []
        for event in log.events[: log.cursor]:
            rules = self.rules_after(rules, event)
            if isinstance(event, Rolled):
                rolls.append((rules, event))
        asking = progress.revealed < len(log.outcomes) and progress.position.phase is Phase.ASK
        return rolls[:-1] if asking else rolls

    def rules_after(self, rules: Rules, event: Event) -> Rules:
        return rules

    def played_scores(self, progress: Progress, rules: Rules) -> list[int]:
        """The class's scores in this match under the rules, which are as `odds_rules` gives them."""
        return [
            Turn.of_faces(in_force, roll.faces).score
            for in_force, roll in self.fair_rolls(progress)
            if len(roll.faces) == in_force.dice and odds_rules(in_force) == rules
        ]


def check_and_swap() -> str:
    """The last step for pairs, in a game that nobody wins."""
    return tr("Your partner checks. Then swap.")


def _variety(turn: Turn) -> tuple[int, ...]:
    kept = [die for roll in turn.kept for die in roll]
    special = {die.face for die in kept} & {*turn.rules.zero_faces, *turn.rules.must_keep}
    return len({die.colour for die in kept}), bool(special), -abs(len(turn.rolls) - 3), len(set(kept))
