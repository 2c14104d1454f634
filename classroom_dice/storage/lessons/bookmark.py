"""The place in the lesson that is on, so that it can go on after a restart."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from classroom_dice.lesson.countdown import MOST_MINUTES
from classroom_dice.lesson.plans.plan import LessonPlan
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import tr
from classroom_dice.storage.files import (
    Warn,
    explained,
    read_at_most,
    remove,
    text_of,
    write_atomically,
)
from classroom_dice.storage.folders import BOOKMARK
from classroom_dice.storage.lessons.lesson_file import read_lesson, read_questions, write_lesson
from classroom_dice.storage.stored import check_version, typed, unless_unusable

VERSION = 1
LARGEST_FILE = 1024 * 1024


class Bookmark(NamedTuple):
    """It holds the whole plan, since the lesson's own file may be changed or taken away meanwhile."""

    plan: LessonPlan
    at: int  # which step
    begun: bool  # whether the class is past the step's opening page
    matches: tuple[tuple[int, str], ...]  # each match's step and file name, in the order of play
    changes: Mapping[str, Any]  # to the step's questions, by the teacher
    minutes_left: int = 0  # of a step at the tables


class BookmarkFile:
    """It is there only while a lesson is unfinished."""

    def __init__(self, folder: Path, warn: Warn) -> None:
        self._path, self._warn = folder / BOOKMARK, warn

    def load(self) -> Bookmark | None:
        try:
            with unless_unusable("lesson", self._path, self._path.parent, self._warn):
                return _bookmark(json.loads(text_of(read_at_most(self._path, LARGEST_FILE))))
        except OSError as error:
            self._warn(
                tr("Can't read the lesson file {path}: {problem}", path=self._path, problem=explained(error))
            )
        return None

    def save(self, mark: Bookmark | None) -> None:
        """With None, there is nothing to go on with."""
        if mark is None:
            remove(self._path)
        else:
            record = {
                "version": VERSION,
                "id": mark.plan.id,
                **mark._asdict(),
                "plan": write_lesson(mark.plan),
            }
            write_atomically(self._path, f"{json.dumps(record, indent=2)}\n".encode())


def _bookmark(record: Any) -> Bookmark:
    check_version(record, VERSION)
    plan = read_lesson(typed(record["plan"], dict), typed(record["id"], str))
    at, matches = typed(record["at"], int), typed(record["matches"], tuple[tuple[int, str], ...])
    if not {at, *(step for step, _ in matches)} <= set(range(len(plan.steps))):
        raise ValueError("no such step")
    if not 0 <= (left := typed(record.get("minutes_left", 0), int)) <= MOST_MINUTES:
        raise ValueError("no such time")
    return Bookmark(plan, at, typed(record["begun"], bool), matches, read_questions(record["changes"]), left)
