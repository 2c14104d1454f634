"""A class of pupils: only their names, and what today's lesson needs."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from classroom_dice.engine.matches.players import LONGEST_NAME

MOST_PUPILS = 200


class Pupil(NamedTuple):
    given: str
    family: str = ""
    away_on: str = ""  # a date, so that an absence ends by itself
    team: str = ""
    had_a_go: bool = False
    once_called: tuple[str, ...] = ()  # saved matches may hold these, and deleting has to find them

    @property
    def full(self) -> str:
        return f"{self.given} {self.family}".strip()


class Class(NamedTuple):
    """A school class."""

    id: str
    title: str
    pupils: tuple[Pupil, ...]
    teams: tuple[str, ...] = ()

    def present(self, today: str) -> list[int]:
        return [index for index, pupil in enumerate(self.pupils) if pupil.away_on != today]

    def with_pupil(self, index: int, pupil: Pupil) -> "Class":
        return self._replace(pupils=(*self.pupils[:index], pupil, *self.pupils[index + 1 :]))


def screen_names(pupils: Sequence[Pupil]) -> list[str]:
    """Given names, with just enough of the family name to tell two apart, or else a number."""
    names = [_told_apart(pupil, pupils) for pupil in pupils]
    everyone, so_far = Counter(map(str.casefold, names)), Counter[str]()
    for index, name in enumerate(names):
        if everyone[key := name.casefold()] > 1:
            so_far[key] += 1
            names[index] = f"{name} {so_far[key]}"
    return names


def _told_apart(pupil: Pupil, pupils: Sequence[Pupil]) -> str:
    given, family = _first_name(pupil), pupil.family.casefold()
    namesakes = [
        each.family.casefold() for each in pupils if _first_name(each).casefold() == given.casefold()
    ]
    if len(namesakes) == 1 or not (pupil.given and family):
        return given
    others = set(namesakes) - {family}
    length = next((n for n in (1, 2, 3) if family[:n] not in {other[:n] for other in others}), 1)
    return f"{given} {pupil.family[:length].strip()}."


def _first_name(pupil: Pupil) -> str:
    return (pupil.given or pupil.family)[: LONGEST_NAME - 10].strip()


def could_be(name: str, pupil: Pupil) -> bool:
    """Whether a player's name is one that this pupil can have gone by."""
    if any(could_be(name, Pupil(given, pupil.family)) for given in pupil.once_called):
        return True
    name, given = name.casefold(), _first_name(pupil).casefold()
    if name and name in (pupil.full.casefold(), pupil.family.casefold()):
        return True
    rest = name.removeprefix(given).rstrip("0123456789").strip().removesuffix(".")
    return (name == given or name.startswith(f"{given} ")) and pupil.family.casefold().startswith(rest)
