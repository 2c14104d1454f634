"""Turns the teacher's presses into beats and moves."""

from classroom_dice.engine.core.dice import Dice
from classroom_dice.engine.core.events import Event, Held, Kept, Rolled
from classroom_dice.engine.core.steps import Choose, Over, Roll
from classroom_dice.engine.errors import IllegalMove
from classroom_dice.engine.matches.log import Log
from classroom_dice.engine.modes.in_turns import TurnMatch
from classroom_dice.engine.modes.quick_fire import QuickFire
from classroom_dice.engine.modes.roller import Roller
from classroom_dice.engine.modes.skunk import Skunk
from classroom_dice.lesson.beats import computer, picking
from classroom_dice.lesson.beats.beats import Beat, beats_from
from classroom_dice.lesson.beats.picking import Places
from classroom_dice.lesson.beats.progress import Phase, Position, Progress
from classroom_dice.lesson.flow.explaining import Explaining
from classroom_dice.lesson.flow.roll_entry import RollEntry
from classroom_dice.lesson.questions import practice
from classroom_dice.lesson.questions.questions import Kind
from classroom_dice.lesson.questions.replies import reply_to
from classroom_dice.lesson.settings import Settings


class LessonFlow:
    beat: Beat
    # These last for one beat.
    explaining: Explaining
    entry: RollEntry
    typed: str  # the class's answer so far
    verdict: bool | None  # on the answer that was just checked
    computer_keep: Places | None  # given by whoever can wait for the solver

    def __init__(self, progress: Progress, settings: Settings) -> None:
        self.progress = progress
        self.settings = settings
        self._picked: Places | None = None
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
        later = beats_from(self.log, self.beat.position.outcome, self.settings)
        return next((beat for beat in later if beat.position > self.beat.position), None)

    @property
    def computers_turn(self) -> bool:
        seat, table = self.progress.computer, self.beat.state
        return bool(seat and isinstance(table, TurnMatch) and table.queue[:1] == (seat.player,))

    @property
    def choosing(self) -> bool:
        """Whether there is a real choice to make now."""
        return isinstance(step := self.beat.step, Choose) and len(step.moves) > 1

    @property
    def pickable(self) -> Dice:
        """The dice that a tap can pick or hold."""
        state = self.beat.state
        if isinstance(state, Roller):
            return state.showing
        return state.turn.showing if isinstance(state.step, Choose) and self.beat.outcome is None else ()

    @property
    def keep(self) -> Places | None:
        """The keep that the next press confirms. Keeping no dice can be one, so None stands for undecided."""
        if not isinstance(step := self.beat.step, Choose):
            return None
        keeps = (self.computer_keep, self._picked, picking.only_keep(self.beat.turn, step))
        return next((keep for keep in keeps if keep is not None), None)

    @property
    def picked(self) -> Places:
        return self.beat.state.held if isinstance(self.beat.state, Roller) else self.keep or ()

    @property
    def hidden(self) -> frozenset[int]:
        """The answers that must not show anywhere just now."""
        question = self.beat.question if self.beat.asking else None
        return (
            frozenset(int(each) for each in question.answers if each.isdigit()) if question else frozenset()
        )

    @property
    def roll(self) -> Roll | None:
        """The roll that real dice could stand in for."""
        step = None if self.computers_turn else self.beat.step
        return (
            step
            if isinstance(step, Roll) and step.number and not practice.is_picked(self.progress.game)
            else None
        )

    @property
    def way(self) -> int | None:
        """Which method is on show. Real dice that are being entered take its place."""
        return None if self.entry.faces else self.explaining.way

    def answer(self, typed: str) -> None:
        """A right answer shows itself; a wrong one leaves the question up."""
        question = self.beat.question
        if question and self.beat.asking:
            self.progress.replies.append(
                reply := reply_to(question, self.beat.position.outcome, self.beat.turn, typed)
            )
            if reply.right and self.following:
                self._go(self.following.position)
            self.typed, self.verdict = "", reply.right

    def use(self, settings: Settings) -> None:
        if settings != self.settings:
            self.settings = settings
            self._go(self.beat.position)

    def next(self) -> None:
        if self.typed:
            self.answer(str(int(self.typed)))
        elif following := self.following:
            self._show(following)
        elif self.entry.faces and self.roll:
            self._use_entry(self.roll)
        elif not isinstance(step := self.beat.step, Choose):
            self.play(self._chance())
        elif self.keep is not None:
            self.play(Kept(step.player, self.keep))
        elif not self.computers_turn:
            suggested = self.log.undone if isinstance(self.log.undone, Kept) else self.log.next_event()
            assert isinstance(suggested, Kept)
            self._picked = suggested.positions

    def _show(self, following: Beat) -> None:
        if self.beat.asking and self.beat.question:
            self.progress.replies.append(
                reply_to(self.beat.question, self.beat.position.outcome, self.beat.turn)
            )
        self._go(following.position)

    def _chance(self) -> Event:
        game, state = self.progress.game, self.log.state
        if isinstance(state, Skunk) and (sitting := computer.sitting(self.progress.computer, state)):
            return sitting
        if isinstance(state, QuickFire) and practice.is_picked(game):
            return practice.next_sum(game, state, self.log.seed)
        return self.log.next_event()

    def _use_entry(self, roll: Roll) -> None:
        if missing := roll.number - len(self.entry.faces):
            if not self.entry.end_face():
                raise IllegalMove(f"Enter {missing} more, or press Undo to roll here.")
        else:
            self.play(Rolled(tuple(self.entry.faces), by_hand=True))

    def clear_typing(self) -> None:
        self.typed, self.entry = "", RollEntry()

    def erase(self) -> None:
        self.typed = self.typed[:-1]
        self.entry.erase()

    def back(self) -> None:
        here = self.beat.position
        beats = beats_from(self.log, min(self.log.older_outcomes, here.outcome), self.settings)
        corrected = here.outcome < self.log.older_outcomes  # since this beat's moment, which comes off first
        if self.typed or self.entry.faces:
            self.erase()
        elif self._picked is not None:
            self._picked = None
        elif not corrected and (earlier := [beat.position for beat in beats if beat.position < here]):
            self._go(earlier[-1])
        else:
            self.log.undo()
            self._go(min(Position(len(self.log.outcomes), Phase.SHOW), self._unseen()))

    def redo(self) -> None:
        if following := self.following:
            self._show(following)
        elif self.log.undone is None:
            raise IllegalMove("There is nothing to redo.")
        else:
            self.play(self.log.undone)

    def play(self, event: Event) -> None:
        """Make a move, and show whatever it brings about from the start."""
        first_new = len(self.log.outcomes)
        self.log.play(event)
        self._picked = None
        self._go(Position(first_new))

    def correct(self, event: Event) -> None:
        """Change the match without cutting short what the class is looking at."""
        turn, outcomes, here = self.log.state.turn, len(self.log.outcomes), self.beat.position
        self.log.play(event)
        before, way = here, self.explaining.way
        if here.outcome == outcomes and (self.log.state.turn != turn or len(self.log.outcomes) > outcomes):
            here, self._picked = Position(outcomes), None
        self._go(here)
        if self.beat.position == before and self.explaining.allowed:
            self.explaining.way = way

    def pick(self, places: Places) -> None:
        if isinstance(self.beat.state, Roller):
            self.correct(Held(places))
        elif self.computers_turn:
            raise IllegalMove("The computer chooses for itself.")
        else:
            self._picked = places if places or self.beat.turn.rules.crew else None

    def tap(self, *places: int) -> None:
        picked, step = self.picked, self.beat.step
        if self.beat.question and self.beat.question.kind is Kind.KEEP and self.beat.asking:
            self.answer(str(self.pickable[places[0]].face))
            return
        for place in places:
            if isinstance(step, Choose):
                picked = picking.after_tap(self.beat.turn, step, picked, place)
            else:
                picked = picking.toggled(picked, place)
        self.pick(picked)

    def _unseen(self) -> Position:
        """Undoing a correction that was made during a question must not skip to its answer."""
        here = self.beat.position
        return here if here.outcome < len(self.log.outcomes) else Position(here.outcome, Phase.SHOW)

    def _go(self, position: Position) -> None:
        position = min(position, Position(len(self.log.outcomes), Phase.SHOW))
        beats = beats_from(self.log, position.outcome, self.settings)
        self.beat = next(beat for beat in beats if beat.position >= position)
        self.progress.position = self.beat.position
        self.explaining, self.entry = Explaining(self.beat, self.settings), RollEntry()
        self.typed, self.verdict, self.computer_keep = "", None, None
