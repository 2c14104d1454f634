"""Filling a grid, as a turn: one die at a time, each put in an empty box for good."""

from collections.abc import Hashable, Sequence
from math import prod

from classroom_dice.engine.core.dice import WHITE, Dice, Die
from classroom_dice.engine.core.expressions import MINUS, Expression, Operation, value
from classroom_dice.engine.rules.grids import grid_of, number_in
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.turns.scoring import Keeps
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.engine.turns.turn_rule import Pooling, TurnRule

_LETTERS = "abcdefghijk"  # The solver's moves are dice, so a placed one has its box's letter for a colour.


def box_of(move: Dice) -> int:
    return _LETTERS.index(move[0].colour)


def size_of(rules: Rules) -> int:
    """The boxes and the bins."""
    return grid_of(rules.boxes).boxes + rules.bins


def target_of(rules: Rules) -> int | None:
    return rules.target if rules.wins == "closest" and isinstance(rules.target, int) else None


def _digits(kept: Keeps) -> dict[int, int]:
    return {box_of(move): move[0].face for move in kept}


class GridTurn(Turn):
    """Each roll is one die, and its keep names the box that it went in."""

    @property
    def kept(self) -> tuple[Dice, ...]:
        placed = zip(self.rolls, self.keeps, strict=False)
        return tuple([(Die(roll[0].face, _LETTERS[box]),) for roll, (box,) in placed])

    @property
    def hand(self) -> tuple[str, ...]:
        return (WHITE,) * (len(self.keeps) < size_of(self.rules))

    @property
    def on_last_roll(self) -> bool:
        return len(self.keeps) + 1 == size_of(self.rules)

    def after(self, roll: Dice, move: Dice) -> "GridTurn":
        return self.placing(roll[0].face, box_of(move))

    def placing(self, digit: int, box: int) -> "GridTurn":
        rolls = (*self.rolls[: len(self.keeps)], (Die(digit),))
        return GridTurn(self.rules, self.player, (), rolls, (*self.keeps, (box,)))

    def facing(self, digit: int) -> "GridTurn":
        """With this digit still to be placed. It is nobody's, so that equal grids share their advice."""
        return self._replace(player=0, rolls=(*self.rolls, (Die(digit),)))

    @property
    def digits(self) -> dict[int, int]:
        """By box."""
        return _digits(self.kept)

    @property
    def made(self) -> Expression:
        """What a full grid says. The score may be its distance from a target."""
        return grid_of(self.rules.boxes).working([digit for _, digit in sorted(self.digits.items())])


class Filling(TurnRule):
    """The rule of a `GridTurn`."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self._grid, self._size = grid_of(rules.boxes), size_of(rules)

    def moves(self, kept: Keeps, roll: Dice, last_roll: bool) -> tuple[Dice, ...]:
        """One bin is as good as the other."""
        digits, boxes = _digits(kept), self._grid.boxes
        empty = [box for box in range(self._size) if box not in digits]
        different = empty[: sum(box < boxes for box in empty) + 1]
        return tuple([(Die(roll[0].face, _LETTERS[box]),) for box in different])

    def ranked(self, kept: Keeps, roll: Dice, moves: tuple[Dice, ...]) -> Sequence[Dice]:
        """The higher a digit is among the faces, the more its box should be worth.

        For a target, the best box leaves the least squared miss if the other digits fall anyhow.
        """
        die, digit, digits = self.rules.die, roll[0].face, _digits(kept)
        mean, worth = sum(die) / len(die), self._grid.worth
        usual = [digits.get(box, mean) for box in range(self._size)]
        total = worth(usual)
        weights = {
            box: worth([*usual[:box], mean + 1, *usual[box + 1 :]]) - total
            for box in range(self._size)
            if box not in digits
        }
        if (target := target_of(self.rules)) is not None:
            spread = sum((face - mean) ** 2 for face in die) / len(die)
            misses = {
                box: (total + weight * (digit - mean) - target) ** 2 - spread * weight**2
                for box, weight in weights.items()
            }
            return sorted(moves, key=lambda move: misses[box_of(move)])
        order = sorted(weights, key=weights.__getitem__, reverse=self.rules.wins == "lowest")
        share = sum((face < digit) + (face == digit) / 2 for face in die) / len(die)
        return sorted(moves, key=lambda move: abs(order.index(box_of(move)) + 0.5 - share * len(order)))

    def counted(self, kept: Keeps) -> Dice:
        return tuple(Die(digit) for box, digit in sorted(_digits(kept).items()) if box < self._grid.boxes)

    def working(self, kept: Keeps) -> Expression | None:
        if len(kept) < self._size:
            return None
        made, target = self._grid.working([die.face for die in self.counted(kept)]), target_of(self.rules)
        if target is None:
            return made
        return Operation(MINUS, (made, target) if value(made) > target else (target, made))

    @property
    def move_work(self) -> int:
        return 3 * self._size

    def bounds(self) -> tuple[int, int]:
        faces = [[pick(self.rules.die)] * self._size for pick in (min, max)]
        ends = [
            sorted(sign * int(prod(number_in(each, digits) for each in numbers)) for digits in faces)
            for sign, numbers in self._grid.terms
        ]
        low, high = map(sum, zip(*ends, strict=True))
        if (target := target_of(self.rules)) is None:
            return low, high
        return max(0, low - target, target - high), max(high - target, target - low)

    def pooling(self) -> Pooling:
        return _GridPooling(self.rules)


class _GridPooling(Pooling):
    """Outside a product, a digit only adds so many times itself, and boxes that add the same are alike."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        grid = grid_of(rules.boxes)
        self._only_adds = not grid.multiplies and target_of(rules) is None
        self._weights = dict.fromkeys(range(grid.boxes, size_of(rules)), 0) | {
            box: sign * 10 ** (numbers[0][-1] - box)
            for sign, numbers in grid.terms
            if len(numbers) == 1
            for box in numbers[0]
        }
        self._multiplied = [box for box in range(grid.boxes) if box not in self._weights]

    def memory(self, kept: Keeps) -> Hashable:
        digits, weights = _digits(kept), self._weights.items()
        empty = tuple(sorted([weight for box, weight in weights if box not in digits]))
        if self._only_adds:
            return empty
        added = sum([weight * digits.get(box, 0) for box, weight in weights])
        return empty, added, tuple(map(digits.get, self._multiplied))

    def rolls_left(self, rolls: int, dice: int) -> None:
        return None

    def gain(self, keep: Dice) -> tuple[int, int] | None:
        return (1, self._weights[box_of(keep)] * keep[0].face) if self._only_adds else None
