"""The class that is in the room: who is here, their teams, and whose go it is."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from typing import Any, Protocol

from classroom_dice.lesson import teams
from classroom_dice.lesson.classes import Class, Pupil, could_be, screen_names
from classroom_dice.lesson.settings import Settings
from classroom_dice.storage.classes.forgetting import anonymous, forget_names
from classroom_dice.storage.classes.store import Classes, new_class


def today() -> str:
    return time.strftime("%Y-%m-%d")


class Keeper(Protocol):
    """What the roster needs of the session."""

    folder: Path
    notices: list[str]
    settings: Settings

    def change(self, **changes: Any) -> None: ...
    def save(self) -> None: ...
    def try_to_save(self, save: Callable[[], object]) -> bool: ...
    def reload(self, players: tuple[str, ...]) -> None: ...


class Roster:
    """The saved classes, and the one that is in the room."""

    def __init__(self, session: Keeper) -> None:
        self._session = session
        self._files = Classes(session.folder, session.notices.append)
        self.classes = self._files.all()
        self._random = Random()
        self._last_answered: int | None = None

    @property
    def current(self) -> Class | None:
        found = next((group for group in self.classes if group.id == self._session.settings.class_id), None)
        return found and teams.with_everyone_seated(found, today())

    def add(self, title: str, pupils: list[Pupil]) -> None:
        """The same list brought in twice is one class, so its teams and goes are kept."""
        names = [pupil[:2] for pupil in pupils]
        known = next(
            (group for group in self.classes if [pupil[:2] for pupil in group.pupils] == names), None
        )
        self.update(known or new_class(title, pupils))

    def update(self, group: Class) -> None:
        others = [each for each in self.classes if each.id != group.id]
        self.classes = sorted([*others, group], key=lambda each: (each.title.casefold(), each.id))
        self._session.try_to_save(lambda: self._files.save(group))
        self._session.change(class_id=group.id)

    def deal(self, group: Class, count: int) -> None:
        self.update(teams.dealt(group, count, today(), self._random))

    def who_answers(self, group: Class, team: str) -> str:
        group, self._last_answered = teams.who_answers(
            group, team, today(), self._random, self._last_answered
        )
        self.update(group)
        return screen_names(group.pupils)[self._last_answered]

    def delete(self, group: Class) -> None:
        self._forget(group, group.pupils)
        self._files.delete(group)
        self.classes = [each for each in self.classes if each.id != group.id]
        self._session.change(class_id="")

    def remove_pupil(self, group: Class, index: int) -> None:
        rest = group._replace(pupils=group.pupils[:index] + group.pupils[index + 1 :])
        self._forget(group, [group.pupils[index]], rest.pupils)
        self.update(rest)

    def _forget(self, group: Class, leavers: Sequence[Pupil], classmates: Sequence[Pupil] = ()) -> None:
        """A name that a remaining pupil goes by is left alone."""
        session = self._session
        lists = [each.pupils for each in self.classes if each.id != group.id]
        in_use = {name for pupils in (*lists, classmates) for name in screen_names(pupils)}

        def is_theirs(name: str) -> bool:
            return name not in in_use and any(could_be(name, pupil) for pupil in leavers)

        session.save()
        forget_names(session.folder, is_theirs)
        players = session.settings.players
        session.reload(
            tuple(anonymous(players, is_theirs)) if not all(map(is_theirs, players)) else teams.team_names(2)
        )
