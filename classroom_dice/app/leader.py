"""Leading a match: what a press means, beyond the next beat."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from classroom_dice.app.session import Session
from classroom_dice.engine.core.slow import Ask
from classroom_dice.engine.errors import IllegalMove
from classroom_dice.lesson.flow import prompts
from classroom_dice.lesson.flow.lesson_flow import LessonFlow
from classroom_dice.messages import tr

if TYPE_CHECKING:
    from classroom_dice.app.advice import Hint


class Leader:
    """Adds the computer's keep, hints, playing again and who answers to the session's flow.

    `advice` is imported late, since it brings in the solver, which the first frame does not need.
    """

    def __init__(self, session: Session) -> None:
        self._session = session
        self._hint: tuple[object, str] = (None, "")
        self._pupil: tuple[object, str] = (None, "")

    @property
    def flow(self) -> LessonFlow:
        return self._session.flow

    @property
    def here(self) -> object:
        """Tells one beat from any other."""
        return self.flow.log.seed, self.flow.beat.position, self.flow.log.cursor

    @property
    def next_label(self) -> str:
        lesson = self._session.lesson
        return lesson.onward if lesson and lesson.step_is_over else prompts.next_label(self.flow)

    def update(self, ask: Ask) -> None:
        """Call after each press, and whenever a job has finished."""
        if self.flow.computers_turn and self.flow.choosing:
            from classroom_dice.app import advice

            self.flow.computer_keep = advice.computer_keep(self.flow, ask)
        elif self._is_time_to_pick_a_pupil():
            with suppress(IllegalMove):  # With no class, or nobody here, the question is for everyone.
                self.pick_pupil()

    def _is_time_to_pick_a_pupil(self) -> bool:
        settings = self._session.settings
        return bool(
            settings.pick_pupil and settings.class_id and self.flow.beat.asking and not self.answering
        )

    def next(self, between: Callable[[], object] = lambda: None) -> None:
        """See `LessonFlow.next`. While a hint is up, the keeps are offered in its order."""
        if self._session.unstarted:  # It may have been on the screen since yesterday.
            self._session.refresh()
        flow = self.flow
        if (lesson := self._session.lesson) and lesson.step_is_over:
            lesson.next()
        elif flow.over:
            self._play_again()
        elif flow.undecided and self.hint:
            hints = self.hints(self._session.jobs.result)[1]
            flow.offer(flow.log.mode.keeping(flow.log.state, hint.places) for hint in hints)
        else:
            flow.next(between)

    def back(self) -> None:
        """Straight after "Play again", this returns to the match that had just ended."""
        session = self._session
        if session.lesson and not self.flow.log.cursor and not (self.flow.typed or self.flow.entry.started):
            session.lesson.back()
        elif session.unstarted and not session.lesson and session.previous and session.previous.exists():
            session.reopen(session.previous)
        else:
            self.flow.back()
        self._hint = None, ""

    def _play_again(self) -> None:
        """Latecomers play again too, unless the teacher has since set up other players."""
        session, players = self._session, self.flow.beat.state.players
        staying = [at for at, player in enumerate(players) if not player.left]
        if staying and session.settings.players == self.flow.log.names:
            seats = {at: self.flow.progress.seat_of(at) for at in staying}
            for at, seat in seats.items():
                if seat.pupil and at >= len(self.flow.log.names):  # They are here after all.
                    session.roster.change_pupil(session.settings.class_id, seat.pupil, away_on="")
            session.rearrange_players(seats)
        session.start(session.game)

    @property
    def hint(self) -> str:
        """What keeps are ranked for while a hint is up: "average" or "beat"."""
        return self._hint[1] if self._hint[0] == self.here and self.flow.choosing else ""

    @property
    def next_hint(self) -> str:
        if self.hint != "average":
            return "" if self.hint else "average"
        return "" if self.flow.score_to_beat is None else "beat"

    def turn_hint(self) -> None:
        if self.flow.choosing:
            self._hint = self.here, self.next_hint

    def hints(self, ask: Ask) -> "tuple[str, list[Hint]]":
        """The aim in words, and the keeps from best to worst."""
        from classroom_dice.app import advice

        return advice.hints(self.flow, ask, self.flow.score_to_beat if self.hint == "beat" else None)

    @property
    def answering(self) -> str:
        """The pupil who was picked to answer at this beat."""
        group = self._pupil[0] == self.here and self._session.roster.current
        return group.names().get(self._pupil[1], "") if group else ""

    def pick_pupil(self) -> None:
        self._session.refresh()
        roster, player = self._session.roster, self.flow.whose_turn
        if (group := roster.current) is None:
            raise IllegalMove(tr("Bring in a class first: Teacher panel, Class."))
        team = "" if player is None else self.flow.progress.seat_of(player).team
        self._pupil = self.here, roster.who_answers(group, team)
