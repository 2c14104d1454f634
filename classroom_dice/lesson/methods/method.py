"""A method as plain data: its steps, and the picture that goes with them."""

from dataclasses import dataclass
from typing import NamedTuple

from classroom_dice.engine.core.expressions import Operator


class Number(NamedTuple):
    value: int
    tint: int | None = None  # shared by a number in the steps and its part of the picture


class Step(NamedTuple):
    operator: Operator
    terms: tuple[Number, ...]
    result: Number

    @property
    def written(self) -> str:
        left = f" {self.operator} ".join(str(term.value) for term in self.terms)
        return f"{left} = {self.result.value}"


@dataclass(frozen=True)
class TenFrames:
    groups: tuple[tuple[Number, ...], ...]  # each group starts a frame of its own


@dataclass(frozen=True)
class NumberLine:
    start: Number
    jumps: tuple[Number, ...]


@dataclass(frozen=True)
class Array:
    rows: Number
    columns: tuple[Number, ...]  # several where a factor is split


@dataclass(frozen=True)
class AreaModel:
    height: Number
    widths: tuple[Number, ...]
    areas: tuple[Number, ...]


@dataclass(frozen=True)
class EmptyGroups:
    count: Number


Picture = TenFrames | NumberLine | Array | AreaModel | EmptyGroups


class Method(NamedTuple):
    kind: str
    title: str
    steps: tuple[Step, ...]
    picture: Picture | None
    note: str = ""  # says where numbers come from that are on no die

    @property
    def written(self) -> str:
        return "; ".join(step.written for step in self.steps)
