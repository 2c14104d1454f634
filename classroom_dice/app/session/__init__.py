"""What the app holds while it runs, and the saving of it."""

from collections.abc import Mapping, Sequence
from functools import cached_property, partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from classroom_dice.app.jobs import Jobs
from classroom_dice.app.session.clock import Clock
from classroom_dice.app.session.roster import Roster, today
from classroom_dice.app.session.saving import Save, Saving
from classroom_dice.engine.core.slow import Job
from classroom_dice.engine.matches.log import Log
from classroom_dice.engine.matches.mode import mode_of
from classroom_dice.engine.matches.players import clean_names
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.languages import ENGLISH, LANGUAGES
from classroom_dice.lesson.beats.computer import Computer
from classroom_dice.lesson.beats.progress import Position, Progress
from classroom_dice.lesson.flow.lesson_flow import LessonFlow
from classroom_dice.lesson.game import Game
from classroom_dice.lesson.line_up import lined_up, rename_players
from classroom_dice.lesson.pupils.seats import Seat, seats_for
from classroom_dice.lesson.settings import Settings
from classroom_dice.lesson.timing import Timing
from classroom_dice.messages import prefer_signs
from classroom_dice.storage.catalogues import speak, take_improvements
from classroom_dice.storage.folders import is_new
from classroom_dice.storage.games.store import MyGames, first_game
from classroom_dice.storage.matches.store import Matches, MatchFile, Summary
from classroom_dice.storage.settings import SettingsFile

if TYPE_CHECKING:
    from classroom_dice.app.session.lesson_run import LessonRun
    from classroom_dice.app.session.practice import Practice
    from classroom_dice.lesson.plans.plan import LessonPlan
    from classroom_dice.storage.lessons.bookmark import Bookmark
    from classroom_dice.storage.lessons.store import MyLessons
    from classroom_dice.storage.matches.weeks import Weeks
    from classroom_dice.storage.pooled import PoolFile

_RECENT_GAMES = 3


