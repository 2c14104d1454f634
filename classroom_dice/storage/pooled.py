"""Scores that the class entered from real dice: a file in `results/` for each set of rules."""

import hashlib
import json
from pathlib import Path
from typing import NamedTuple

from classroom_dice.engine.rules.rules import Rules, write_rules
from classroom_dice.messages import tr
from classroom_dice.storage.files import (
    StorageError,
    Warn,
    explained,
    read_at_most,
    text_of,
    write_atomically,
)
from classroom_dice.storage.stored import check_version, put_away, typed

VERSION = 1
LARGEST_FILE = 8 * 1024 * 1024


class Pool(NamedTuple):
    """The scores that were entered for one set of rules."""

    entered: tuple[int, ...] = ()
    # For each match, how many of its scores came before the class started afresh.
    dropped: tuple[tuple[str, int], ...] = ()


class PoolFile:
    """The scores that a class has entered for one kind of turn."""

    def __init__(self, folder: Path, warn: Warn, rules: Rules) -> None:
        # Only what differs from the defaults makes the name, so that a new option changes no name.
        usual = write_rules(Rules())
        self._rules = {key: value for key, value in write_rules(rules).items() if value != usual.get(key)}
        name = hashlib.sha256(json.dumps(self._rules, sort_keys=True).encode()).hexdigest()[:16]
        self.path = folder / "results" / f"{name}.json"
        self._folder, self._warn = folder, warn

    def load(self) -> Pool:
        """Raises StorageError where there is a file that must not be written over."""
        try:
            record = json.loads(text_of(read_at_most(self.path, LARGEST_FILE)))
            check_version(record, VERSION)
            entered = typed(record["entered"], tuple[int, ...])
            return Pool(entered, typed(record["dropped"], tuple[tuple[str, int], ...]))
        except (FileNotFoundError, NotADirectoryError):
            return Pool()
        except OSError as error:
            raise StorageError(
                tr("Can't read the results in {path}: {problem}", path=self.path, problem=explained(error))
            ) from error
        except (ValueError, TypeError, LookupError, RecursionError) as error:
            message = put_away("results", self.path, self._folder, error)
            if self.path.exists():
                raise StorageError(message) from error
            self._warn(message)
            return Pool()

    def save(self, pool: Pool) -> None:
        record = {"version": VERSION, "rules": self._rules, **pool._asdict()}
        write_atomically(self.path, f"{json.dumps(record)}\n".encode())
