"""Everything that can happen in a match. A match is the replay of these."""

from typing import NamedTuple


class Drew(NamedTuple):
    colours: tuple[str, ...]


class Rolled(NamedTuple):
    faces: tuple[int, ...]
    by_hand: bool = False  # thrown in the room and entered


class Posed(NamedTuple):
    """A sum that was picked for practice, with the dice that show it. It is no fair roll."""

    working: str
    faces: tuple[int, ...] = ()
    colours: tuple[str, ...] = ()


class Kept(NamedTuple):
    player: int
    positions: tuple[int, ...]


class Started(NamedTuple):
    """The starter was picked at random."""

    player: int


class Skipped(NamedTuple):
    player: int


class Joined(NamedTuple):
    name: str


class Left(NamedTuple):
    player: int


class Finished(NamedTuple):
    def __bool__(self) -> bool:
        """An empty tuple is false, and would pass for no event at all."""
        return True


class Held(NamedTuple):
    """The roller's held dice are now these."""

    positions: tuple[int, ...]


class Sitting(NamedTuple):
    """These players sit down at the pot as it is now."""

    players: tuple[int, ...]


class Closed(NamedTuple):
    """Everyone has sat down, which ends the round."""

    def __bool__(self) -> bool:
        return True


class Changed(NamedTuple):
    """The roller's dice or sum were changed on the screen."""

    dice: int
    sides: int
    score: str


Chance = Drew | Rolled | Started
Event = Chance | Kept | Skipped | Joined | Left | Finished | Held | Changed | Posed | Sitting | Closed


def same(first: Event, second: Event) -> bool:
    """Tuples of different kinds compare equal, so the kind is checked too."""
    return type(first) is type(second) and first == second
