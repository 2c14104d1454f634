"""A method as plain data: its steps, and the picture that goes with them."""

from dataclasses import dataclass

from classroom_dice.engine.core.expressions import Operation, Operator, equation, plain
from classroom_dice.light_tuples import NamedTuple


class Number(NamedTuple):
    """A number in a method, with its colour."""

    value: int
    tint: int | None = None  # shared by a number in the steps and its part of the picture


class Equation(NamedTuple):
    """One step of a method: an operation and its result."""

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


class Statement(NamedTuple):
    """A line that is not one operation and its result, such as 347 ≈ 350 or 58 = 7 × 8 + 2."""

    parts: tuple[Number | str, ...]  # numbers and signs

    @property
    def numbers(self) -> list[int]:
        return [part.value for part in self.parts if isinstance(part, Number)]

    @property
    def written(self) -> str:
        return " ".join(plain(part.value) if isinstance(part, Number) else part for part in self.parts)


@dataclass(frozen=True)
class TenFrames:
    """Counters in frames of two rows of five. Each frame is filled before the next is started."""

    parts: tuple[Number, ...]


@dataclass(frozen=True)
class Counters:
    """Rows of five with no numerals, so that they can be shown before the answer. Each part has a tint."""

    parts: tuple[int, ...]
    spaces: int
    crossed_out: int = 0  # how many of the last are taken away


@dataclass(frozen=True)
class PartWhole:
    """A whole in a ring, joined to its two parts. A small one has its counters beside it."""

    parts: tuple[int, int]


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
    left_over: Number | None = None  # too few for another column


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


@dataclass(frozen=True)
class EqualGroups:
    """Counters shared out or grouped, and those that are left over."""

    count: Number
    size: Number
    left_over: Number


@dataclass(frozen=True)
class Between:
    """A number on a line from one round number to the next, with an arrow to the nearer."""

    low: int
    high: int
    exact: Number
    nearest: Number

    @property
    def halfway(self) -> int:
        return (self.low + self.high) // 2


@dataclass(frozen=True)
class Bar:
    """A whole in equal parts, some of which are taken."""

    whole: Number
    parts: int
    each: Number
    taken: int
    amount: Number  # what those that are taken come to


@dataclass(frozen=True)
class Marked:
    """A sum as it is written, in three pieces. The middle one is worked out next."""

    before: str
    operation: str
    after: str
    result: Number


Picture = (
    TenFrames
    | Counters
    | PartWhole
    | NumberLine
    | Array
    | AreaModel
    | EmptyGroups
    | Blocks
    | EqualGroups
    | Between
    | Bar
    | Marked
)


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
    statements: tuple[Statement, ...] = ()  # they follow the steps

    @property
    def written(self) -> str:
        lines: list[Equation | Statement] = [*(self.in_full or self.steps), *self.statements]
        return "; ".join(step.written for step in lines)
