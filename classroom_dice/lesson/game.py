"""A game, as the teacher chooses it."""

from typing import NamedTuple

from classroom_dice.engine.core.events import Posed
from classroom_dice.engine.rules.rules import Rules


class Game(NamedTuple):
    """A set of rules with a name."""

    id: str
    title: str
    rules: Rules
    teaches: str = ""
    age: int | None = None
    mine: bool = False  # saved by the teacher, so it can be renamed and deleted
    sums: tuple[Posed, ...] = ()  # what a quick-fire asks, where that is set beforehand
