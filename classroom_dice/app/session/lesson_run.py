"""The lesson that is on: which step the class is at, and the matches that its steps have had."""

from collections.abc import Callable, Mapping
from itertools import islice
from pathlib import Path
from typing import Any, Protocol

from classroom_dice.engine.matches.mode import mode_of
from classroom_dice.lesson.beats.progress import Progress
from classroom_dice.lesson.countdown import Countdown
from classroom_dice.lesson.flow.lesson_flow import LessonFlow
from classroom_dice.lesson.game import Game
from classroom_dice.lesson.line_up import rename_players
from classroom_dice.lesson.plans import wording
from classroom_dice.lesson.plans.plan import LessonPlan, LessonStep, StepKind
from classroom_dice.lesson.pupils.seats import Register
from classroom_dice.lesson.settings import QUESTIONS, Settings
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.storage.files import StorageError
from classroom_dice.storage.lessons.bookmark import Bookmark, BookmarkFile
from classroom_dice.storage.matches.store import Matches, MatchFile

_FURTHEST_BACK = 200  # matches, to look through for those of a lesson that is carried on
_ENDLESS_MINUTES = 3  # for a game with no end, where the step gives none


class LessonsSession(Protocol):
    """What a lesson needs of the session."""

    folder: Path
    notices: list[str]
    settings: Settings
    flow: LessonFlow
    file: MatchFile
    matches: Matches

    @property
    def unstarted(self) -> bool: ...
    def use(self, settings: Settings) -> None: ...
    def put_on(self, game: Game) -> None: ...
    def put_back(self, progress: Progress, file: MatchFile) -> None: ...


class Played(NamedTuple):
    """A match of the lesson."""

    step: int
    progress: Progress
    file: MatchFile


