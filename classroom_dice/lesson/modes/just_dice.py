"""What Just dice shows and says. It asks nothing, so there is only ever the live beat."""

from collections.abc import Iterator
from random import Random

from classroom_dice import notation
from classroom_dice.engine.core.events import Rolled
from classroom_dice.engine.errors import RulesError
from classroom_dice.engine.matches.outcomes import Outcome
from classroom_dice.engine.modes.just_dice import JustDice, Thrown
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.lesson.beats.beat import Beat
from classroom_dice.lesson.beats.dice_row import Places, RowDie
from classroom_dice.lesson.beats.example import Example, Line, Secrets
from classroom_dice.lesson.beats.progress import Progress
from classroom_dice.lesson.game import Game
from classroom_dice.lesson.modes.mode import LessonMode, check_and_swap
from classroom_dice.lesson.settings import Settings
from classroom_dice.lesson.turns.sentences import rolling
from classroom_dice.lesson.wording.phrases import either, own
from classroom_dice.messages import number, tr, tr_count


class JustDiceLesson(LessonMode[JustDice]):
    dice_stay_out = True
    has_sum = False
    picks_by_face = False  # Typing faces would find out what a covered die shows.

    def beats(self, index: int, outcome: Outcome, now: JustDice, settings: Settings) -> Iterator[Beat]:
        return iter(())

    def dice_row(self, beat: Beat, state: JustDice, picked: Places) -> list[RowDie]:
        return [RowDie(die.identity, None if die.covered else die.face) for die in state.dice]

    def about_to_roll(self, state: JustDice) -> list[int]:
        return [die.identity for die in state.free]

    def takes_real_dice(self, state: JustDice) -> bool:
        return not any(map(state.words_on, state.free))

    def prompt(self, beat: Beat, state: JustDice) -> str:
        return ""

    def under_cover(self, state: JustDice) -> list[str]:
        faces = {
            place: state.reading(die, die.face)
            for place, die in enumerate(state.dice, 1)
            if die.covered and die.face is not None
        }
        return [
            tr(
                "Die {place}: {face}",
                place=place,
                face=own(notation.face(face)) if isinstance(face, str) else number(face),
            )
            for place, face in faces.items()
        ]

    def move_label(self, progress: Progress, state: JustDice) -> str:
        return tr("Roll the rest") if state.held else tr("Roll")

    def sentences(self, rules: Rules) -> list[str]:
        return [
            _rolling_words(rules) if rules.words else rolling(rules),
            tr("Tap a die to hold it. Tap again to free it."),
            tr("Drag a die to move it."),
            tr("Cover a die to hide it. It still rolls."),
            tr("Any die can be changed for a coin or for signs."),
        ]

    def steps_for_pairs(self, rules: Rules) -> list[str]:
        return [self.sentences(rules)[0], tr("Say what you rolled."), check_and_swap()]

    def worked_example(self, rules: Rules, secrets: Secrets) -> Example:
        faces = Random(0).choices(rules.die, k=rules.dice)
        dice = (RowDie(at, face, faces=rules.die, words=rules.words) for at, face in enumerate(faces))
        return Example((Line(tuple(dice)),))

    def reminders(self, game: Game, state: JustDice) -> list[str]:
        return [tr("Tap a die to hold it."), tr("Drag a die to move it.")]

    def odds_now(self, state: JustDice) -> Rules:
        if not state.has_odds:
            raise RulesError(tr("Odds need dice that are alike, with numbers."))
        return super().odds_now(state)

    def odds_question(self) -> str:
        return tr("Which total comes up most?")

    def tries(self, rules: Rules, count: int) -> str:
        return tr_count("{count} roll", "{count} rolls", count)

    def fair_rolls(self, progress: Progress) -> list[tuple[Rules, Rolled]]:
        """A roll that is still partly covered is left out, or the chart would give it away."""
        now = progress.log.state
        assert isinstance(now, JustDice)
        hidden = {die.roll for die in now.dice if die.covered}
        throws = (each for each in progress.log.outcomes if isinstance(each, Thrown))
        return [
            (table.rules, rolled) for table, rolled in throws if table.has_odds and table.round not in hidden
        ]


def _rolling_words(rules: Rules) -> str:
    faces = either(own(notation.face(word)) for word in dict.fromkeys(rules.words))
    return tr_count(
        "Roll {count} die for {faces}.", "Roll {count} dice for {faces}.", rules.dice, faces=faces
    )


MODE = JustDiceLesson()
