"""What the app holds while it runs, and the saving of it. A failure to save never stops play."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from classroom_dice.app.clock import Clock
from classroom_dice.app.jobs import Jobs
from classroom_dice.engine.matches.log import Log
from classroom_dice.engine.matches.mode import mode_of
from classroom_dice.engine.matches.players import clean_names
from classroom_dice.lesson.beats.computer import Computer
from classroom_dice.lesson.beats.progress import Position, Progress
from classroom_dice.lesson.flow.lesson_flow import LessonFlow
from classroom_dice.lesson.game import Game
from classroom_dice.lesson.timing import Timing
from classroom_dice.messages import tr
from classroom_dice.storage.files import explained
from classroom_dice.storage.games.store import MyGames, preset
from classroom_dice.storage.matches.store import Matches, MatchFile, Summary
from classroom_dice.storage.settings import SettingsFile

if TYPE_CHECKING:
    from classroom_dice.app.roster import Roster


class Session:
    """The match that is on, the settings, and everything that is stored."""

    flow: LessonFlow
    file: MatchFile
    clock: Clock

    def __init__(self, folder: Path, seed: int | None = None) -> None:
        self.folder = folder
        self.notices: list[str] = []
        self.jobs = Jobs()
        self.my_games = MyGames(folder, self.notices.append)
        self.matches = Matches(folder, self.notices.append)
        self._settings_file = SettingsFile(folder, self.notices.append)
        self.settings = self._saved_settings = self._settings_file.load()
        self.previous: Path | None = None
        self._seed = seed
        self._said_saving_fails = self._match_unsaved = False
        self._show(self._fresh(self.settings.game or preset("boston")), self.matches.new())

    @cached_property
    def roster(self) -> "Roster":
        from classroom_dice.app.roster import Roster  # Late, to keep the start quick.

        return Roster(self)

    @property
    def game(self) -> Game:
        return self.flow.progress.game

    @property
    def unstarted(self) -> bool:
        return not self.flow.log.events

    def unfinished(self) -> Summary | None:
        """The match that was being played when the app last closed."""
        latest = self.matches.latest()
        if latest is None or latest.over:
            return None
        return latest if not mode_of(latest.rules).endless or latest.rules == self.flow.log.rules else None

    def start(self, game: Game, players: tuple[str, ...] | None = None) -> None:
        if not self.unstarted:
            self.save()
            self.previous = self.file.path
            self._seed = None if self._seed is None else Random(self._seed).getrandbits(52)
        if players and players != self.settings.players:
            # Names from the command line have no seats, so the computer is wherever its name is.
            name = self._computer and self.settings.players[self._computer.player]
            self._seat(players, players.index(name) if name in players else None)
        self._remember(game)
        self._show(self._fresh(game), self.matches.new())

    def use_players(self, players: Sequence[str], computer_seat: int | None = None) -> None:
        """For the next match, or for this one if it has not begun."""
        self._seat(players, computer_seat)
        if self.unstarted:
            self.start(self.game)

    def use_minutes(self, minutes: int) -> None:
        """For the next match, or for this one if it has not begun."""
        self.change(minutes=minutes)
        if self.unstarted:
            self.start(self.game)

    def rearrange_players(self, names: Mapping[int, str]) -> None:
        """The new list, each under the place that it had, so that the computer's seat moves with it."""
        seat = self.settings.computer_seat
        self.use_players(
            list(names.values()), next((at for at, place in enumerate(names) if place == seat), None)
        )

    def _seat(self, players: Sequence[str], computer_seat: int | None) -> None:
        level = "none" if computer_seat is None else self.settings.computer
        self.change(players=clean_names(players), computer_seat=computer_seat, computer=level)

    def reload(self, players: tuple[str, ...]) -> None:
        """The match's file has been changed under it."""
        self._seat(
            players, self.settings.computer_seat if len(players) == len(self.settings.players) else None
        )
        if self.file.path and self.file.path.exists():
            self._show(*self.matches.open(self.file.path))
        else:
            self._show(self._fresh(self.game), self.matches.new())

    def reopen(self, path: Path) -> None:
        self.resume(*self.matches.open(path))

    def resume(self, progress: Progress, file: MatchFile) -> None:
        self.save()
        self.previous = None
        self._show(progress, file)
        self._remember(progress.game)
        self.save()  # A long match arrives between presses, when nothing else would save it.

    def change(self, **changes: Any) -> None:
        self.settings = self.settings._replace(**changes)
        self.flow.use(self.settings)

    def keep_time(self, now: float) -> None:
        """Call after each action."""
        self.clock.tick(now)
        self.clock.catch_up()
        settings = self.settings
        if (pace := self.clock.learnt(settings.class_pace)) != settings.class_pace:
            others = (each for each in settings.paces if each.class_id != pace.class_id)
            # Not through `change`, which would show the beat afresh.
            self.settings = self.flow.settings = settings._replace(paces=(*others, pace))

    def save(self) -> None:
        match_saved = self.try_to_save(lambda: self.file.save(self.flow.progress))
        if self.try_to_save(lambda: self._settings_file.save(self._saved_settings, self.settings)):
            self._saved_settings = self.settings
        if not self.unstarted:
            if match_saved and self._match_unsaved:  # The disk works again, so a new failure is news.
                self._said_saving_fails = False
            self._match_unsaved = not match_saved

    def try_to_save(self, save: Callable[[], object]) -> bool:
        try:
            save()
        except OSError as error:
            if not self._said_saving_fails:
                self.notices.append(
                    tr(
                        "You can play on, but nothing can be saved in {folder} just now: {problem}",
                        folder=self.folder,
                        problem=explained(error),
                    )
                )
            self._said_saving_fails = True
            return False
        return True

    def _remember(self, game: Game) -> None:
        """Practising missed sums is an aside, not a set-up to open on."""
        if not game.sums:
            self.change(game=game)

    @property
    def _computer(self) -> Computer | None:
        seat, level = self.settings.computer_seat, self.settings.computer
        seated = seat is not None and seat < len(self.settings.players) and level != "none"
        return Computer(seat, level) if seat is not None and seated else None

    def _fresh(self, game: Game) -> Progress:
        players, minutes = self.settings.players, 0 if game.sums else self.settings.minutes
        return Progress(
            game,
            Log(game.rules_in_play(len(players), minutes), players, self._seed),
            Position(),
            computer=self._computer,
            timing=Timing(minutes) if minutes else None,
        )

    def _show(self, progress: Progress, file: MatchFile) -> None:
        self.flow, self.file = LessonFlow(progress, self.settings), file
        self.clock = Clock(self.flow)
