"""A turn as the search sees it. The solver assumes nothing about a game beyond this and `Turn`."""

from collections.abc import Callable, Hashable

from classroom_dice.engine.core.dice import Dice
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.engine.turns.turn_rule import turn_rule

# Turns in the same place have the same rest of the turn ahead of them. A finished turn is in None.
Place = Hashable
# (times, plus, place): the score is plus + times × the rest from that place. `times` is never negative.
Link = tuple[int, int, Place]


class SearchModel:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._pooling = turn_rule(rules).pooling()

    def place(self, turn: Turn) -> Place:
        """For a turn that has no roll showing."""
        if self._rules.hat and not turn.drawn:
            return "hat"
        if not (hand := turn.hand):
            return None
        rolls_left = self._pooling.rolls_left(len(turn.keeps), len(hand))
        return tuple(sorted(hand)), rolls_left, self._pooling.memory(turn.kept)

    def link(self, turn: Turn, move: Dice) -> Link:
        """What `move` did, given the turn just after it."""
        place = self.place(turn)
        if (gain := self._pooling.gain(move)) is None:
            return (0, turn.score, None) if place is None else (1, 0, place)
        times, plus = gain
        return (times, plus, place) if place is not None else (0, plus + times * self._pooling.nothing, None)

    def likeness(self, turn: Turn) -> Callable[[Dice], Hashable]:
        """See `Pooling.likeness`."""
        return self._pooling.likeness(turn.on_last_roll)
