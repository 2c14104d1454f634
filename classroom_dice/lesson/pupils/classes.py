"""A class of pupils: only their names, and what today's lesson needs."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from typing import Any

from classroom_dice.engine.matches.players import LONGEST_NAME
from classroom_dice.light_tuples import NamedTuple

MOST_PUPILS = 200
_LONGEST_INITIALS = 3


class Pupil(NamedTuple):
    given: str
    family: str = ""
    away_on: str = ""  # a date, so that an absence ends by itself
    team: str = ""  # its id
    had_a_go: bool = False
    # A name that was typed may be one of these, and deleting has to find it.
    once_called: tuple[str, ...] = ()
    id: str = ""  # given on joining a class

    @property
    def full(self) -> str:
        return f"{self.given} {self.family}".strip()


class Team(NamedTuple):
    """Its id is that of the animal that it was first named after."""

    id: str
    name: str


class Class(NamedTuple):
    """A school class. A change to a pupil who has gone changes nothing."""

    id: str
    title: str
    pupils: tuple[Pupil, ...]
    teams: tuple[Team, ...] = ()
    leavers: tuple[Pupil, ...] = ()  # kept only until their names are out of every other file
    deleted: bool = False  # so all are leavers

    def present(self, today: str) -> list[Pupil]:
        return [pupil for pupil in self.pupils if pupil.away_on != today]

    def names(self) -> dict[str, str]:
        """The screen names, by pupil id."""
        return dict(zip((pupil.id for pupil in self.pupils), screen_names(self.pupils), strict=True))

    def with_pupil(self, id: str, **changes: Any) -> "Class":
        pupils = (pupil._replace(**changes) if pupil.id == id else pupil for pupil in self.pupils)
        return self._replace(pupils=tuple(pupils))

    def with_given_name(self, id: str, given: str) -> "Class":
        earlier = [name for each in self.pupils if each.id == id for name in (*each.once_called, each.given)]
        return self.with_pupil(id, given=given, once_called=tuple(dict.fromkeys(earlier)))

    def joined_by(self, pupils: Sequence[Pupil]) -> "Class":
        return self._replace(pupils=(*self.pupils, *pupils)[:MOST_PUPILS])

    def without(self, ids: Collection[str]) -> "Class":
        return self._replace(
            pupils=tuple(pupil for pupil in self.pupils if pupil.id not in ids),
            leavers=(*self.leavers, *(pupil for pupil in self.pupils if pupil.id in ids)),
        )


def screen_names(pupils: Sequence[Pupil]) -> list[str]:
    """Given names, with as much of the family name as tells two apart, or else a number."""
    families = defaultdict(list)
    for pupil in pupils:
        families[_first_name(pupil).casefold()].append(pupil.family.casefold())
    names = [_told_apart(pupil, families[_first_name(pupil).casefold()]) for pupil in pupils]
    everyone, so_far = Counter(map(str.casefold, names)), Counter[str]()
    for index, name in enumerate(names):
        if everyone[key := name.casefold()] > 1:
            so_far[key] += 1
            names[index] = f"{name} {so_far[key]}"
    return names


def _told_apart(pupil: Pupil, namesakes: Sequence[str]) -> str:
    """`namesakes` are the family names of all who have this given name."""
    given, family = _first_name(pupil), pupil.family
    if len(namesakes) == 1 or not (pupil.given and family):
        return given
    others = set(namesakes) - {family.casefold()}
    for length in range(1, min(_LONGEST_INITIALS + 1, len(family))):
        start = family[:length]
        if start[-1].isalpha() and not any(other.startswith(start.casefold()) for other in others):
            return f"{given} {start}."
    return f"{given} {family}"[: LONGEST_NAME - 4].strip()


def _first_name(pupil: Pupil) -> str:
    return (pupil.given or pupil.family)[: LONGEST_NAME - 10].strip()


def could_be(name: str, pupil: Pupil) -> bool:
    """Whether a player's name is one that this pupil can have gone by."""
    if any(could_be(name, Pupil(given, pupil.family)) for given in pupil.once_called):
        return True
    name, given = name.casefold(), _first_name(pupil).casefold()
    if name and name in (pupil.full.casefold(), pupil.family.casefold()):
        return True
    rest = name.removeprefix(given).rstrip("0123456789").strip().rstrip(".")
    return (name == given or name.startswith(f"{given} ")) and pupil.family.casefold().startswith(rest)
