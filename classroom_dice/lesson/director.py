"""Turns the teacher's presses into beats and moves."""

from classroom_dice.engine.dice import Dice
from classroom_dice.engine.errors import IllegalMove
from classroom_dice.engine.events import Event, Held, Kept
from classroom_dice.engine.log import Log
from classroom_dice.engine.roller import Roller
from classroom_dice.engine.steps import Choose, Over
from classroom_dice.lesson import picking
from classroom_dice.lesson.beats import Beat, beats_from
from classroom_dice.lesson.picking import Places
from classroom_dice.lesson.progress import Phase, Position, Progress
from classroom_dice.lesson.settings import Settings


class Director:
    beat: Beat

    def __init__(self, progress: Progress, settings: Settings) -> None:
        self.progress = progress
        self.settings = settings
        self._picked: Places = ()
        self._go(progress.position)

    @property
    def log(self) -> Log:
        return self.progress.log

    @property
    def over(self) -> bool:
        return isinstance(self.beat.step, Over)

    @property
    def following(self) -> Beat | None:
        """The beat after this one, unless a move has to be made first."""
        later = beats_from(self.log, self.beat.position.moment, self.settings)
        return next((beat for beat in later if beat.position > self.beat.position), None)

    @property
    def pickable(self) -> Dice:
        """The dice that a tap can pick or hold."""
        state = self.beat.state
        if isinstance(state, Roller):
            return state.showing
        return state.turn.showing if isinstance(self.beat.step, Choose) else ()

    @property
    def picked(self) -> Places:
        if isinstance(self.beat.state, Roller):
            return self.beat.state.held
        if isinstance(step := self.beat.step, Choose):
            return self._picked or picking.only_keep(self.beat.turn, step) or ()
        return ()

    @property
    def hidden(self) -> frozenset[int]:
        """The answers that must not show anywhere just now."""
        return frozenset([self.beat.turn.score] if self.beat.asking else [])

    def use(self, settings: Settings) -> None:
        self.settings = settings
        self._go(self.beat.position)

    def next(self) -> None:
        if following := self.following:
            self._go(following.position)
        elif not isinstance(step := self.beat.step, Choose):
            self.play(self.log.next_event())
        elif self.picked:
            self.play(Kept(step.player, self.picked))
        else:
            suggested = self.log.undone if isinstance(self.log.undone, Kept) else self.log.next_event()
            assert isinstance(suggested, Kept)
            self._picked = suggested.positions

    def back(self) -> None:
        here = self.beat.position
        beats = beats_from(self.log, min(self.log.older_moments, here.moment), self.settings)
        if self._picked:
            self._picked = ()
        elif earlier := [beat.position for beat in beats if beat.position < here]:
            self._go(earlier[-1])
        else:
            self.log.undo()
            self._go(min(Position(len(self.log.moments), Phase.SHOW), self._unseen()))

    def redo(self) -> None:
        if following := self.following:
            self._go(following.position)
        elif self.log.undone is None:
            raise IllegalMove("There is nothing to redo.")
        else:
            self.play(self.log.undone)

    def play(self, event: Event) -> None:
        """Make a move, and show whatever it brings about from the start."""
        first_new = len(self.log.moments)
        self.log.play(event)
        self._picked = ()
        self._go(Position(first_new))

    def correct(self, event: Event) -> None:
        """Change the match without cutting short what the class is looking at."""
        turn, moments, here = self.log.state.turn, len(self.log.moments), self.beat.position
        self.log.play(event)
        if here.moment == moments and (self.log.state.turn != turn or len(self.log.moments) > moments):
            here, self._picked = Position(moments), ()
        self._go(here)

    def pick(self, places: Places) -> None:
        if isinstance(self.beat.state, Roller):
            self.correct(Held(places))
        else:
            self._picked = places

    def tap(self, *places: int) -> None:
        picked, step = self.picked, self.beat.step
        for place in places:
            if isinstance(step, Choose):
                picked = picking.after_tap(self.beat.turn, step, picked, place)
            else:
                picked = picking.toggled(picked, place)
        self.pick(picked)

    def _unseen(self) -> Position:
        """Undoing a correction that was made during a question must not skip to its answer."""
        here = self.beat.position
        return here if here.moment < len(self.log.moments) else Position(here.moment, Phase.SHOW)

    def _go(self, position: Position) -> None:
        position = min(position, Position(len(self.log.moments), Phase.SHOW))
        beats = beats_from(self.log, position.moment, self.settings)
        self.beat = next(beat for beat in beats if beat.position >= position)
        self.progress.position = self.beat.position
