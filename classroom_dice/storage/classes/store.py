"""The saved classes: a file each in `classes/`, which holds names and nothing else from the school's list."""

import json
import os
from pathlib import Path

from classroom_dice.engine.matches.players import clean_name
from classroom_dice.lesson.classes import MOST_PUPILS, Class, Pupil
from classroom_dice.messages import tr
from classroom_dice.storage.files import (
    StorageError,
    Warn,
    explained,
    names_in,
    once,
    one_line,
    read_at_most,
    text_of,
    write_atomically,
)
from classroom_dice.storage.stored import check_version, put_away, typed

VERSION = 1
LARGEST_FILE = 1024 * 1024


def new_class(title: str, pupils: list[Pupil]) -> Class:
    return Class(os.urandom(4).hex(), clean_name(title), tuple(pupils))


class Classes:
    """The classes in a data folder. One that is damaged is set aside, with a warning."""

    def __init__(self, folder: Path, warn: Warn) -> None:
        self._data_folder = folder
        self._folder = folder / "classes"
        self._warn = once(warn)

    def all(self) -> list[Class]:
        try:
            ids = [
                name.removesuffix(".json")
                for name in names_in(self._folder)
                if name.endswith(".json") and name[0] != "."
            ]
        except OSError as error:
            self._warn(
                tr(
                    "Can't read the classes in {folder}: {problem}",
                    folder=self._folder,
                    problem=explained(error),
                )
            )
            return []
        return sorted(filter(None, map(self.load, ids)), key=lambda group: (group.title.casefold(), group.id))

    def load(self, id: str) -> Class | None:
        path = self._path(id)
        try:
            record = json.loads(text_of(read_at_most(path, LARGEST_FILE)))
            check_version(record, VERSION)
            pupils = tuple(map(_pupil, typed(record["pupils"], list)))
            if len(pupils) > MOST_PUPILS:
                raise ValueError("too many pupils")
            teams = tuple(map(clean_name, typed(record["teams"], tuple[str, ...])))
            return Class(id, clean_name(typed(record["title"], str)), pupils, teams)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._warn(tr("Can't read the class in {path}: {problem}", path=path, problem=explained(error)))
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
            self._warn(put_away("class", path, self._data_folder, error))
        return None

    def save(self, group: Class) -> None:
        record = {
            "version": VERSION,
            "title": group.title,
            "teams": group.teams,
            "pupils": [each._asdict() for each in group.pupils],
        }
        write_atomically(self._path(group.id), f"{json.dumps(record, indent=1)}\n".encode())

    def delete(self, group: Class) -> None:
        try:
            self._path(group.id).unlink(missing_ok=True)
        except OSError as error:
            raise StorageError(tr("Can't delete the class: {problem}", problem=explained(error))) from error

    def _path(self, id: str) -> Path:
        return self._folder / Path(f"{one_line(id)}.json").name


def _pupil(record: dict[str, object]) -> Pupil:
    pupil = Pupil(
        **{key: typed(record[key], kind) for key, kind in Pupil.__annotations__.items() if key in record}
    )
    clean_name((pupil.given or pupil.family)[:40])
    return pupil
