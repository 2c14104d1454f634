"""A way to make a number: two things joined at each step. Unlike a score, it may pass through fractions."""

from collections.abc import Iterator
from fractions import Fraction

from classroom_dice.light_tuples import NamedTuple

Amount = int | Fraction
SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷"}  # as a game file has them, and as they are shown
_BINDING = {"+": 1, "−": 1, "×": 2, "÷": 2}


class Allowed(NamedTuple):
    """The steps that may be taken. None may go below zero."""

    signs: str = "+−×÷"
    fractions: bool = False

    def result(self, first: Amount, sign: str, second: Amount) -> Amount | None:
        """None for a step that is not allowed."""
        if sign == "+":
            return first + second
        if sign == "×":
            return first * second
        if sign == "−":
            return first - second if first >= second else None
        if not second:
            return None
        if not first % second:
            return first // second
        return Fraction(first, second) if self.fractions else None


class Pair(NamedTuple):
    """The last step of a way, with what it makes."""

    first: "Way"
    sign: str
    second: "Way"
    makes: Amount


Way = int | Pair


def made_by(way: Way) -> Amount:
    return way if isinstance(way, int) else way.makes


def binding(way: Way) -> int:
    return 3 if isinstance(way, int) else _BINDING[way.sign]


def steps(way: Way) -> Iterator[Pair]:
    """In the order that they are worked out."""
    if isinstance(way, Pair):
        yield from steps(way.first)
        yield from steps(way.second)
        yield way


def written(way: Way) -> str:
    if isinstance(way, int):
        return str(way)
    first = f"({written(way.first)})" if binding(way.first) < binding(way) else written(way.first)
    second = f"({written(way.second)})" if binding(way.second) <= binding(way) else written(way.second)
    return f"{first} {way.sign} {second}"


def equation(way: Way) -> str:
    return f"{written(way)} = {made_by(way)}"


def written_step(first: Amount, sign: str, second: Amount) -> str:
    """A fraction beside ÷ gets brackets, or its own stroke would read as a second division."""
    terms = (f"({each})" if sign == "÷" and each.denominator > 1 else str(each) for each in (first, second))
    return f" {sign} ".join(terms)


def step_equations(way: Way) -> list[str]:
    return [
        f"{written_step(made_by(first), sign, made_by(second))} = {makes}"
        for first, sign, second, makes in steps(way)
    ]
