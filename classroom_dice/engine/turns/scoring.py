"""From kept dice to the working of a score."""

from collections.abc import Callable, Hashable, Sequence
from functools import cached_property, reduce
from itertools import groupby
from math import prod
from operator import add, mul
from typing import Any

from classroom_dice.engine.core.dice import COLOURS, WHITE, Dice, Die, HatDice
from classroom_dice.engine.core.expressions import (
    MINUS,
    PLUS,
    TIMES,
    Expression,
    Formula,
    OpenOperation,
    Operation,
    Operator,
    filled,
    leaves,
    partly_filled,
    value,
)
from classroom_dice.engine.rules.rules import Rules, formula_of
from classroom_dice.engine.turns.formula_parts import extremes, part_with, roughly, shortened

Keeps = Sequence[Dice]  # the dice kept so far, roll by roll

_LETTERS = "abcdefghij"  # a formula has the first six, and the roller up to ten dice
_PLAIN = {colour: HatDice(colour, 0) for colour in COLOURS}


def colour_rule(rules: Rules, colour: str) -> HatDice:
    for dice in rules.hat:
        if dice.colour == colour:
            return dice
    return _PLAIN[colour]


def worth(rules: Rules, die: Die) -> Expression:
    rule = colour_rule(rules, die.colour)
    points = 0 if die.face in rules.zero_faces or rule.effect == "zero" else die.face
    if rule.effect == "double":
        return Operation(TIMES, (2, points))
    if rule.effect == "plus":
        return Operation(PLUS, (points, rule.plus))
    return -points if rule.effect == "minus" else points


class Scorer:
    """One way to work out a score. A subclass gives its formula, and may offer a search some short cuts."""

    order_counts = True  # whether the same dice, kept in another order, can score differently
    nothing = 0  # the score of no dice at all
    move_work = 2  # what it costs to weigh up one keep, in the solver's units of work

    def __init__(self, rules: Rules, formula: Formula) -> None:
        self.rules, self.formula = rules, formula
        colours = [dice.colour for dice in rules.hat] or [WHITE]
        dice = [Die(face, colour) for colour in colours for face in rules.die]
        self.points = {die: value(worth(rules, die)) for die in dice}
        self._doubling = {die for die in dice if colour_rule(rules, die.colour).effect == "doubles-roll"}

    def order(self, keep: Dice) -> list[int]:
        """The places in one keep, in the order that its dice stand in the working."""
        return list(range(len(keep)))

    def working(self, kept: Keeps) -> Expression | None:
        """The part of the score that the dice so far settle; None if they make no sum of their own yet."""
        raise NotImplementedError

    def with_gaps(self, kept: Keeps) -> Formula:
        """The whole formula, with letters for the dice that are still to come."""
        return partly_filled(self.formula, self._letters(kept))

    def sources(self, kept: Keeps) -> list[int | None]:
        """For each number in `working`, or else in `with_gaps`, which of the dice brought it, if any did."""
        letters = self._letters(kept)
        return [
            _LETTERS.index(str(leaf)) if leaf in letters else None
            for leaf in leaves(part_with(self.formula, set(letters)) or self.formula)
            for _ in leaves(letters.get(str(leaf), leaf))
        ]

    def promise(self, kept: Keeps, keep: Dice, rest: Sequence[float]) -> float:
        """A rough score for comparing keeps, where the dice left over bring these points."""
        points: list[Any] = [*map(value, self._letters([*kept, keep]).values()), *rest]
        return float(roughly(self.formula, dict(zip(_LETTERS, points, strict=False))))

    def bounds(self) -> tuple[int, int]:
        """No score lies outside these, though perhaps none reaches them."""
        points = [each * by for each in self.points.values() for by in ((1, 2) if self._doubling else (1,))]
        return extremes(self.formula, min(points), max(points))

    @property
    def grows_with_faces(self) -> bool:
        """Whether a higher face never lowers the score, leaving aside faces that are worth zero."""
        return False

    def memory(self, kept: Keeps) -> Hashable:
        """All about the kept dice that bears on the rest of the turn."""
        letters = {letter: value(term) for letter, term in self._letters(kept).items()}
        return shortened(partly_filled(self.formula, letters))

    def gain(self, keep: Dice) -> tuple[int, int] | None:
        """See `Pooling.gain`."""
        return None

    def summary(self, keep: Dice) -> Hashable:
        """Keeps of the same colours that have the same summary do the same to any score."""
        return tuple(sorted(map(self.points.__getitem__, keep)))

    def _letters(self, kept: Keeps) -> dict[str, Expression]:
        terms = (self._doubled(keep, worth(self.rules, keep[at])) for keep in kept for at in self.order(keep))
        return dict(zip(_LETTERS, terms, strict=False))

    def _doubled(self, keep: Dice, term: Expression) -> Expression:
        return term if self._doubling.isdisjoint(keep) else Operation(TIMES, (2, term))


