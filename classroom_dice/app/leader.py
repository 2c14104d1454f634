"""Leading a match: what a press means, beyond the next beat."""

from typing import TYPE_CHECKING

from classroom_dice.app.jobs import Ask
from classroom_dice.app.session import Session
from classroom_dice.engine.errors import IllegalMove
from classroom_dice.engine.matches.log import Contest
from classroom_dice.lesson.beats.picking import Places
from classroom_dice.lesson.flow.lesson_flow import LessonFlow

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

    def update(self, ask: Ask) -> None:
        """Call after each press, and whenever a job has finished."""
        if self.flow.computers_turn and self.flow.choosing:
            from classroom_dice.app import advice

            self.flow.computer_keep = advice.computer_keep(self.flow, ask)

    def next(self) -> None:
        if self.flow.over:
            self._play_again()
        elif self.flow.keep is None and (hinted := self._hinted()) is not None:
            self.flow.pick(hinted)
        else:
            self.flow.next()

    def back(self) -> None:
        """Straight after "Play again", this returns to the match that had just ended."""
        session = self._session
        if session.unstarted and session.previous and session.previous.exists():
            session.reopen(session.previous)
        else:
            self.flow.back()
        self._hint = None, ""

    def _play_again(self) -> None:
        """Latecomers play again too, unless the teacher has since set up other players."""
        table, unchanged = self.flow.beat.state, self._session.settings.players == self.flow.log.names
        players = table.players if isinstance(table, Contest) and unchanged else ()
        self._session.start(self._session.game, tuple(each.name for each in players if not each.left))

    @property
    def hint(self) -> str:
        """What keeps are ranked for while a hint is up: "average" or "target"."""
        return self._hint[1] if self._hint[0] == self.here and self.flow.choosing else ""

    @property
    def next_hint(self) -> str:
        if self.hint != "average":
            return "" if self.hint else "average"
        from classroom_dice.app import advice

        return "" if advice.target(self.flow) is None else "target"

    def turn_hint(self) -> None:
        if self.flow.choosing:
            self._hint = self.here, self.next_hint

    def hints(self, ask: Ask) -> "tuple[str, list[Hint]]":
        """The aim in words, and the keeps from best to worst."""
        from classroom_dice.app import advice

        return advice.hints(self.flow, ask, advice.target(self.flow) if self.hint == "target" else None)

    def _hinted(self) -> Places | None:
        hints = self.hints(self._session.jobs.result)[1] if self.hint else []
        return hints[0].places if hints else None

    @property
    def answering(self) -> str:
        """The pupil who was picked to answer at this beat."""
        return self._pupil[1] if self._pupil[0] == self.here and self._session.settings.class_id else ""

    def pick_pupil(self) -> None:
        roster, table = self._session.roster, self.flow.beat.state
        if (group := roster.current) is None:
            raise IllegalMove("Bring in a class first: Teacher panel, Class.")
        team = table.players[table.queue[0]].name if isinstance(table, Contest) and table.queue else ""
        then, now = self.flow.log.names, self._session.settings.players
        if team and team not in group.teams and len(then) == len(now):  # It may have been renamed since.
            team = dict(zip(then, now, strict=True)).get(team, "")
        self._pupil = self.here, roster.who_answers(group, team)