class LessonRun:
    """Each step has an opening page and then its play. After the last comes the recap."""

    def __init__(
        self, session: LessonsSession, plan: LessonPlan, practice: Callable[[], Game | None]
    ) -> None:
        self.plan = plan.reworded()
        self.at = 0
        self.begun = False
        self.countdown = Countdown()  # for a step at the tables
        self._changes: dict[str, Any] = {}
        self._just_chosen: tuple[object, dict[str, Any]] = None, {}
        self._session, self._practice = session, practice
        self._own = {key: getattr(session.settings, key) for key in QUESTIONS}
        self._earlier: list[Played] = []  # all but the match on show
        self._file = BookmarkFile(session.folder, session.notices.append)
        self._saved: object = ()

    @property
    def finished(self) -> bool:
        return self.at == len(self.plan.steps)

    @property
    def step(self) -> LessonStep:
        """At the recap, the last one."""
        return self.plan.steps[self.at - self.finished]

    @property
    def place(self) -> str:
        return wording.place(self.plan, self.at - self.finished)

    @property
    def onward(self) -> str:
        return wording.onward(self.plan, self.at)

    @property
    def playing(self) -> bool:
        """Whether the class view is on."""
        return self.begun and self.step.kind is not StepKind.TABLES

    @property
    def step_is_over(self) -> bool:
        """A game with no end is over when its time is, but never with an answer still to show."""
        flow = self._session.flow
        timing, busy = flow.progress.timing, flow.following or flow.entry.started
        return flow.over or bool(flow.log.mode.endless and timing and timing.left <= 0 and not busy)

    @property
    def played(self) -> list[Played]:
        """In the order of the steps."""
        session = self._session
        now = (
            []
            if self.finished or session.unstarted
            else [Played(self.at, session.flow.progress, session.file)]
        )
        return sorted([*self._earlier, *now], key=lambda each: each.step)

    @property
    def game(self) -> Game:
        """The step's, with any changes that the teacher has made to its rules."""
        game = self._session.flow.progress.game
        return self.step.game if game.sums else game

    def minutes_for(self, game: Game) -> int:
        return self.step.minutes or _ENDLESS_MINUTES * mode_of(game.rules).endless

    def without_its_questions(self, settings: Settings) -> Settings:
        return settings._replace(**self._own)

    def note_changes(self, changes: Mapping[str, Any]) -> None:
        """The teacher's changes to the questions last to the end of the step."""
        questions = {key: value for key, value in changes.items() if key in QUESTIONS}
        self._changes |= questions
        self._just_chosen = self._place_in_play, self.just_chosen | questions
        if "class_id" in changes and not self.begun and self._session.unstarted:
            self._session.put_on(self._or_practice(self.step.game))

    @property
    def just_chosen(self) -> dict[str, Any]:
        """Changes that nothing has been played with yet, so they may be meant for another game."""
        return self._just_chosen[1] if self._just_chosen[0] == self._place_in_play else {}

    @property
    def _place_in_play(self) -> object:
        return self.at, self.begun, self._session.flow.log.cursor

    def next(self) -> None:
        if self.begun:
            self.go_to(self.at + 1)
        else:
            self.begun = not self.finished

    def back(self) -> None:
        """Nothing is lost by it: going forward again finds each match as it was left."""
        if not self.begun:
            if self.at:
                self.go_to(self.at - 1)
                self.begun = not self._session.unstarted and self.step.kind is not StepKind.TABLES
        elif not self._session.flow.log.cursor and any(each.step == self.at for each in self._earlier):
            self._take_up()
        else:
            self.begun = False

    def go_to(self, at: int) -> None:
        """To a step's opening page, or past the last to the recap."""
        self._earlier = self.played
        self.open_step(at)

    def add_match(self, game: Game) -> None:
        """One more in this step, such as another go at the missed sums."""
        self._earlier = self.played
        self._session.put_on(game if game.sums else self._or_practice(game))

    def open_step(self, at: int) -> None:
        self.at, self.begun, self._changes = at, False, {}
        self.countdown = Countdown(self.step.minutes)
        own = self.without_its_questions(self._session.settings)
        if not self.finished:
            self._take_up()
        self._session.use(own if self.finished else self.step.applied_to(own))

    def _take_up(self) -> None:
        """The step's latest match, or else a new one."""
        if matches := [each for each in self._earlier if each.step == self.at]:
            self._earlier = [each for each in self._earlier if each is not matches[-1]]
            self._session.put_back(matches[-1].progress, matches[-1].file)
        else:
            self._session.put_on(self._or_practice(self.step.game))

    def _or_practice(self, game: Game) -> Game:
        return (self.step.kind is StepKind.PRACTICE and self._practice()) or game

    def carry_on(self, mark: Bookmark) -> None:
        """A match that has since been deleted starts afresh."""
        matches = self._session.matches
        recent = {path.name: path for path in islice(matches.newest_first(), _FURTHEST_BACK)}
        for step, name in mark.matches:
            try:
                if name in recent:
                    self._earlier.append(Played(step, *matches.open(recent[name])))
            except StorageError as error:
                self._session.notices.append(str(error))
        self.open_step(mark.at)
        self.begun, self._changes = mark.begun, dict(mark.changes)
        self.countdown = Countdown(mark.minutes_left or self.step.minutes)
        self._session.use(self._session.settings._replace(**self._changes))

    def reword(self, register: Register) -> None:
        self.plan = self.plan.reworded()
        for each in self._earlier:
            each.progress.reword()
            rename_players(each.progress, register)

    def leave(self) -> None:
        self.at, self.begun = len(self.plan.steps), False

    def save(self) -> None:
        """Call once the match is saved, since that may give it a new file."""
        matches = tuple((each.step, each.file.path.name) for each in self.played if each.file.path)
        left = self.countdown.minutes if self.step.kind is StepKind.TABLES else 0
        place = Bookmark(self.plan, self.at, self.begun, matches, dict(self._changes), left)
        mark = None if self.finished else place
        if mark != self._saved:
            self._file.save(mark)
            self._saved = mark
