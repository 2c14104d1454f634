"""Saving one match. Each file has one writer, so two running copies never damage each other."""

import os
import re
import time
from collections.abc import Sequence
from datetime import datetime
from operator import is_
from pathlib import Path

from classroom_dice.engine.core.events import Event
from classroom_dice.engine.matches.log import Log
from classroom_dice.engine.matches.outcomes import Outcome
from classroom_dice.lesson.beats.progress import Progress
from classroom_dice.lesson.built_in import in_english
from classroom_dice.lesson.questions.replies import Reply
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.storage.files import append, discard, names_in, write_atomically
from classroom_dice.storage.matches.match_format import entry_line, header_line, who_plays

_NAME = re.compile(r"[0-9]+-.*\.jsonl")
_SHELF = re.compile(r"week-[0-9]{4}-[0-9]{2}-[0-9]{2}")
_OVERLAP = 16


def match_names(folder: Path) -> list[str]:
    """Newest first. The names carry the order, because clocks and copied files' dates can't be trusted."""
    names = sorted(filter(_NAME.fullmatch, names_in(folder)), reverse=True)
    return sorted(names, key=_sequence, reverse=True)


def shelf_names(folder: Path) -> list[str]:
    """The folders that hold the older matches, a week in each, newest first."""
    return sorted(filter(_SHELF.fullmatch, names_in(folder)), reverse=True)


def _sequence(name: str) -> int:
    return int(name.partition("-")[0])


def _next_path(folder: Path) -> Path:
    newest = max(map(_sequence, filter(_NAME.fullmatch, names_in(folder))), default=0)
    return folder / f"{newest + 1:06}-{os.urandom(3).hex()}.jsonl"


class Opened(NamedTuple):
    """A stored match as it was read. Its file may belong to another running copy."""

    path: Path
    size: int
    started: datetime
    log: Log


class MatchFile:
    """Keeps one match's file up to date: by adding a line if it can, or else by writing a new file."""

    def __init__(self, folder: Path, opened: Opened | None = None) -> None:
        self.path = opened.path if opened else None
        self.started = opened.started if opened else None
        self._folder = folder
        self._opened = opened
        self._log = opened.log if opened else None
        self._turns = _TurnCounter()
        # What the file holds. `_header` is set only while the last save is known to have worked.
        self._header: object = None
        self._events: list[Event] = []
        self._replies: list[Reply] = []
        self._standing: object = None
        self._size = 0

    def save(self, progress: Progress) -> None:
        if progress.log is not self._log:  # Another match must not take the place of this one.
            self._log, self.path, self.started = progress.log, None, None
        if self.path is None and not progress.log.events:
            return
        header = (
            progress.game._replace(title=in_english(progress.game.title), teaches=""),
            who_plays(progress),
        )
        can_append, self._header = self._header == header, None
        turns = self._turns.revealed(progress)
        standing = _standing(progress)
        if not (can_append and self._append(progress, turns, standing)):
            self._rewrite(progress, turns)
        self._header, self._standing = header, standing

    def _append(self, progress: Progress, turns: int, standing: object) -> bool:
        """False if the file is no longer as it was left."""
        if self.path is None or _size_of(self.path) != self._size:
            return False
        events = progress.log.events
        unchanged = _shared(self._events, events)
        news = not unchanged == len(events) == len(self._events)
        kept = _shared(self._replies, progress.replies)
        replies, withdrawn = progress.replies[kept:], len(self._replies) - kept
        if not (news or replies or withdrawn) and standing == self._standing:
            return True
        line = entry_line(progress, turns, unchanged if news else None, replies, withdrawn)
        try:
            append(self.path, line)
        except FileNotFoundError:
            return False
        self._events[unchanged:] = events[unchanged:]
        self._replies[kept:] = replies
        self._size += len(line)
        # Another copy may have taken the match over just as the line went in.
        return _size_of(self.path) == self._size

    def _rewrite(self, progress: Progress, turns: int) -> None:
        self.started = self.started or datetime.fromisoformat(time.strftime("%Y-%m-%d %H:%M:%S"))
        # The short last line spares a listing from reading the long one that holds every event.
        whole = entry_line(progress, turns, 0, progress.replies)
        data = header_line(progress, self.started) + whole + entry_line(progress, turns)
        path = _next_path(self._folder)
        write_atomically(path, data)
        # Files only ever grow, so the same size means that nobody has played on in the old one.
        if self.path and (self._opened is None or _size_of(self.path) == self._opened.size):
            discard(self.path)
        self.path, self._opened = path, None
        self._events, self._replies, self._size = list(progress.log.events), list(progress.replies), len(data)


def _standing(progress: Progress) -> object:
    """What is worth a line when it changes. The clock's seconds are not: they go with the next line."""
    minutes_left = progress.timing and progress.timing.minutes_left
    return progress.log.cursor, progress.position, progress.last_round, minutes_left


def _size_of(path: Path) -> int | None:
    try:
        return path.stat().st_size
    except OSError:
        return None


def _shared(old: Sequence[object], new: Sequence[object]) -> int:
    """How many first items two lists share, in a time that depends only on what changed.

    A log changes only at its end, so if a run of items are the same objects, so are all before them.
    """
    length = min(len(old), len(new))
    while not all(map(is_, old[(start := max(0, length - _OVERLAP)) : length], new[start:length])):
        length -= 1
    return length


class _TurnCounter:
    """Counts finished turns without going through the whole match again."""

    def __init__(self) -> None:
        self._outcomes: list[Outcome] = []
        self._turns_before = [0]

    def revealed(self, progress: Progress) -> int:
        outcomes = progress.log.outcomes
        unchanged = _shared(self._outcomes, outcomes)
        self._outcomes[unchanged:] = outcomes[unchanged:]
        del self._turns_before[unchanged + 1 :]
        for outcome in outcomes[unchanged:]:
            self._turns_before.append(self._turns_before[-1] + len(outcome.finished))
        return self._turns_before[progress.revealed]
