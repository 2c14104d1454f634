"""What games and lessons share: a folder of the teacher's own TOML files, and finding one by name."""

import os
import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Generic, TypeVar

from classroom_dice.lesson.game import Game
from classroom_dice.messages import tr, tr_later
from classroom_dice.storage.files import StorageError, Warn, explained, names_in, once
from classroom_dice.storage.games.game_file import ENDINGS

if TYPE_CHECKING:
    from classroom_dice.lesson.plans.plan import LessonPlan

    Named = TypeVar("Named", Game, LessonPlan)
else:  # A type's name in quotes would wake Python's compiler, which slows the start.
    Named = TypeVar("Named")

UNDELETED = tr_later("Can't delete {title}: {problem}")


class OwnFiles(Generic[Named]):
    """Teachers edit these by hand, so a bad one gets a warning, and stays where it can be mended."""

    _UNREADABLE: str  # the message for a folder that can't be listed

    def __init__(self, folder: Path, warn: Warn) -> None:
        self.folder, self._warn = folder, once(warn)

    def all(self) -> list[Named]:
        return sorted(self._by_path().values(), key=lambda each: (each.title.casefold(), each.id))

    def _read(self, path: Path) -> Named:
        raise NotImplementedError

    def _shipped_ids(self) -> Collection[str]:
        raise NotImplementedError

    def _paths(self) -> list[Path]:
        try:
            names = sorted(names_in(self.folder))
        except OSError as error:
            self._warn(tr(self._UNREADABLE, folder=self.folder, problem=explained(error)))
            return []
        return [self.folder / name for name in names if name.lower().endswith(ENDINGS) and name[0] != "."]

    def _by_path(self, paths: Iterable[Path] | None = None) -> dict[Path, Named]:
        """Each with an id of its own."""
        found: dict[Path, Named] = {}
        taken = set(self._shipped_ids())
        for path in self._paths() if paths is None else paths:
            try:
                each = self._read(path)
            except StorageError as error:
                self._warn(str(error))
                continue
            # A copy of boston.toml must not share the preset's id.
            found[path] = each._replace(id=path.name) if each.id.lower() in taken else each
            taken.add(each.id.lower())
        return found

    def _new_path(self, title: str, fallback: str) -> Path:
        """The name is also an id. Its random ending keeps it from ever being that of a deleted file.

        Lower-case ASCII is safe on every disk, and the prefix keeps clear of CON, NUL and the presets.
        """
        plain = unicodedata.normalize("NFKD", title.casefold()).encode("ascii", "ignore").decode()
        words = "-".join(re.findall("[a-z0-9]+", plain)).removeprefix("my-")
        return self.folder / f"my-{words[:58] or fallback}-{os.urandom(4).hex()}.toml"


@contextmanager
def failing_as(message: str, **values: object) -> Iterator[None]:
    """Turns the disk's refusal into this message, with the cause as its `problem`."""
    try:
        yield
    except OSError as error:
        raise StorageError(tr(message, problem=explained(error), **values)) from error


def shipped_ids(folder: Path) -> list[str]:
    return sorted(path.stem for path in folder.glob("[!.]*.toml"))


def look_up(
    name: str,
    read: Callable[[Path], Named],
    own: OwnFiles[Named],
    titled: Callable[[list[Named]], Iterable[Named]],
) -> Named | None:
    """A file, or one of the teacher's: by its id, its title, or its id without the ending."""
    wanted = name.strip().lower()
    path = Path(os.path.expanduser(name))  # noqa: PTH111 - Path's raises for an unknown user
    if os.path.isfile(path):  # noqa: PTH113 - Path's raises for a name that is too long
        return read(path)
    mine = own.all()
    by_id = [each for each in mine if each.id.lower() == wanted]
    by_stem = [each for each in mine if re.sub("-[0-9a-f]{8}$", "", each.id) == wanted]
    if found := by_id or list(titled(mine)) or by_stem:
        return found[0]
    # Reading it says why what looks like a file is not one.
    return read(path) if wanted.endswith(ENDINGS) or "/" in wanted or os.sep in wanted else None