class ByFormula(Scorer):
    """The letters are the dice in the order kept. Those of one roll go by worth, highest first."""

    move_work = 18

    def order(self, keep: Dice) -> list[int]:
        return sorted(range(len(keep)), key=lambda at: -value(worth(self.rules, keep[at])))

    def working(self, kept: Keeps) -> Expression | None:
        letters = self._letters(kept)
        whole = len(letters) == self.rules.dice
        part = self.formula if whole else part_with(self.formula, set(letters))
        return None if part is None else filled(part, letters)


class _Running(Scorer):
    """A score that grows a keep at a time, by one operator."""

    operator: Operator
    order_counts = False

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules, OpenOperation(self.operator, tuple(_LETTERS[: rules.dice])))

    def working(self, kept: Keeps) -> Expression | None:
        terms = [term for keep in kept for term in self._terms(keep)]
        return self._joined(terms) if terms else None

    def sources(self, kept: Keeps) -> list[int | None]:
        """The 2 that doubles a whole keep goes with the first of its dice."""
        counts = [
            len([*leaves(worth(self.rules, die))]) + (not at and not self._doubling.isdisjoint(keep))
            for keep in kept
            for at, die in enumerate(keep)
        ]
        return [die for die, count in enumerate(counts) for _ in range(count)]

    def total(self, keep: Dice) -> int:
        """The value of one keep's terms, without building them: a search asks this a million times."""
        points = self.operator.apply([*map(self.points.__getitem__, keep)])
        return points if self._doubling.isdisjoint(keep) else 2 * points

    summary = total

    @cached_property
    def grows_with_faces(self) -> bool:
        return min(*self.points.values(), *self.rules.die) >= 0

    def _terms(self, keep: Dice) -> list[tuple[Operator, Expression]]:
        """Each with the sign that goes before it."""
        terms = [self._term(die) for die in keep]
        return (
            terms
            if self._doubling.isdisjoint(keep)
            else [(self.operator, self._doubled(keep, self._joined(terms)))]
        )

    def _term(self, die: Die) -> tuple[Operator, Expression]:
        return self.operator, worth(self.rules, die)

    @staticmethod
    def _joined(terms: Sequence[tuple[Operator, Expression]]) -> Expression:
        (sign, first), *others = terms
        joined = -value(first) if sign is MINUS else first
        for operator, run in groupby(others, key=lambda each: each[0]):
            joined = Operation(operator, (joined, *(term for _, term in run)))
        return joined


class Adding(_Running):
    """A die that is taken away stands after a minus sign."""

    operator = PLUS

    def promise(self, kept: Keeps, keep: Dice, rest: Sequence[float]) -> float:
        return reduce(add, rest, self.total(keep))

    def memory(self, kept: Keeps) -> Hashable:
        return None

    def gain(self, keep: Dice) -> tuple[int, int] | None:
        return 1, self.total(keep)

    def _term(self, die: Die) -> tuple[Operator, Expression]:
        term = worth(self.rules, die)
        return (
            (MINUS, -value(term)) if colour_rule(self.rules, die.colour).effect == "minus" else (PLUS, term)
        )


class Multiplying(_Running):
    """With negative points, the product so far decides whether the rest should be high or low."""

    operator = TIMES
    nothing = 1

    def promise(self, kept: Keeps, keep: Dice, rest: Sequence[float]) -> float:
        return reduce(mul, rest, self.total(keep)) * (-1 if prod(map(self.total, kept)) < 0 else 1)

    def memory(self, kept: Keeps) -> Hashable:
        return None if self.grows_with_faces else prod(map(self.total, kept))

    def gain(self, keep: Dice) -> tuple[int, int] | None:
        return (self.total(keep), 0) if self.grows_with_faces else None


class AddingThenMultiplying(Adding):
    """All but the last die are added, and the last multiplies them. Every roll keeps one die."""

    order_counts = True

    def __init__(self, rules: Rules) -> None:
        added, last = _LETTERS[: rules.dice - 1], _LETTERS[rules.dice - 1]
        Scorer.__init__(self, rules, OpenOperation(TIMES, (OpenOperation(PLUS, tuple(added)), last)))

    def working(self, kept: Keeps) -> Expression | None:
        if len(kept) < self.rules.dice:
            return super().working(kept)
        return Operation(TIMES, (super().working(kept[:-1]) or 0, super().working(kept[-1:]) or 0))

    def memory(self, kept: Keeps) -> Hashable:
        return sum(map(self.total, kept))

    def gain(self, keep: Dice) -> tuple[int, int] | None:
        return None


_NAMED: dict[str, Callable[[Rules], Scorer]] = {
    "add": Adding,
    "multiply": Multiplying,
    "add-then-multiply": AddingThenMultiplying,
}


def scorer_of(rules: Rules) -> Scorer:
    formula = formula_of(rules)
    return _NAMED[rules.score](rules) if formula is None else ByFormula(rules, formula)
