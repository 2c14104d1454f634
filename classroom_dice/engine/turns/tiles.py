"""Shut the Box: each roll shuts open tiles that add up to it, and the tiles that are left are the score."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cache
from itertools import combinations

from classroom_dice.engine.core.dice import Dice, Die
from classroom_dice.engine.core.expressions import PLUS, Expression, Operation, written
from classroom_dice.engine.rules.rules import Rules, turn_options
from classroom_dice.engine.turns.scoring import Keeps
from classroom_dice.engine.turns.turn_rule import Pooling, TurnRule
from classroom_dice.messages import tr

ONE_DIE_AT = 6  # One die is rolled once the open tiles make this or less.
_MOST_AT_ONCE = 4  # Five tiles make more than any roll.


def total(pieces: Dice) -> int:
    return sum([piece.face for piece in pieces])


def sum_of(tiles: Dice) -> Expression:
    return Operation(PLUS, tuple([tile.face for tile in tiles])) if len(tiles) > 1 else total(tiles)


@cache
def _ways_to_make(target: int, last_tile: int) -> tuple[Dice, ...]:
    tiles = [Die(face) for face in range(1, last_tile + 1)]
    sets = (each for size in range(1, _MOST_AT_ONCE + 1) for each in combinations(tiles, size))
    return tuple(each for each in sets if total(each) == target)


class Tiles(TurnRule):
    """A keep is the tiles that a roll shuts. Keeping none is the move that ends a turn."""

    can_vary = True

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.tiles = tuple(Die(face) for face in range(1, rules.tiles + 1))
        self._total = total(self.tiles)

    @classmethod
    def options(cls, rules: Rules) -> set[str]:
        return {"tiles"}

    @classmethod
    def conflicts(cls, rules: Rules) -> Iterator[str]:
        special = rules.faces or rules.must_keep or rules.zero_faces or rules.hat or rules.max_rolls
        if special or (rules.dice, rules.sides, rules.score) != (2, 6, "add"):
            yield tr(
                "Shut the Box adds two plain six-sided dice, with no limit on the rolls. "
                "Set dice = 2, and leave out the other options for dice."
            )

    def dice_to_roll(self, kept: Keeps) -> int:
        left = self._total - sum(map(total, kept)) if kept[-1] else 0
        return 2 if left > ONE_DIE_AT else min(left, 1)

    def moves(self, kept: Keeps, roll: Dice, last_roll: bool) -> tuple[Dice, ...]:
        shut = set[Die]().union(*kept)
        return tuple(filter(shut.isdisjoint, _ways_to_make(total(roll), self.rules.tiles))) or ((),)

    def why_not(self, roll: Dice, keep: Dice) -> str:
        if not keep:
            return tr("Some tiles do make {roll}. Look again!", roll=total(roll))
        made, wanted = total(keep), total(roll)
        if made == wanted:
            return tr("Only open tiles can be shut.")
        if 1 < len(keep) <= _MOST_AT_ONCE:
            tried = written(sum_of(keep))
            return tr("{tried} makes {made}, not {roll}. Try again!", tried=tried, made=made, roll=wanted)
        return tr("That makes {made}, not {roll}. Try again!", made=made, roll=wanted)

    def ranked(self, kept: Keeps, roll: Dice, moves: tuple[Dice, ...]) -> Sequence[Dice]:
        """High tiles are the hardest to shut later, so they go first."""
        return sorted(moves, key=lambda move: move[::-1], reverse=True)

    def counted(self, kept: Keeps) -> Dice:
        return ()

    def sources(self, kept: Keeps) -> list[int | None]:
        return []

    def working(self, kept: Keeps) -> Expression | None:
        return None if not kept or self.dice_to_roll(kept) else sum_of(self.open_tiles(kept))

    @property
    def move_work(self) -> int:
        return 22

    def bounds(self) -> tuple[int, int]:
        return 0, self._total

    def pooling(self) -> Pooling:
        return _TilesPooling(self.rules)

    def odds_rules(self) -> Rules:
        return Rules(**turn_options(self.rules, {"tiles", "dice", "wins", "turns"}))


class _TilesPooling(Pooling):
    """Only which tiles are shut matters, and only the total of a roll."""

    def memory(self, kept: Keeps) -> Hashable:
        return frozenset().union(*kept)

    def likeness(self, last_roll: bool) -> Callable[[Dice], Hashable]:
        return total


RULE = Tiles
