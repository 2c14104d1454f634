"""The choice that the beat on show asks for: what is picked or on offer, before the move is made."""

from collections.abc import Iterable

from classroom_dice.engine.core.dice import Dice, positions_of
from classroom_dice.engine.core.events import Event, Kept
from classroom_dice.engine.core.steps import Choose
from classroom_dice.engine.errors import IllegalMove
from classroom_dice.engine.matches.log import Log
from classroom_dice.lesson.beats.beat import Beat
from classroom_dice.lesson.beats.dice_row import Places, toggled
from classroom_dice.lesson.beats.progress import Progress
from classroom_dice.lesson.flow.offering import Offering
from classroom_dice.lesson.modes import lesson_of
from classroom_dice.lesson.turns import words_for
from classroom_dice.lesson.turns.keeping import TurnWords
from classroom_dice.messages import tr


class Choosing:
    """It never changes the match or the beat. `LessonFlow` builds on it, and makes the move."""

    beat: Beat
    computer_keep: Places | None  # for this beat, given by whoever can wait for the solver

    def __init__(self, progress: Progress) -> None:
        self.progress = progress
        self.mode = lesson_of(progress.log.rules)
        self._picked: Places | None = None
        self.offering: Offering | None = None

    @property
    def log(self) -> Log:
        return self.progress.log

    @property
    def computers_turn(self) -> bool:
        seat = self.progress.computer
        return seat is not None and self.whose_turn == seat.player

    @property
    def whose_turn(self) -> int | None:
        return self.log.mode.whose_turn(self.beat.state)

    @property
    def turn_words(self) -> TurnWords:
        return words_for(self.beat.state.rules)

    @property
    def keeping(self) -> bool:
        """Whether the next move is to keep some of the dice that are showing."""
        return isinstance(self.beat.step, Choose) and bool(self.beat.turn.showing)

    @property
    def choosing(self) -> bool:
        """Whether there is a real choice of dice to make now."""
        return self.keeping and self._must_decide

    @property
    def _must_decide(self) -> bool:
        step = self.beat.step
        return isinstance(step, Choose) and (len(step.moves) > 1 or self.turn_words.hides_the_only_keep)

    @property
    def pickable(self) -> Dice:
        """The dice that a tap can pick or hold."""
        live = self.beat.outcome is None or self._held is not None
        return self.log.mode.showing(self.beat.state) if live and self.mode.picks_by_face else ()

    @property
    def _held(self) -> Places | None:
        return self.mode.held(self.beat.state)

    @property
    def keep(self) -> Places | None:
        """The keep that the next press confirms. Keeping no dice can be one, so None stands for undecided."""
        if not (self.keeping and isinstance(step := self.beat.step, Choose)):
            return None
        only = None if self._must_decide else positions_of(self.beat.turn.showing, step.moves[0])
        offered = (
            self.offering.move.positions if self.offering and isinstance(self.offering.move, Kept) else None
        )
        return next(
            (keep for keep in (self.computer_keep, offered, self._picked, only) if keep is not None), None
        )

    @property
    def picked(self) -> Places:
        return self._held or self.keep or ()

    @property
    def undecided(self) -> bool:
        """Whether the class has a real choice to make, and has picked nothing yet."""
        real = self._must_decide and not self.computers_turn
        return real and self.keep is None and self.offering is None

    def offer(self, best_first: Iterable[Event] = ()) -> None:
        """The legal moves, one at a time. One that was just undone comes first, so that nothing is lost."""
        choice = self.beat.step
        assert isinstance(choice, Choose)
        moves = [*best_first] or [*self.log.mode.moves(self.log.state, choice)]
        if (undone := self.log.undone) and type(undone) is type(moves[0]):
            moves.insert(0, undone)
        self.offering = Offering(tuple(dict.fromkeys(moves)))

    def offer_another(self) -> bool:
        """False if there was nothing on offer."""
        if self.offering is None:
            return False
        self.offering = self.offering.following
        return True

    def pick(self, places: Places) -> None:
        if self.computers_turn:
            raise IllegalMove(tr("The computer chooses for itself."))
        self.offering = None
        self._picked = places if places or self.turn_words.may_keep_none else None

    def _after_taps(self, places: Places) -> Places:
        picked, step = self.picked, self.beat.step
        for place in places:
            if isinstance(step, Choose):
                picked = self.turn_words.after_tap(self.beat.turn, step, picked, place)
            else:
                picked = toggled(picked, place)
        return picked
