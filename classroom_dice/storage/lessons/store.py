"""The built-in lessons, the teacher's own, and finding either by name."""

import re
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import cache
from pathlib import Path

from classroom_dice.engine.errors import nearest_spelling, quoted, suggestion
from classroom_dice.lesson.built_in import in_english
from classroom_dice.lesson.plans.plan import LessonPlan
from classroom_dice.messages import cached, tr, tr_later
from classroom_dice.storage.files import (
    StorageError,
    Warn,
    name_from,
    remove,
    unused_title,
    write_atomically,
    write_new,
)
from classroom_dice.storage.folders import ASSETS
from classroom_dice.storage.games.game_file import LONGEST_TITLE, clean_title
from classroom_dice.storage.games.own_files import UNDELETED, OwnFiles, failing_as, look_up, shipped_ids
from classroom_dice.storage.games.store import preset_ids
from classroom_dice.storage.lessons.lesson_file import lesson_file_bytes, read_lesson_file, write_lesson

_BUILT_IN = ASSETS / "lessons"
_UNSAVED = tr_later("Can't save the lesson in {folder}: {problem}")


@cache
def built_in_ids() -> tuple[str, ...]:
    return tuple(shipped_ids(_BUILT_IN))


@cached(64)
def built_in_lesson(id: str) -> LessonPlan:
    """Its titles and notes are messages, in the language of the moment."""
    return read_lesson_file(_BUILT_IN / f"{id}.toml")


def built_in_lessons() -> list[LessonPlan]:
    """Youngest first."""
    return sorted(map(built_in_lesson, built_in_ids()), key=lambda plan: plan.age or 0)


class MyLessons(OwnFiles[LessonPlan]):
    """The files in `lessons/`."""

    _UNREADABLE = tr_later("Can't read your lessons in {folder}: {problem}")

    def __init__(self, folder: Path, warn: Warn, pupils: Callable[[], Collection[str]] = tuple) -> None:
        """`pupils` gives the names that must not be saved in a lesson."""
        super().__init__(folder / "lessons", warn)
        self._pupils = pupils
        self.unsaved: LessonPlan | None = None  # as it stands in the editor

    def path_of(self, plan: LessonPlan) -> Path | None:
        paths = (path for path, stored in self._by_path().items() if plan.mine and stored.id == plan.id)
        return next(paths, None)

    def save(self, plan: LessonPlan) -> LessonPlan:
        """One of mine is replaced. Any other becomes a new one of mine, under a title that is free."""
        self._refuse_names(plan)
        return self._write(plan, self.path_of(plan))

    def rescue_unsaved(self) -> None:
        """For when the editor has gone without asking, as on quitting. It replaces nothing."""
        plan, self.unsaved = self.unsaved, None
        if plan:
            with suppress(StorageError):  # There is nobody to tell.
                self.save(plan._replace(mine=False))

    def hand_on(self, plan: LessonPlan, folder: Path) -> Path:
        """Writes a copy for a colleague, under a name that no other file there has."""
        self._refuse_names(plan)
        data = lesson_file_bytes(plan)
        with failing_as(_UNSAVED, folder=folder):
            return write_new(folder / f"{name_from(plan.title)}-lesson.toml", data)

    def _refuse_names(self, plan: LessonPlan) -> None:
        if name := pupil_named_in(plan, self._pupils()):
            raise StorageError(
                tr("{name} is a pupil's name, and a lesson holds none. Take it out first.", name=quoted(name))
            )

    def bring_in(self, plan: LessonPlan) -> LessonPlan:
        """A colleague's lesson. It never replaces one, and the same again is not added twice."""
        for known in (*self.all(), *built_in_lessons()):
            stem = re.sub(r" \(\d+\)$", "", known.title)
            if plan.title in (known.title, stem) and write_lesson(
                known._replace(title=plan.title)
            ) == write_lesson(plan):
                return known
        return self._write(plan, None)

    def delete(self, plan: LessonPlan) -> None:
        with failing_as(UNDELETED, title=quoted(plan.title)):
            if path := self.path_of(plan):
                remove(path)

    def _write(self, plan: LessonPlan, path: Path | None) -> LessonPlan:
        taken = {other.title for at, other in self._by_path().items() if at != path}
        title = unused_title(clean_title(plan.title), taken, LONGEST_TITLE)
        title = plan.title if title == plan.title else title  # A built-in title carries its English along.
        data = lesson_file_bytes(plan._replace(title=title))
        id = plan.id if path else ""
        path = path or self._new_path(in_english(title), "lesson")
        with failing_as(_UNSAVED, folder=self.folder):
            write_atomically(path, data)
        return read_lesson_file(path, mine=True)._replace(id=id or path.stem)

    def _read(self, path: Path) -> LessonPlan:
        return read_lesson_file(path, mine=True)

    def _shipped_ids(self) -> tuple[str, ...]:
        return built_in_ids()


def pupil_named_in(plan: LessonPlan, names: Collection[str]) -> str:
    """A name counts as it is spelt, capital and all, unless the built-in lessons use it as a plain word."""
    found = [name for name in names if sum(map(str.isalpha, name)) > 1 and _mentions(plan, name)]
    return next((name for name in found if not any(_mentions(each, name) for each in built_in_lessons())), "")


def _mentions(plan: LessonPlan, name: str) -> bool:
    steps = (words for step in plan.steps for words in (step.note, step.game.title, *step.game.rules.words))
    # Chinese and some other scripts put no space round a name, and they have no capitals either.
    pattern = re.escape(name) if name.upper() == name.lower() else rf"(?<!\w){re.escape(name)}(?!\w)"
    return bool(re.search(pattern, "\n".join((plan.title, plan.note, *steps))))


def find_lesson(id_or_file: str, my_lessons: MyLessons) -> LessonPlan:
    """A built-in lesson's id, a file, a title, or the id of one of mine, with or without its ending."""
    wanted = id_or_file.strip().lower()
    if wanted in built_in_ids():
        return built_in_lesson(wanted)

    def titled(mine: list[LessonPlan]) -> list[LessonPlan]:
        return [plan for plan in (*mine, *built_in_lessons()) if plan.title.lower() == wanted]

    if found := look_up(id_or_file, read_lesson_file, my_lessons, titled):
        return found
    fix = _instead_of(wanted, [*built_in_ids(), *(plan.id for plan in my_lessons.all())])
    raise StorageError(tr("There is no lesson {name}. {suggestion}", name=quoted(id_or_file), suggestion=fix))


def _instead_of(wanted: str, known: list[str]) -> str:
    if wanted in preset_ids():
        return tr("It is a game. Use --game {name}.", name=wanted)
    if nearest_spelling(wanted, known):
        return suggestion(wanted, known)
    return tr("Choose one from `classroom-dice lessons`.")
