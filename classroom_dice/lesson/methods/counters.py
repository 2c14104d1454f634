"""Pictures for the youngest, who count what they see."""

from dataclasses import dataclass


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
