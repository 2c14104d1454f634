"""The saved classes, and the one that is in the room. A change names its class and pupils by id."""

import time
from collections.abc import Callable, Collection, Iterable
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, Protocol

from classroom_dice.engine.core.slow import Job
from classroom_dice.engine.matches.players import LONGEST_NAME, clean_name
from classroom_dice.lesson.pupils import teams
from classroom_dice.lesson.pupils.classes import Class, Pupil
from classroom_dice.lesson.pupils.seats import Register
from classroom_dice.lesson.settings import Settings
from classroom_dice.messages import tr
from classroom_dice.storage.classes.store import Classes, new_class, with_ids
from classroom_dice.storage.files import explained, once, unused_title

_AT_ONCE = 0.03  # seconds of forgetting before the next frame, which is enough for a few matches


def today() -> str:
    return time.strftime("%Y-%m-%d")


class RostersSession(Protocol):
    """What the roster needs of the session."""

    folder: Path
    notices: list[str]
    settings: Settings

    def change(self, **changes: Any) -> None: ...
    def save(self) -> bool: ...


class Roster:
    """What it shows is as of the last `refresh`, which comes with every action."""

    def __init__(self, session: RostersSession) -> None:
        self._session = session
        self._files = Classes(session.folder, session.notices.append)
        self._stored: list[Class] = []
        self.register = Register([])
        self._random = Random()
        self._last_answered = ""
        self._forgetting: Job[None] | None = None
        self._warn_once = once(session.notices.append)

    def refresh(self) -> None:
        if (stored := [*map(teams.with_spoken_names, self._files.all())]) != self._stored:
            self._stored, self.register = stored, Register(stored)

    def save(self) -> None:
        """Forgetting waits until the leaving is saved, or another copy could write the names again."""
        self._files.save()
        if self.register.leavers and not self._forgetting:
            self._forgetting = self._forget(self._stored)

    @property
    def classes(self) -> list[Class]:
        return list(self.register.classes.values())

    @property
    def current(self) -> Class | None:
        found = self.register.classes.get(self._session.settings.class_id)
        return found and teams.with_everyone_seated(found, today())

    def add(self, title: str, pupils: list[Pupil]) -> None:
        """A new class, which becomes the one in the room."""
        self.refresh()
        title = unused_title(clean_name(title), (group.title for group in self.classes), LONGEST_NAME)
        self._files.add(group := new_class(title, pupils))
        self.refresh()
        self._session.change(class_id=group.id)

    def change(self, class_id: str, change: Callable[[Class], Class]) -> None:
        """`change` may be made again later, to a newer class, so it must not fail or roll dice."""
        seated = partial(teams.with_everyone_seated, today=today())
        self._files.change(class_id, lambda group: group if group.deleted else seated(change(seated(group))))
        self.refresh()

    def change_pupil(self, class_id: str, pupil_id: str, **changes: Any) -> None:
        self.change(class_id, lambda group: group.with_pupil(pupil_id, **changes))

    def add_pupils(self, class_id: str, pupils: Iterable[Pupil]) -> None:
        joining = with_ids(pupils)
        self.change(class_id, lambda group: group.joined_by(joining))

    def deal(self, group: Class, count: int) -> None:
        places = teams.deal(group, count, today(), self._random)
        self.change(group.id, lambda group: teams.with_teams(group, count, places))

    def who_answers(self, group: Class, team_id: str) -> str:
        """A pupil's id."""
        go = teams.next_go(group, team_id, today(), self._random, self._last_answered)
        self.change(group.id, go.taken_in)
        self._last_answered = go.pupil
        self._session.save()  # A pupil who is picked unasked is picked after the press has been saved.
        return go.pupil

    def remove_pupils(self, class_id: str, ids: Collection[str]) -> None:
        self.change(class_id, lambda group: group.without(ids))
        self._make_final()

    def delete(self, class_id: str) -> None:
        self._files.change(
            class_id, lambda group: _forgotten((), group.without(group.names())._replace(deleted=True))
        )
        self._make_final()

    def _make_final(self) -> None:
        if self._session.save():
            self.forget_for(_AT_ONCE)
        else:
            self._session.notices.append(
                tr("The names are off the screen, but they stay on the disk until saving works again.")
            )

    @property
    def is_forgetting(self) -> bool:
        return self._forgetting is not None

    def forget_for(self, seconds: float | None) -> None:
        """Go on taking leavers' names out of the files, until the time is up if there is a limit."""
        until = float("inf") if seconds is None else time.monotonic() + seconds
        while self._forgetting and time.monotonic() < until:
            try:
                next(self._forgetting)
            except StopIteration:
                self._forgetting = None
                self._session.save()
            except OSError as error:  # The next action starts it again.
                self._forgetting = None
                self._warn_once(
                    tr(
                        "Can't take the names out of the saved matches yet: {problem}",
                        problem=explained(error),
                    )
                )

    def _forget(self, classes: list[Class]) -> Job[None]:
        from classroom_dice.storage.classes.forgetting import forget_leavers  # Late, as it is rare.

        yield from forget_leavers(self._session.folder, Register(classes), self._warn_once)
        for group in classes:
            if group.leavers:
                self._files.change(group.id, partial(_forgotten, group.leavers))


def _forgotten(leavers: Collection[Pupil], group: Class) -> Class | None:
    left = tuple(pupil for pupil in group.leavers if pupil not in leavers)
    return None if group.deleted and not left else group._replace(leavers=left)
