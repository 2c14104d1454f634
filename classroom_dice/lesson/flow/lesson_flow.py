"""Turns the teacher's presses into beats and moves."""

from collections.abc import Callable

from classroom_dice.engine.core.events import Event, Finished, Rolled
from classroom_dice.engine.core.slow import Ask
from classroom_dice.engine.core.steps import Choose, Over, Roll
from classroom_dice.engine.errors import IllegalMove
from classroom_dice.lesson.beats.beat import Beat
from classroom_dice.lesson.beats.dice_row import Places
from classroom_dice.lesson.beats.progress import Position, Progress
from classroom_dice.lesson.flow.choosing import Choosing
from classroom_dice.lesson.flow.explaining import Explaining
from classroom_dice.lesson.flow.flash import Flash
from classroom_dice.lesson.flow.pace import is_passed_over
from classroom_dice.lesson.flow.replying import Replying
from classroom_dice.lesson.flow.roll_entry import RollEntry
from classroom_dice.lesson.flow.timeline import Timeline
from classroom_dice.lesson.modes.mode import ChanceNotes
from classroom_dice.lesson.questions.facts import Answer, numbers_in, unsolved
from classroom_dice.lesson.questions.questions import Kind
from classroom_dice.lesson.questions.replies import Reply, typed_answer
from classroom_dice.lesson.settings import Settings
from classroom_dice.messages import tr, tr_count


