"""A method as plain data: its steps, and the picture that goes with them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from classroom_dice.engine.core.expressions import Operation, Operator, equation, plain, value
from classroom_dice.messages import number


def numerals_for(operation: Operation) -> Callable[[int], str]:
    """How to show the numbers of an equation: if one has its digits grouped, so do all."""
    numbers = [value(each) for each in (operation, *operation.terms)]
    grouped = any(number(each) != plain(each) for each in numbers)
    return (lambda each: f"{each:,}".replace("-", "−")) if grouped else number


class Number(NamedTuple):
    """A number in a method, with its colour."""

    value: int
    tint: int | None = None  # shared by a number in the steps and its part of the picture


class Equation(NamedTuple):
    """One equation."""

    operator: Operator
    terms: tuple[Number, ...]
    result: Number
    aside: bool = False  # it sums up a portion other than the one being explained

    @property
    def operation(self) -> Operation:
        return Operation(self.operator, tuple(term.value for term in self.terms))

    @property
    def written(self) -> str:
        return equation(self.operation)


@dataclass(frozen=True)
class TenFrames:
    """Counters in frames of two rows of five."""

    groups: tuple[tuple[Number, ...], ...]  # each group starts a frame of its own


@dataclass(frozen=True)
class NumberLine:
    """Jumps along a line, from a starting number."""

    start: Number
    jumps: tuple[Number, ...]  # all forwards, or all negative and so backwards


@dataclass(frozen=True)
class Array:
    """A product as rows of counters."""

    rows: Number
    columns: tuple[Number, ...]  # several where a factor is split


@dataclass(frozen=True)
class AreaModel:
    """A product as a rectangle, split into parts that are easier to multiply."""

    height: Number
    widths: tuple[Number, ...]
    areas: tuple[Number, ...]


@dataclass(frozen=True)
class EmptyGroups:
    """Groups with nothing in them, for multiplying by zero."""

    count: Number


@dataclass(frozen=True)
class Blocks:
    """Base-ten blocks: squares of a hundred, rods of ten, and ones."""

    piles: tuple[tuple[int, Number], ...]  # what one block is worth, and how many there are


Picture = TenFrames | NumberLine | Array | AreaModel | EmptyGroups | Blocks


class Method(NamedTuple):
    """What one card shows. In a longer formula it explains one portion, and gives the others a line each."""

    kind: str
    title: str
    steps: tuple[Equation, ...]
    picture: Picture | None
    note: str = ""  # says where numbers come from that are on no die
    portion: int = 0
    portions: int = 1
    in_full: tuple[Equation, ...] = ()  # the working of every portion, where there are several

    @property
    def written(self) -> str:
        return "; ".join(step.written for step in self.in_full or self.steps)
