"""A game is a set of rules with a name."""

from typing import NamedTuple

from classroom_dice.engine.rules import Rules


class Game(NamedTuple):
    id: str
    title: str
    rules: Rules
    teaches: str = ""
    age: int | None = None
    mine: bool = False  # saved by the teacher, so it can be renamed and deleted