class LessonFlow(Choosing):
    """Leads one match: it knows the beat on show, and what each press does from there."""

    # These last for one beat.
    explaining: Explaining
    entry: RollEntry
    flash: Flash
    typed: str  # the class's answer so far
    verdict: bool | None  # on the answer that was just checked
    _taken_back: list[Reply]  # marks and wrong answers, for redo

    def __init__(self, progress: Progress, settings: Settings) -> None:
        super().__init__(progress)
        self.settings = settings
        self.replying = Replying(progress.replies)
        self.pad_is_out = False  # for real dice, which get their pause at any pace
        self._go(progress.position)

    @property
    def _timeline(self) -> Timeline:
        return Timeline(self.progress, self.settings)

    @property
    def over(self) -> bool:
        return isinstance(self.beat.step, Over)

    @property
    def following(self) -> Beat | None:
        """The beat after this one, unless a move has to be made first."""
        return self._timeline.after(self.beat.position)

    @property
    def time_is_up(self) -> bool:
        """Whether the next move is to finish, since the last round has been played."""
        last = self.progress.last_round
        return last is not None and self.log.state.round > last and self.may_finish

    @property
    def finishes_next(self) -> bool:
        following = self.following
        return self.time_is_up and not self.beat.asking and (following is None or following.outcome is None)

    def is_passed_over(self, beat: Beat) -> bool:
        return not (self.pad_is_out or self.time_is_up) and is_passed_over(beat, self.progress, self.settings)

    @property
    def score_to_beat(self) -> int | None:
        return self.mode.score_to_beat(self.beat, self.beat.state, self.settings)

    def chance_notes(self, ask: Ask) -> ChanceNotes | None:
        return None if self.over else self.mode.chance_notes(self.beat, self.beat.state, ask)

    @property
    def may_be_negative(self) -> bool:
        """Whether a number that is typed now could need a minus sign. It goes by what the class can see."""
        question = self.beat.question if self.beat.asking else None
        if question and question.topic:
            return "-" in question.signs
        return min(self.beat.state.rules.die) < 0 or bool(question and "−" in unsolved(question.fact))

    @property
    def may_have_remainder(self) -> bool:
        return self.beat.asking and self.beat.question is not None and "r" in self.beat.question.signs

    @property
    def may_finish(self) -> bool:
        return not (self.log.mode.endless or isinstance(self.log.state.step, Over))

    @property
    def hidden(self) -> frozenset[int]:
        """The answers that must not show anywhere just now."""
        question = self.beat.question if self.beat.asking else None
        answers = (*(question.answers if question else ()), *self.beat.also_hidden)
        return frozenset(number for each in answers for number in numbers_in(each))

    @property
    def wrong_answers(self) -> list[Answer]:
        return self._timeline.wrong_answers(self.beat)

    @property
    def roll(self) -> Roll | None:
        """The roll that real dice could stand in for."""
        step = None if self.computers_turn or self.time_is_up else self.beat.step
        if not self.mode.takes_real_dice(self.beat.state):
            return None
        return (
            step
            if isinstance(step, Roll) and step.number and not self.mode.picks_dice(self.progress.game)
            else None
        )

    @property
    def way(self) -> int | None:
        """Which method is on show. Real dice that are being entered take its place."""
        return None if self.entry.faces else self.explaining.way

    def answer(self, typed: Answer) -> None:
        """A right answer shows itself; a wrong one leaves the question up."""
        if self.beat.question and self.beat.asking:
            if (right := self.replying.answer(self.beat, typed)) and self.following:
                self._go(self.following.position)
            self.typed, self.verdict, self._taken_back = "", right, []

    @property
    def may_mark(self) -> bool:
        question = self.beat.question
        return question is not None and question.fact.can_be_practised and not self.entry.faces

    @property
    def tricky(self) -> bool:
        """Whether the sum on the screen has been marked, or has had a wrong answer."""
        return self.may_mark and self.replying.is_tricky(self.beat)

    def mark(self) -> None:
        """Or clear the mark. Nothing else on the screen moves on, so no answer is shown."""
        if not self.may_mark:
            raise IllegalMove(tr("There is no sum to mark just now."))
        self.replying.toggle(self.beat)
        self._taken_back = []

    def use(self, settings: Settings) -> None:
        if settings != self.settings:
            self.settings = settings
            self._go(self.beat.position)

    def show_new_names(self) -> None:
        self.beat = self._timeline.at(self.beat.position)

    def reword(self) -> None:
        """The same beat in another language, with the same method on show and whatever has been typed."""
        self.progress.reword()
        self.show_new_names()
        way, self.explaining = self.explaining.way, Explaining(self.beat, self.settings)
        self.explaining.way = way

    def next(self, between: Callable[[], object] = lambda: None) -> None:
        """One press. If that goes straight on to a roll, `between` is called just before it."""
        before = self.beat
        self._step()
        if before.outcome or isinstance(before.step, Choose):
            self._roll_on(self.log.next_event, between)

    def _step(self) -> None:
        if self.typed:
            self.answer(typed_answer(self.typed))
        elif self.way is not None and self.explaining.unfinished:
            self.explaining.turn()
        elif self.finishes_next:
            self.play(Finished())
        elif following := self.following:
            self._show(following)
        elif self.entry.started and self.roll:
            self._use_entry(self.roll)
        elif (keep := self.keep) is not None:
            self._picked = None  # If it is refused, the next press must still lead somewhere.
            self.play(self.log.mode.keeping(self.log.state, keep))
        elif self.offering:
            self.play(self.offering.move)
        elif self.undecided:
            self.offer()
        elif not self.keeping:  # Otherwise the computer is still thinking.
            self.play(self.mode.next_event(self.progress, self.log.state))

    def stop_at_the_roll(self) -> None:
        """For real dice: if the next press would go straight on and roll, go only as far as that roll."""
        if not self.beat.asking and (following := self.following) and self.is_passed_over(following):
            self._go(following.position)

    def _roll_on(self, roll: Callable[[], Event], between: Callable[[], object]) -> None:
        if self.is_passed_over(self.beat):
            between()
            self.play(roll())

    @property
    def _answer_just_passed(self) -> Beat | None:
        here = self.beat.position
        passed = self._timeline.before(here, max(0, here.outcome - 1))[-1:] if self.beat.outcome else []
        return next((beat for beat in passed if beat.aside and Explaining(beat, self.settings).allowed), None)

    @property
    def how_label(self) -> str:
        """For the button that shows a method; empty where there is none to turn to."""
        return tr("Show how") if self.beat.asking and self._answer_just_passed else self.explaining.label

    def show_how(self) -> None:
        if self.beat.asking and (answer := self._answer_just_passed):
            self._go(answer.position)
        else:
            self.explaining.turn()

    def _show(self, following: Beat) -> None:
        if self.beat.asking and self.beat.question:
            self.replying.answer(self.beat)
        self._go(following.position)

    def _use_entry(self, roll: Roll) -> None:
        if missing := roll.number - len(self.entry.faces):
            if not self.entry.end_face():
                raise IllegalMove(
                    tr_count(
                        "Enter {count} more, or press Undo to roll here.",
                        "Enter {count} more, or press Undo to roll here.",
                        missing,
                    )
                )
        else:
            self.play(Rolled(tuple(self.entry.faces), by_hand=True))

    def clear_typing(self) -> None:
        self.typed, self.entry = "", RollEntry()

    def erase(self) -> None:
        self.typed = self.typed[:-1]
        self.entry.erase()

    def back(self) -> None:
        if self.typed or self.entry.started:
            self.erase()
        elif self._picked is not None or self.offering:
            self._picked = self.offering = None
        elif reply := self.replying.take_back(self.beat):
            self._taken_back.append(reply)
            self.verdict = None
        elif not self.explaining.turn_back():
            self._step_back()

    def _step_back(self) -> None:
        here, log = self.beat.position, self.log
        # A correction that was made while this beat was on show is taken back before the beat is.
        corrected = here.outcome < log.older_outcomes
        beats = () if corrected else self._timeline.before(here, log.older_outcomes)
        if earlier := [beat.position for beat in beats if not beat.aside]:
            self._go(earlier[-1])
            return
        log.undo()
        self._go(self._timeline.first_unseen(here if corrected else self._timeline.end))
        rolled_on = (
            isinstance(log.undone, Rolled) and not log.undone.by_hand and self.is_passed_over(self.beat)
        )
        if rolled_on or (self.time_is_up and self.beat.outcome is None and not self.beat.question):
            self._step_back()

    def redo(self, between: Callable[[], object] = lambda: None) -> None:
        if self._taken_back:
            self.replying.add(self._taken_back.pop())
            return
        if following := self.following:
            self._show(following)
        elif self.log.undone is None:
            raise IllegalMove(tr("There is nothing to redo."))
        else:
            self.play(self.log.undone)
        if isinstance(undone := self.log.undone, Rolled) and not undone.by_hand:
            self._roll_on(lambda: undone, between)

    def play(self, event: Event) -> None:
        """Make a move, and show whatever it brings about from the start."""
        first_new = len(self.log.outcomes)
        self.log.play(event)
        self._picked = self.offering = None
        self._go(Position(first_new))
        if self.beat.aside and (following := self.following):  # It is shown only on request.
            self._go(following.position)

    def correct(self, event: Event) -> None:
        """Change the match without cutting short what the class is looking at."""
        turn, outcomes, here = self.log.state.turn, len(self.log.outcomes), self.beat.position
        self.log.play(event)
        before, way = here, self.explaining.way
        if here.outcome == outcomes and (self.log.state.turn != turn or len(self.log.outcomes) > outcomes):
            here, self._picked, self.offering = Position(outcomes), None, None
        self._go(here)
        if self.beat.position == before and self.explaining.allowed:
            self.explaining.way = way

    def pick(self, places: Places) -> None:
        """Dice that are held between rolls are part of the match, so they change at once."""
        if self._held is not None:
            self.correct(self.log.mode.keeping(self.log.state, places))
        else:
            super().pick(places)

    def tap(self, *places: int) -> None:
        if self.beat.question and self.beat.question.kind is Kind.KEEP and self.beat.asking:
            self.answer(self.pickable[places[0]].face)
        else:
            self.pick(self._after_taps(places))

    def _go(self, position: Position) -> None:
        self.beat = self._timeline.at(position)
        self.progress.position = self.beat.position
        self.explaining, self.entry = Explaining(self.beat, self.settings), RollEntry()
        self.typed, self.verdict, self.computer_keep = "", None, None
        self._taken_back = []
        self.flash = Flash(self.beat.question.flash if self.beat.question and self.beat.asking else 0)
