"""What a turn is: which dice may be kept, and what they score. The solver knows a game only by this."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Protocol, cast

from classroom_dice.engine.core.dice import Dice
from classroom_dice.engine.core.expressions import Expression
from classroom_dice.engine.rules.rules import MODES, Rules
from classroom_dice.engine.turns.scoring import Keeps, Scorer, scorer_of
from classroom_dice.messages import tr


class Pooling:
    """What a search may forget, to treat many turns as one. This one forgets nothing, so it is always right.

    A turn rule may offer a subclass that forgets more. The brute-force tests hold it to the same answers.
    """

    nothing = 0  # what no more keeps make, for `gain`

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def memory(self, kept: Keeps) -> Hashable:
        """All about the kept dice that bears on the rest of the turn."""
        return tuple(tuple(sorted(keep)) for keep in kept)

    def rolls_left(self, rolls: int, dice: int) -> int | None:
        """After this many rolls, with this many dice in hand. None is no limit."""
        return self.rules.max_rolls - rolls if self.rules.max_rolls else None

    def gain(self, keep: Dice) -> tuple[int, int] | None:
        """(times, plus), where the score is plus + times × what later keeps make; times is never negative.

        None means that the score is known only at the end, from the memory.
        """
        return None

    def likeness(self, last_roll: bool) -> Callable[[Dice], Hashable]:
        """Sums up the first few dice of a roll. Rolls that are alike so far must be as good as each other,
        whatever their other dice show."""
        return lambda dice: tuple(sorted(dice))


class TurnRule(Protocol):
    """A rule says what it must, and inherits the rest."""

    rules: Rules
    scorer: Scorer
    tiles: Dice = ()  # where a rule has them, keeps are of these, and the dice are rolled afresh each time
    can_vary: bool = False  # True where turns are known to score differently, which saves trying some

    def __init__(self, rules: Rules) -> None:
        self.rules, self.scorer = rules, scorer_of(rules)

    @classmethod
    def options(cls, rules: Rules) -> set[str]:
        """The keys that make a difference to its turns."""
        return set()

    @classmethod
    def conflicts(cls, rules: Rules) -> Iterator[str]:
        return iter(())

    def moves(self, kept: Keeps, roll: Dice, last_roll: bool) -> tuple[Dice, ...]:
        """Every different set of dice that may be kept, each sorted, the smallest sets first."""
        return (tuple(sorted(roll)),)

    def open_tiles(self, kept: Keeps) -> Dice:
        return tuple(sorted(set(self.tiles).difference(*kept)))

    def dice_to_roll(self, kept: Keeps) -> int:
        """After a keep of tiles. With none, the turn is over."""
        return 0

    def why_not(self, roll: Dice, keep: Dice) -> str:
        """Explains a keep that `moves` does not list."""
        return tr("The rules don't allow that keep.")

    def ranked(self, kept: Keeps, roll: Dice, moves: tuple[Dice, ...]) -> Sequence[Dice]:
        """The moves with the most sensible first, by a rule of thumb that needs no search."""
        return moves

    def counted(self, kept: Keeps) -> Dice:
        """The kept dice that have a part in the score, in the order of its working."""
        return tuple(keep[at] for keep in kept for at in self.scorer.order(keep))

    def sources(self, kept: Keeps) -> list[int | None]:
        """For each number in the working, which of the `counted` dice brought it, if any did."""
        return self.scorer.sources(kept)

    def working(self, kept: Keeps) -> Expression | None:
        """None while the dice kept so far make no sum."""
        return self.scorer.working(kept)

    @property
    def move_work(self) -> int:
        """What it costs to weigh up one move, in the solver's units of work."""
        return 2

    @property
    def has_choices(self) -> bool:
        return True

    @property
    def grows_with_faces(self) -> bool:
        """Whether a higher face never lowers the score, nor do more points earlier in the turn."""
        return False

    def bounds(self) -> tuple[int, int]:
        """No score lies outside these, though perhaps none reaches them."""
        return self.scorer.bounds()

    def pooling(self) -> Pooling:
        return Pooling(self.rules)

    def odds_rules(self) -> Rules:
        """The rules with all that can't affect a score's odds reset, so that equal rules mean equal odds."""
        return self.rules

    def reach_rules(self) -> Rules:
        """Rules that can end on just the same scores as `odds_rules`, and are no harder to search."""
        return replace(self.rules, turns=1)


class _HasTurns(Protocol):
    """A mode, as far as a turn is concerned."""

    def turn_rule(self, rules: Rules) -> type[TurnRule]: ...


_last: tuple[Rules, TurnRule] | None = None


def turn_rule(rules: Rules) -> TurnRule:
    """The rules, compiled once."""
    global _last  # The same rules come again and again, and hashing them is slow.
    if (found := _last) is None or found[0] is not rules:
        found = _last = rules, _compiled(rules)
    return found[1]


@lru_cache(maxsize=64)
def _compiled(rules: Rules) -> TurnRule:
    return cast(_HasTurns, MODES[rules.play]).turn_rule(rules)(rules)
