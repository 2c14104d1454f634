"""A method as plain data: its steps, and the picture that goes with them."""

from dataclasses import dataclass
from typing import NamedTuple

from classroom_dice.engine.core.expressions import Operation, Operator, equation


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
    def numbers(self) -> list[int]:
        return [each.value for each in (*self.terms, self.result)]

    @property
    def written(self) -> str:
        return equation(self.operation)


@dataclass(frozen=True)
class TenFrames:
    """Counters in frames of two rows of five. Each frame is filled before the next is started."""

    parts: tuple[Number, ...]


@dataclass(frozen=True)
class NumberLine:
    """Jumps along a line, from a starting number."""

    start: Number
    jumps: tuple[Number, ...]  # all forwards, or all negative and so backwards
    stride: int = 0  # where the jumps are counted out in numbered hops, the length of one hop


@dataclass(frozen=True)
class Array:
    """A product as rows of counters, labelled with both factors. Either factor may be in tinted parts."""

    rows: tuple[Number, ...]
    columns: tuple[Number, ...]
    amounts: tuple[Number, ...] = ()  # one to stand under each part of the columns
    crossed_out: bool = False  # one more column, which is taken away again
    worth: int = 1  # of each counter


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
