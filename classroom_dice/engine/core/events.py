"""What can happen in any match. A match is the replay of its events, and a mode may add kinds of its own."""

from collections.abc import Mapping
from typing import Any

from classroom_dice.light_tuples import NamedTuple

Event = tuple[Any, ...]  # a named tuple of plain values


class Drew(NamedTuple):
    """Dice of these colours came out of the hat."""

    colours: tuple[str, ...]


class Rolled(NamedTuple):
    faces: tuple[int, ...]
    by_hand: bool = False  # thrown in the room and entered


class Posed(NamedTuple):
    """A sum that was picked for practice, with the dice that show it. It is no fair roll."""

    working: str
    faces: tuple[int, ...] = ()
    colours: tuple[str, ...] = ()
    focus: str = ""  # the topic's level that the dice belong to, in a quick-fire that mixes topics


class Kept(NamedTuple):
    """The player kept the dice at these places in the roll."""

    player: int
    positions: tuple[int, ...]


class Started(NamedTuple):
    """The starter was picked at random."""

    player: int


class Skipped(NamedTuple):
    """The player sits this round out."""

    player: int


class Joined(NamedTuple):
    """A latecomer was added."""

    name: str


class Left(NamedTuple):
    """The player was taken out of the match."""

    player: int


class Finished(NamedTuple):
    """The teacher ended the match."""

    def __bool__(self) -> bool:
        """An empty tuple is false, and would pass for no event at all."""
        return True


Chance = Drew | Rolled | Started

# Saves hold the tag and then the fields in order. So a tag never changes, and a new field needs a default.
TAGS: Mapping[str, type[Event]] = {
    "drew": Drew,
    "rolled": Rolled,
    "posed": Posed,
    "kept": Kept,
    "started": Started,
    "skipped": Skipped,
    "joined": Joined,
    "left": Left,
    "finished": Finished,
}


def same(first: Event, second: Event) -> bool:
    """Tuples of different kinds compare equal, so the kind is checked too."""
    return type(first) is type(second) and first == second
