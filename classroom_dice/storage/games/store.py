"""The presets, the teacher's own games, and finding either by name."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import cache
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from classroom_dice.engine.errors import RulesError, nearest_spelling, quoted, suggestion
from classroom_dice.engine.rules.rules import Rules, write_rules
from classroom_dice.lesson.built_in import built_in
from classroom_dice.lesson.game import Game
from classroom_dice.messages import cached, tr, tr_later
from classroom_dice.storage.files import (
    StorageError,
    Warn,
    explained,
    names_in,
    once,
    remove,
    write_atomically,
)
from classroom_dice.storage.folders import ASSETS
from classroom_dice.storage.games.changes import changed_rules, read_change
from classroom_dice.storage.games.game_file import (
    ENDINGS,
    clean_title,
    game_file_bytes,
    read_game_file,
    stem_of,
)

if TYPE_CHECKING:
    from classroom_dice.lesson.plans.plan import LessonPlan

_Named = TypeVar("_Named", Game, "LessonPlan")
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
    ids = sorted(path.stem for path in _PRESETS.glob("[!.]*.toml"))
    return tuple(sorted(ids, key=lambda id: _TEACHING_ORDER.index(id if id in _TEACHING_ORDER else "*")))


@cached(64)
def preset(id: str) -> Game:
    """Its title and what it teaches are messages, in the language of the moment."""
    game = read_game_file(_PRESETS / f"{id}.toml")
    return game._replace(title=built_in(game.title), teaches=built_in(game.teaches))


def presets() -> list[Game]:
    return [preset(id) for id in preset_ids()]


class MyGames:
    """The files in `games/`. Teachers edit these by hand, so a bad one stays where it can be mended."""

    def __init__(self, folder: Path, warn: Warn) -> None:
        self.folder = folder / "games"
        self._warn = once(warn)

    def all(self) -> list[Game]:
        return sorted(self._by_path().values(), key=lambda game: (game.title.casefold(), game.id))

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
            path = next(chain(own, titled), None) or self.folder / new_file_name(title, "game")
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
        try:
            with self._locked():
                for path, stored in self._by_path().items():
                    if stored.is_same_as(game):
                        _check_title(game, stored)
                        remove(path)
        except OSError as error:
            raise StorageError(
                tr("Can't delete {title}: {problem}", title=quoted(game.title), problem=explained(error))
            ) from error

    def _locked(self) -> AbstractContextManager[None]:
        from classroom_dice.storage.changes import locked  # Late, to keep the commands quick.

        return locked(self.folder.parent)

    @contextmanager
    def _saving(self) -> Iterator[None]:
        try:
            with self._locked():
                yield
        except OSError as error:
            raise StorageError(
                tr("Can't save the game in {folder}: {problem}", folder=self.folder, problem=explained(error))
            ) from error

    def _by_path(self, paths: list[Path] | None = None) -> dict[Path, Game]:
        def read(path: Path) -> Game:
            return _with_edition(read_game_file(path, mine=True))

        return read_each(self._paths() if paths is None else paths, read, preset_ids(), self._warn)

    def _paths(self) -> list[Path]:
        return toml_files(self.folder, tr_later("Can't read your games in {folder}: {problem}"), self._warn)


def toml_files(folder: Path, complaint: str, warn: Warn) -> list[Path]:
    try:
        names = sorted(names_in(folder))
    except OSError as error:
        warn(tr(complaint, folder=folder, problem=explained(error)))
        return []
    return [folder / name for name in names if name.lower().endswith(ENDINGS) and name[0] != "."]


def read_each(
    paths: Iterable[Path], read: Callable[[Path], _Named], built_in: Iterable[str], warn: Warn
) -> dict[Path, _Named]:
    """Games or lessons, each with an id of its own. A bad file is left out, with a warning."""
    found: dict[Path, _Named] = {}
    taken = set(built_in)
    for path in paths:
        try:
            each = read(path)
        except StorageError as error:
            warn(str(error))
            continue
        # A copy of boston.toml must not share the preset's id.
        found[path] = each._replace(id=path.name) if each.id.lower() in taken else each
        taken.add(each.id.lower())
    return found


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


def new_file_name(title: str, fallback: str) -> str:
    """The name is also an id. Its random ending keeps it from ever being that of a deleted file.

    Lower-case ASCII is safe on every disk, and the prefix keeps clear of CON, NUL and the presets.
    """
    plain = unicodedata.normalize("NFKD", title.casefold()).encode("ascii", "ignore").decode()
    words = "-".join(re.findall("[a-z0-9]+", plain)).removeprefix("my-")
    return f"my-{words[:58] or fallback}-{os.urandom(4).hex()}.toml"


def find_game(id_or_file: str, my_games: MyGames) -> Game:
    """A preset's id, a file, or one of my games: by its id, its title, or its id without the ending."""
    wanted = id_or_file.strip().lower()
    if wanted in preset_ids():
        return preset(wanted)
    path = Path(os.path.expanduser(id_or_file))  # noqa: PTH111 - Path's raises for an unknown user
    if os.path.isfile(path):  # noqa: PTH113 - Path's raises for a name that is too long
        return read_game_file(path)
    mine = my_games.all()
    for game in (
        *(game for game in mine if game.id.lower() == wanted),
        *(game for game in mine if game.title == id_or_file),
        *(game for game in mine if re.sub("-[0-9a-f]{8}$", "", game.id) == wanted),
    ):
        return game
    if wanted.endswith(ENDINGS) or "/" in wanted or os.sep in wanted:
        return read_game_file(path)
    known = [*preset_ids(), *(game.id for game in mine)]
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
