"""The built-in lessons, the teacher's own, and finding either by name."""

import os
import re
from collections.abc import Callable, Collection, Iterator
from functools import cache, partial
from itertools import count
from pathlib import Path

from classroom_dice.engine.errors import nearest_spelling, quoted, suggestion
from classroom_dice.lesson.built_in import in_english
from classroom_dice.lesson.plans.plan import LessonPlan
from classroom_dice.messages import cached, tr, tr_later
from classroom_dice.storage.files import (
    StorageError,
    Warn,
    explained,
    name_from,
    once,
    remove,
    write_atomically,
    write_new,
)
from classroom_dice.storage.folders import ASSETS
from classroom_dice.storage.games.game_file import ENDINGS, LONGEST_TITLE, clean_title
from classroom_dice.storage.games.store import new_file_name, preset_ids, read_each, toml_files
from classroom_dice.storage.lessons.lesson_file import lesson_file_bytes, read_lesson_file, write_lesson

_BUILT_IN = ASSETS / "lessons"


@cache
def built_in_ids() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in _BUILT_IN.glob("[!.]*.toml")))


@cached(64)
def built_in_lesson(id: str) -> LessonPlan:
    """Its titles and notes are messages, in the language of the moment."""
    return read_lesson_file(_BUILT_IN / f"{id}.toml")


def built_in_lessons() -> list[LessonPlan]:
    """Youngest first."""
    return sorted(map(built_in_lesson, built_in_ids()), key=lambda plan: plan.age or 0)


class MyLessons:
    """The files in `lessons/`. Teachers edit these by hand, so a bad one stays where it can be mended."""

    def __init__(self, folder: Path, warn: Warn, pupils: Callable[[], Collection[str]] = tuple) -> None:
        """`pupils` gives the names that must not be saved in a lesson."""
        self.folder = folder / "lessons"
        self._warn, self._pupils = once(warn), pupils

    def all(self) -> list[LessonPlan]:
        return sorted(self._by_path().values(), key=lambda plan: (plan.title.casefold(), plan.id))

    def path_of(self, plan: LessonPlan) -> Path | None:
        paths = (path for path, stored in self._by_path().items() if plan.mine and stored.id == plan.id)
        return next(paths, None)

    def save(self, plan: LessonPlan) -> LessonPlan:
        """One of mine is replaced. Any other becomes a new one of mine, under a title that is free."""
        self._refuse_names(plan)
        return self._write(plan, self.path_of(plan))

    def hand_on(self, plan: LessonPlan, folder: Path) -> Path:
        """Writes a copy for a colleague, under a name that no other file there has."""
        self._refuse_names(plan)
        data = lesson_file_bytes(plan)
        try:
            return write_new(folder / f"{name_from(plan.title)}-lesson.toml", data)
        except OSError as error:
            raise _unsaved(folder, error) from error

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
        try:
            if path := self.path_of(plan):
                remove(path)
        except OSError as error:
            raise StorageError(
                tr("Can't delete {title}: {problem}", title=quoted(plan.title), problem=explained(error))
            ) from error

    def _write(self, plan: LessonPlan, path: Path | None) -> LessonPlan:
        taken = {other.title for at, other in self._by_path().items() if at != path}
        title = next(each for each in _titles(clean_title(plan.title)) if each not in taken)
        title = plan.title if title == plan.title else title  # A built-in title carries its English along.
        data = lesson_file_bytes(plan._replace(title=title))
        id = plan.id if path else ""
        path = path or self.folder / new_file_name(in_english(title), "lesson")
        try:
            write_atomically(path, data)
        except OSError as error:
            raise _unsaved(self.folder, error) from error
        return read_lesson_file(path, mine=True)._replace(id=id or path.stem)

    def _by_path(self) -> dict[Path, LessonPlan]:
        paths = toml_files(
            self.folder, tr_later("Can't read your lessons in {folder}: {problem}"), self._warn
        )
        return read_each(paths, partial(read_lesson_file, mine=True), built_in_ids(), self._warn)


def _unsaved(folder: Path, error: OSError) -> StorageError:
    return StorageError(
        tr("Can't save the lesson in {folder}: {problem}", folder=folder, problem=explained(error))
    )


def _titles(title: str) -> Iterator[str]:
    yield title
    yield from (f"{title[: LONGEST_TITLE - 6].strip()} ({copy})" for copy in count(2))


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
    path = Path(os.path.expanduser(id_or_file))  # noqa: PTH111 - Path's raises for an unknown user
    if os.path.isfile(path):  # noqa: PTH113 - Path's raises for a name that is too long
        return read_lesson_file(path)
    mine = my_lessons.all()
    for plan in (
        *(plan for plan in mine if plan.id.lower() == wanted),
        *(plan for plan in (*mine, *built_in_lessons()) if plan.title.lower() == wanted),
        *(plan for plan in mine if re.sub("-[0-9a-f]{8}$", "", plan.id) == wanted),
    ):
        return plan
    if wanted.endswith(ENDINGS) or "/" in wanted or os.sep in wanted:
        return read_lesson_file(path)
    fix = _instead_of(wanted, [*built_in_ids(), *(plan.id for plan in mine)])
    raise StorageError(tr("There is no lesson {name}. {suggestion}", name=quoted(id_or_file), suggestion=fix))


def _instead_of(wanted: str, known: list[str]) -> str:
    if wanted in preset_ids():
        return tr("It is a game. Use --game {name}.", name=wanted)
    if nearest_spelling(wanted, known):
        return suggestion(wanted, known)
    return tr("Choose one from `classroom-dice lessons`.")
