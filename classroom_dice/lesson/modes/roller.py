"""What the roller shows and says."""

from classroom_dice.engine.core.events import Event
from classroom_dice.engine.modes.roller import Changed, Roller
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.lesson.beats.beat import Beat
from classroom_dice.lesson.beats.dice_row import Places, RowDie, Status, Tally, tally_of
from classroom_dice.lesson.beats.progress import Progress
from classroom_dice.lesson.game import Game
from classroom_dice.lesson.modes.mode import LessonMode, check_and_swap
from classroom_dice.lesson.wording.colours import note_under
from classroom_dice.messages import tr


class RollerLesson(LessonMode[Roller]):
    dice_stay_out = True

    def dice_row(self, beat: Beat, state: Roller, picked: Places) -> list[RowDie]:
        if not state.showing:
            return [RowDie(place, None) for place in range(state.rules.dice)]
        return [
            RowDie(place, face, colour, Status.PICKED, tr("Held"), place)
            if place in state.held
            else RowDie(place, face, colour, Status.LOOSE, note_under(state.rules, face, colour), place)
            for place, (face, colour) in enumerate(state.showing)
        ]

    def about_to_roll(self, state: Roller) -> list[int]:
        return [place for place in range(state.rules.dice) if place not in state.held]

    def tally(self, beat: Beat) -> Tally | None:
        return tally_of(beat.turn.working) if beat.turn.keeps else None

    def held(self, state: Roller) -> Places | None:
        return state.held

    def prompt(self, beat: Beat, state: Roller) -> str:
        return tr("Tap a die to hold it, or roll again") if state.showing else tr("Ready to roll")

    def move_label(self, progress: Progress, state: Roller) -> str:
        return tr("Roll the rest") if state.held else tr("Roll")

    def sentences(self, rules: Rules) -> list[str]:
        first, *others = super().sentences(rules)
        return [first, tr("Tap a die to hold it. Tap again to free it."), *others]

    def steps_for_pairs(self, rules: Rules) -> list[str]:
        return [*super().sentences(rules), check_and_swap()]

    def reminders(self, game: Game, state: Roller) -> list[str]:
        return [tr("Tap a die to hold it."), *super().reminders(game, state)]

    def rules_after(self, rules: Rules, event: Event) -> Rules:
        return event.made_to(rules) if isinstance(event, Changed) else rules


MODE = RollerLesson()
