"""Scores that the class entered from real dice: a file in `results/` for each set of rules."""

import hashlib
import json
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path

from classroom_dice.engine.rules.rules import Rules, write_rules
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import tr
from classroom_dice.storage.changes import Changes
from classroom_dice.storage.files import (
    Warn,
    explained,
    once,
    read_at_most,
    text_of,
    write_atomically,
)
from classroom_dice.storage.stored import check_version, typed, unless_unusable

VERSION = 1
LARGEST_FILE = 8 * 1024 * 1024


class Pool(NamedTuple):
    """The scores that were entered for one set of rules."""

    entered: tuple[int, ...] = ()
    # For each match, how many of its scores came before the class started afresh.
    dropped: tuple[tuple[str, int], ...] = ()

    def without(self, scores: Iterable[int]) -> "Pool":
        """The latest of each goes, and what another running copy has added stays."""
        going, kept = Counter(scores), []
        for score in reversed(self.entered):
            going[score] -= 1
            if going[score] < 0:
                kept.append(score)
        return self._replace(entered=tuple(reversed(kept)))


class PoolFile:
    """The scores that a class has entered for one kind of turn."""

    def __init__(self, folder: Path, warn: Warn, rules: Rules) -> None:
        # Only what differs from the defaults makes the name, so that a new option changes no name.
        usual = write_rules(Rules())
        self._rules = {key: value for key, value in write_rules(rules).items() if value != usual.get(key)}
        name = hashlib.sha256(json.dumps(self._rules, sort_keys=True).encode()).hexdigest()[:16]
        self.path = folder / "results" / f"{name}.json"
        self._folder, self._warn = folder, once(warn)
        self._stored = Pool()
        self._changes = Changes(folder, self.load, self._write)

    def current(self) -> Pool:
        """What is on the disk, or was when it could last be read, with the changes that are not saved yet."""
        try:
            self._stored = self.load()
        except OSError as error:
            self._warn(
                tr("Can't read the results in {path}: {problem}", path=self.path, problem=explained(error))
            )
        return self._changes.made_to(self._stored)

    def change(self, change: Callable[[Pool], Pool]) -> None:
        self._changes.waiting.append(change)

    def save(self) -> None:
        """Raises OSError, and keeps the changes, if it can't."""
        self._changes.save()

    def load(self) -> Pool:
        """Raises OSError where there is a file that must not be written over."""
        with unless_unusable("results", self.path, self._folder, self._warn):
            record = json.loads(text_of(read_at_most(self.path, LARGEST_FILE)))
            check_version(record, VERSION)
            entered = typed(record["entered"], tuple[int, ...])
            return Pool(entered, typed(record["dropped"], tuple[tuple[str, int], ...]))
        return Pool()

    def _write(self, pool: Pool) -> None:
        record = {"version": VERSION, "rules": self._rules, **pool._asdict()}
        write_atomically(self.path, f"{json.dumps(record)}\n".encode())
