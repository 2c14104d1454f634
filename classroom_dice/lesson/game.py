"""A game, as the teacher chooses it."""

from dataclasses import replace

from classroom_dice.engine.core.events import Posed
from classroom_dice.engine.matches.mode import mode_of
from classroom_dice.engine.rules.rules import Rules, adjusted
from classroom_dice.lesson.built_in import reworded
from classroom_dice.light_tuples import NamedTuple


class Game(NamedTuple):
    """A set of rules with a name."""

    id: str
    title: str
    rules: Rules
    teaches: str = ""
    age: int | None = None
    mine: bool = False  # saved by the teacher, so it can be renamed and deleted
    sums: tuple[Posed, ...] = ()  # what a quick-fire asks, where that is set beforehand
    edition: str = ""  # which rules its file had when it was read; `rules` may have been changed since

    def reworded(self) -> "Game":
        return self._replace(title=reworded(self.title), teaches=reworded(self.teaches))

    def is_same_as(self, other: "Game") -> bool:
        """Whatever their rules are now. A file from elsewhere may have the id of one of mine."""
        return (self.id, self.mine) == (other.id, other.mine)

    def rules_in_play(self, players: int, minutes: int) -> Rules:
        """Teams that can't play all at once play in turn, and a count gives way to the clock."""
        rules, mode = self.rules, mode_of(self.rules)
        if rules.together and not mode.may_play_together(rules, players):
            rules = replace(rules, together=False)
        length = mode.length_option(rules)
        return adjusted(rules, length, None) if minutes and length else rules
