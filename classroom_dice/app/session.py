"""What the app holds while it runs, and the saving of it. A failure to save never stops play."""

from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from classroom_dice.app.jobs import Jobs
from classroom_dice.engine.matches.log import Log
from classroom_dice.engine.matches.players import clean_names
from classroom_dice.lesson.beats import computer
from classroom_dice.lesson.beats.progress import Position, Progress
from classroom_dice.lesson.flow.lesson_flow import LessonFlow
from classroom_dice.lesson.game import Game
from classroom_dice.storage.files import explained
from classroom_dice.storage.games.store import MyGames, preset
from classroom_dice.storage.matches.store import Matches, MatchFile, Summary
from classroom_dice.storage.settings import SettingsFile

if TYPE_CHECKING:
    from classroom_dice.app.roster import Roster


class Session:
    flow: LessonFlow
    file: MatchFile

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
        return latest if latest.rules.play != "free" or latest.rules == self.game.rules else None

    def start(self, game: Game, players: tuple[str, ...] | None = None) -> None:
        if not self.unstarted:
            self.save()
            self.previous = self.file.path
            self._seed = None if self._seed is None else Random(self._seed).getrandbits(52)
        self.change(players=players or self.settings.players)
        self._remember(game)
        self._show(self._fresh(game), self.matches.new())

    def use_players(self, players: Sequence[str]) -> None:
        """For the next match, or for this one if it has not begun."""
        self.change(players=clean_names(players))
        if computer.NAME not in self.settings.players:
            self.change(computer="none")
        if self.unstarted:
            self.start(self.game)

    def reload(self, players: tuple[str, ...]) -> None:
        """The match's file has been changed under it."""
        self.change(players=players)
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
                    f"You can play on, but nothing can be saved in {self.folder} just now: {explained(error)}"
                )
            self._said_saving_fails = True
            return False
        return True

    def _remember(self, game: Game) -> None:
        """Practising missed sums is an aside, not a set-up to open on."""
        if not game.sums:
            self.change(game=game)

    def _fresh(self, game: Game) -> Progress:
        return Progress(
            game,
            Log(game.rules, self.settings.players, self._seed),
            Position(),
            computer=computer.seated(self.settings.players, self.settings.computer),
        )

    def _show(self, progress: Progress, file: MatchFile) -> None:
        self.flow, self.file = LessonFlow(progress, self.settings), file
