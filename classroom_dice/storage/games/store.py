"""The presets, the teacher's own games, and finding either by name."""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import cache
from itertools import chain
from pathlib import Path

from classroom_dice.engine.errors import RulesError, nearest_spelling, quoted, suggestion
from classroom_dice.engine.rules.rules import Rules, write_rules
from classroom_dice.lesson.built_in import built_in
from classroom_dice.lesson.game import Game
from classroom_dice.messages import cached, tr, tr_later
from classroom_dice.storage.files import (
    StorageError,
    Warn,
    remove,
    write_atomically,
)
from classroom_dice.storage.folders import ASSETS
from classroom_dice.storage.games.game_file import (
    clean_title,
    game_file_bytes,
    read_game_file,
    stem_of,
)
from classroom_dice.storage.games.own_files import UNDELETED, OwnFiles, failing_as, look_up, shipped_ids
from classroom_dice.storage.games.rule_changes import changed_rules, read_change

_PRESETS = ASSETS / "games"
# A preset that is not named here is listed where the "*" is.
_TEACHING_ORDER = (
    *("boston", "boston-multiply", "boston-add-multiply", "boston-lowest"),
    *("boston-best-of-three", "boston-race", "boston-counters"),
    *("threes", "threes-high", "threes-two-rolls", "threes-colours"),
    *("difference", "skunk", "ship-captain-crew", "shut-the-box"),
    *("biggest-number", "closest-to-100", "biggest-product", "target"),
    *("*", "quick-fire", "dice", "roller"),
)


@cache
def preset_ids() -> tuple[str, ...]:
    ids = shipped_ids(_PRESETS)
    return tuple(sorted(ids, key=lambda id: _TEACHING_ORDER.index(id if id in _TEACHING_ORDER else "*")))


@cached(64)
def preset(id: str) -> Game:
    """Its title and what it teaches are messages, in the language of the moment."""
    game = read_game_file(_PRESETS / f"{id}.toml")
    return game._replace(title=built_in(game.title), teaches=built_in(game.teaches))


def first_game() -> Game:
    """The same as its preset, which a first start then need not stop to read."""
    return Game("boston", built_in("Going to Boston"), Rules(), built_in("Add three numbers"), age=6)


def presets() -> list[Game]:
    return [preset(id) for id in preset_ids()]


class MyGames(OwnFiles[Game]):
    """The files in `games/`."""

    _UNREADABLE = tr_later("Can't read your games in {folder}: {problem}")

    def __init__(self, folder: Path, warn: Warn) -> None:
        super().__init__(folder / "games", warn)

    def current(self, game: Game) -> Game:
        """The game as its file has it now. Unsaved changes last until the rules in the file change."""
        if not game.mine:
            return game
        namesakes = [path for path in self._paths() if game.id.lower().startswith(stem_of(path).lower())]
        for stored in self._by_path(namesakes).values():
            if stored.id == game.id:
                return stored._replace(rules=game.rules) if stored.edition == game.edition else stored
        return game._replace(mine=False)

    def save(self, title: str, rules: Rules, source: Game | None = None) -> Game:
        """It replaces a game of that title. Where a copied file has the title too, that is `source`."""
        title = clean_title(title)
        with self._saving():
            titled = {path: game for path, game in self._by_path().items() if game.title == title}
            own = (path for path, game in titled.items() if source and game.is_same_as(source))
            path = next(chain(own, titled), None) or self._new_path(title, "game")
            game = titled.get(path) or Game(path.stem, title, rules, mine=True)
            return _written(path, game._replace(rules=rules))

    def rename(self, game: Game, title: str) -> Game:
        """The id stays, so that a desktop shortcut to the game goes on working."""
        title = clean_title(title)
        with self._saving():
            games = self._by_path()
            if any(other.title == title and other.id != game.id for other in games.values()):
                raise StorageError(
                    tr("There is already a game called {title}. Choose another title.", title=quoted(title))
                )
            for path, stored in games.items():
                if stored.is_same_as(game):
                    return _written(path, stored._replace(title=title))
        raise StorageError(
            tr("{title} is not among your games. Save it as a new one.", title=quoted(game.title))
        )

    def delete(self, game: Game) -> None:
        """Only while it has the title that the teacher saw."""
        with failing_as(UNDELETED, title=quoted(game.title)), self._locked():
            for path, stored in self._by_path().items():
                if stored.is_same_as(game):
                    _check_title(game, stored)
                    remove(path)

    def _locked(self) -> AbstractContextManager[None]:
        from classroom_dice.storage.changes import locked  # Late, to keep the commands quick.

        return locked(self.folder.parent)

    @contextmanager
    def _saving(self) -> Iterator[None]:
        unsaved = tr_later("Can't save the game in {folder}: {problem}")
        with failing_as(unsaved, folder=self.folder), self._locked():
            yield

    def _read(self, path: Path) -> Game:
        return _with_edition(read_game_file(path, mine=True))

    def _shipped_ids(self) -> tuple[str, ...]:
        return preset_ids()


def _check_title(seen: Game, stored: Game) -> None:
    if stored.title != seen.title:
        old, new = quoted(seen.title), quoted(stored.title)
        raise StorageError(tr("{title} is now called {new}, so it was not deleted.", title=old, new=new))


def _written(path: Path, game: Game) -> Game:
    write_atomically(path, game_file_bytes(game))
    return _with_edition(game)


def _with_edition(game: Game) -> Game:
    from binascii import crc32  # Late, to keep the start quick.

    return game._replace(edition=f"{crc32(repr(write_rules(game.rules)).encode()):08x}")


def find_game(id_or_file: str, my_games: MyGames) -> Game:
    """A preset's id, a file, or one of my games: by its id, its title, or its id without the ending."""
    wanted = id_or_file.strip().lower()
    if wanted in preset_ids():
        return preset(wanted)
    if found := look_up(
        id_or_file, read_game_file, my_games, lambda mine: (game for game in mine if game.title == id_or_file)
    ):
        return found
    known = [*preset_ids(), *(game.id for game in my_games.all())]
    raise StorageError(
        tr(
            "There is no game {name}. {suggestion}",
            name=quoted(id_or_file),
            suggestion=_instead_of(wanted, known),
        )
    )


def _instead_of(wanted: str, known: list[str]) -> str:
    """There are too many games to list in one line."""
    if nearest_spelling(wanted, known):
        return suggestion(wanted, known)
    return tr("Choose from: {choices}, or any in `classroom-dice games`.", choices=", ".join(known[:3]))


def with_settings(game: Game, settings: Iterable[str]) -> Game:
    try:
        return game._replace(rules=changed_rules(game.rules, map(read_change, settings)))
    except RulesError as error:
        raise StorageError(str(error)) from error