class Session:
    """The match that is on, the settings, and everything that is stored."""

    flow: LessonFlow
    file: MatchFile
    clock: Clock
    settings: Settings

    def __init__(self, folder: Path, seed: int | None = None, language: str | None = None) -> None:
        """`language` stands in for the saved one, until the teacher chooses in the panel."""
        self.folder = folder
        self.notices: list[str] = []
        self.jobs = Jobs()
        self.my_games = MyGames(folder, self.notices.append)
        self.roster = Roster(self)
        self.matches = Matches(folder, self.notices.append, lambda: self.roster.register)
        self._saving = Saving(folder, self.notices.append)
        self._settings_file = SettingsFile(folder, self.notices.append)
        self._language_for_now, self._spoken = language, ENGLISH
        take_improvements(folder, self.notices.append)
        self._load_settings()
        self.previous: Path | None = None
        self.lesson: LessonRun | None = None
        self._seed = seed
        self._pool_files: dict[Path, PoolFile] = {}
        self._lined_up_for: object = None
        self._show_new(self._last_game())

    def _last_game(self) -> Game:
        return self.my_games.current(self.settings.game or first_game())

    def _load_settings(self) -> None:
        first_start = is_new(self.folder)
        self.settings = self._saved_settings = self._settings_file.load()
        prefer_signs(*self.settings.signs)
        if first_start:
            from classroom_dice.app.platform.language import system_language  # Late, as it is rare.

            self.settings = self.settings._replace(language=system_language())
        self._speak()

    def _speak(self) -> bool:
        """Returns whether the language has changed."""
        wanted = LANGUAGES.get(self._language_for_now or self.settings.language, ENGLISH)
        if wanted == self._spoken:
            return False
        self._spoken = wanted
        speak(wanted)
        self.settings = self.settings._replace(game=self.settings.game and self.settings.game.reworded())
        return True

    def use_language(self, code: str) -> None:
        self._language_for_now = None
        # Not through `change`, which would show the beat afresh.
        self.settings = self.settings._replace(language=code)
        self.refresh()

    def reread_translations(self) -> None:
        take_improvements(self.folder, self.notices.append)
        speak(self._spoken)
        self._reword()

    def _reword(self) -> None:
        """All that holds words of the language before."""
        self._lined_up_for = None
        self._line_up()
        rename_players(self.flow.progress, self.roster.register)
        self.flow.reword()
        if self.lesson:
            self.lesson.reword(self.roster.register)
        self.jobs.forget()
        vars(self).pop("weeks", None)

    @property
    def game(self) -> Game:
        return self.flow.progress.game

    @property
    def unstarted(self) -> bool:
        return not self.flow.log.events

    @property
    def step_game(self) -> Game | None:
        """The game of the step in hand, while a lesson is on."""
        return self.lesson.game if self.lesson and not self.lesson.finished else None

    @property
    def own_settings(self) -> Settings:
        """The teacher's, as they are saved and as they will be again after any lesson."""
        return self.lesson.without_its_questions(self.settings) if self.lesson else self.settings

    @cached_property
    def my_lessons(self) -> "MyLessons":
        from classroom_dice.storage.lessons.store import MyLessons  # Late, to keep the start quick.

        def names() -> list[str]:
            pupils = (pupil for group in self.roster.classes for pupil in group.pupils)
            return [name for pupil in pupils for name in (pupil.full, pupil.given)]

        return MyLessons(self.folder, self.notices.append, names)

    @cached_property
    def practice(self) -> "Practice":
        from classroom_dice.app.session.practice import Practice  # Late, to keep the start quick.

        return Practice(self.folder, self.notices.append)

    def unfinished(self) -> Summary | None:
        """The match that was being played when the app last closed."""
        latest = self.matches.latest()
        if latest is None or latest.over:
            return None
        return latest if not mode_of(latest.rules).endless or latest.rules == self.flow.log.rules else None

    def start(self, game: Game, players: tuple[str, ...] | None = None) -> None:
        """A match of its own, so it ends any lesson."""
        self._leave_lesson()
        self._put_away()
        if players:
            # Names from the command line have no seats, so the computer is wherever its name is.
            name = self._computer and self.settings.players[self._computer.player]
            known = {seat.name: seat for seat in self.settings.seats}
            seats = [known.get(each, Seat(each)) for each in clean_names(players)]
            self.use_seats(seats, players.index(name) if name in players else None)
        self._remember(game)
        self._show_new(game)

    def go_on_with(self, game: Game) -> None:
        """A match that follows from this one, so it belongs to the same step of any lesson."""
        if self.lesson and not self.lesson.finished:
            self.lesson.add_match(game)
        else:
            self.start(game)

    def start_lesson(self, plan: "LessonPlan", mark: "Bookmark | None" = None) -> None:
        """From its first step, or from the mark."""
        from classroom_dice.app.session.lesson_run import LessonRun  # Late, to keep the start quick.

        self._leave_lesson()
        self.lesson = LessonRun(self, plan, self._practice_due)
        self.lesson.carry_on(mark) if mark else self.lesson.open_step(0)

    def _practice_due(self) -> Game | None:
        class_id = self.settings.class_id
        return self.practice.game(class_id) if self.practice.due(class_id) else None

    def end_lesson(self) -> None:
        """Back to the teacher's own last game."""
        own = self.own_settings
        self._leave_lesson()
        self.settings = own
        self.start(self._last_game())

    def put_on(self, game: Game) -> None:
        """A new match for the lesson, which is not a set-up to open on next time."""
        self._put_away()
        self._show_new(game)

    def put_back(self, progress: Progress, file: MatchFile) -> None:
        """An earlier match of the lesson."""
        self._put_away()
        self._show(progress, file)

    def _put_away(self) -> None:
        """The match on show, before another takes its place."""
        if not self.unstarted:
            self._save_with()  # Not the place in a lesson, which is unsettled just now.
            self.previous = self.file.path
            self._seed = None if self._seed is None else Random(self._seed).getrandbits(52)

    def _leave_lesson(self) -> None:
        """Its questions end with it. What the teacher has just chosen by hand is for the next game."""
        if lesson := self.lesson:
            self.settings = self.own_settings._replace(**lesson.just_chosen)
            self.lesson = None
            lesson.leave()
            self._saving.run([lesson.save])

    def use_players(self, players: Sequence[str], computer_seat: int | None = None) -> None:
        self.use_seats(seats_for(clean_names(players)), computer_seat)

    def use_seats(
        self, seats: Sequence[Seat], computer_seat: int | None = None, each_plays: bool = False
    ) -> None:
        """For the next match, or for this one if it has not begun."""
        level = "none" if computer_seat is None else self.settings.computer
        self.change(seats=tuple(seats), computer_seat=computer_seat, computer=level, each_plays=each_plays)
        self.refresh()

    def use_minutes(self, minutes: int) -> None:
        """For the next match, or for this one if it has not begun."""
        self.change(minutes=minutes)
        if self.unstarted and not self.lesson:
            self.start(self.game)

    def rearrange_players(self, seats: Mapping[int, Seat]) -> None:
        """The new list, each under the place that it had, so that the computer's seat moves with it."""
        settings, pupils = self.settings, {seat.pupil for seat in seats.values()}
        computer = next((at for at, place in enumerate(seats) if place == settings.computer_seat), None)
        all_stay = all(seat.pupil in pupils for seat in settings.seats if seat.pupil)
        self.use_seats(list(seats.values()), computer, bool(settings.each_plays) and all_stay)

    def refresh(self) -> None:
        """Catch up with the classes, which midnight or another running copy may have changed too."""
        if self._speak():
            self._reword()
        self._line_up()
        progress, settings = self.flow.progress, self.settings
        self.flow.settings = settings
        if self.unstarted and (progress.seats, progress.computer) != (settings.seats, self._computer):
            self._show_new(self.game)
        elif self.unstarted or not progress.class_id:
            progress.class_id = settings.class_id
        if rename_players(self.flow.progress, self.roster.register):
            self.flow.show_new_names()

    def _line_up(self) -> None:
        self.roster.refresh()
        register, day = self.roster.register, today()
        if self._lined_up_for != (self.settings, register, day):
            self.settings = lined_up(self.settings, register, day)
            self._lined_up_for = self.settings, register, day

    def reopen(self, path: Path) -> None:
        self.resume(*self.matches.open(path))

    def resume(self, progress: Progress, file: MatchFile) -> None:
        self._leave_lesson()
        self.save()
        self.previous = None
        self._show(progress, file)
        self._remember(progress.game)
        self.save()  # A long match arrives between presses, when nothing else would save it.

    def change(self, **changes: Any) -> None:
        self.use(self.settings._replace(**changes))
        if self.lesson:
            self.lesson.note_changes(changes)

    def use(self, settings: Settings) -> None:
        self.settings = settings
        prefer_signs(*settings.signs)
        self.flow.use(settings)

    def keep_time(self, now: float) -> None:
        """Call after each action."""
        self.clock.tick(now)
        self.clock.catch_up()
        settings = self.settings
        if (pace := self.clock.learnt(settings.class_pace)) != settings.class_pace:
            others = (each for each in settings.paces if each.class_id != pace.class_id)
            # Not through `change`, which would show the beat afresh.
            self.settings = self.flow.settings = settings._replace(paces=(*others, pace))

    def save(self) -> bool:
        """Whatever can't be saved now is tried again next time, even a match that has been left since."""
        return self._save_with(*([self.lesson.save] if self.lesson else []))

    def _save_with(self, *more: Save) -> bool:
        self.refresh()
        return self._saving.run(
            [self.roster.save, self._save_match, self._save_settings, self._save_practice, *more]
        )

    def _save_practice(self, closing: bool = False) -> None:
        if news := self.flow.replying.take_news():
            self.practice.note(self.flow.progress.class_id, news)
        if "practice" in vars(self):  # Until it is first used, it has nothing to save.
            self.practice.save(everything=closing or self.flow.over)

    def pool_file(self, rules: Rules) -> "PoolFile":
        """The same one each time, since it holds any entered scores that are not saved yet."""
        from classroom_dice.storage.pooled import PoolFile  # Late, to keep the start quick.

        file = PoolFile(self.folder, self.notices.append, rules)
        return self._pool_files.setdefault(file.path, file)

    @cached_property
    def weeks(self) -> "Weeks":
        from classroom_dice.storage.matches.weeks import Weeks  # Late, to keep the start quick.

        return Weeks(self.matches)

    def shelve(self, newest: Path | None) -> Job[None]:
        """`newest` only tells one wish for this job from the next, so that each new match file starts it."""
        yield from self.weeks.shelve()
        yield from self.weeks.read_ahead()

    def try_to_save(self, save: Save) -> bool:
        """If it fails, it is tried again with each action."""
        return self._saving.run([save])

    def close(self) -> None:
        """The last chance for anything that is waiting."""
        self.save()
        self.try_to_save(partial(self._save_practice, closing=True))
        if "my_lessons" in vars(self):
            self.my_lessons.rescue_unsaved()
        self.roster.forget_for(None)

    def _write_match(self, progress: Progress, file: MatchFile) -> None:
        if progress is not self.flow.progress:
            rename_players(progress, self.roster.register)
        file.save(progress)

    def _save_settings(self) -> None:
        self._settings_file.save(self._saved_settings, self.own_settings)
        self._saved_settings = self.own_settings

    def _remember(self, game: Game) -> None:
        """Practising missed sums is an aside, not a set-up to open on."""
        if not game.sums:
            recent = tuple(dict.fromkeys((game.id, *self.settings.recent)))
            self.change(game=game.reworded(), recent=recent[:_RECENT_GAMES])

    @property
    def _computer(self) -> Computer | None:
        seat, level = self.settings.computer_seat, self.settings.computer
        seated = seat is not None and seat < len(self.settings.players) and level != "none"
        return Computer(seat, level) if seat is not None and seated else None

    def _minutes_for(self, game: Game) -> int:
        return self.lesson.minutes_for(game) if self.lesson else self.settings.minutes

    def _show_new(self, game: Game) -> None:
        self._line_up()
        players, minutes = self.settings.players, 0 if game.sums else self._minutes_for(game)
        progress = Progress(
            game.reworded(),
            Log(game.rules_in_play(len(players), minutes), players, self._seed),
            Position(),
            computer=self._computer,
            timing=Timing(minutes) if minutes else None,
            class_id=self.settings.class_id,
            seats=self.settings.seats,
            lesson=self.lesson.plan.title if self.lesson and not self.lesson.finished else "",
        )
        self._show(progress, self.matches.new())

    def _show(self, progress: Progress, file: MatchFile) -> None:
        self.flow, self.file = LessonFlow(progress, self.settings), file
        self.clock = Clock(self.flow)
        self._save_match = partial(self._write_match, progress, file)
