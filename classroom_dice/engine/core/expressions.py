"""A score as a small tree of operators, so that no screen does arithmetic of its own."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from math import prod

from classroom_dice.light_tuples import NamedTuple


class Operator(NamedTuple):
    """How terms are joined, and what they then come to."""

    sign: str
    binding: int  # a higher one is worked out first
    apply: Callable[[list[int]], int]

    def __repr__(self) -> str:
        return self.sign


def _taken_away(numbers: list[int]) -> int:
    return numbers[0] - sum(numbers[1:])


PLUS = Operator("+", 1, sum)
MINUS = Operator("−", 1, _taken_away)
TIMES = Operator("×", 2, prod)


class Operation(NamedTuple):
    """Two or more terms joined by one operator, worked from the first to the last."""

    operator: Operator
    terms: tuple["Expression", ...]


class OpenOperation(NamedTuple):
    """An operation whose terms may have letters in them."""

    operator: Operator
    terms: tuple["Formula", ...]


Expression = int | Operation
Formula = Expression | str | OpenOperation  # a text is a letter that stands for a number


def combine(operator: Operator, terms: Iterable[Expression]) -> Expression:
    parts = tuple(terms)
    return parts[0] if len(parts) == 1 else Operation(operator, parts)


def value(expression: Expression) -> int:
    if isinstance(expression, int):
        return expression
    return expression.operator.apply([*map(value, expression.terms)])


def leaves(formula: Formula) -> Iterator[int | str]:
    """Its numbers and letters, in reading order."""
    if isinstance(formula, int | str):
        yield formula
    else:
        for term in formula.terms:
            yield from leaves(term)


def filled(formula: Formula, letters: Mapping[str, Expression]) -> Expression:
    """Raises KeyError for a letter that is not given."""
    if isinstance(formula, int | str):
        return letters[formula] if isinstance(formula, str) else formula
    return Operation(formula.operator, tuple([filled(term, letters) for term in formula.terms]))


def partly_filled(formula: Formula, letters: Mapping[str, Formula]) -> Formula:
    if isinstance(formula, int | str):
        return letters.get(formula, formula) if isinstance(formula, str) else formula
    return OpenOperation(formula.operator, tuple([partly_filled(term, letters) for term in formula.terms]))


def plain(number: int) -> str:
    """A numeral for files and the command line, where digits are never grouped."""
    return str(number).replace("-", "−")


def written(formula: Formula, numeral: Callable[[int], str] = plain) -> str:
    if isinstance(formula, int | str):
        return formula if isinstance(formula, str) else numeral(formula)
    parts = []
    for at, term in enumerate(formula.terms):
        text = written(term, numeral)
        parts.append(f"({text})" if _needs_brackets(formula.operator, term, text, first=not at) else text)
    return f" {formula.operator.sign} ".join(parts)


def _needs_brackets(outer: Operator, term: Formula, text: str, first: bool) -> bool:
    if not first and text.startswith(MINUS.sign):  # Two signs never stand side by side.
        return True
    if isinstance(term, int | str) or term.operator.binding > outer.binding:
        return False
    # 6 + 4 − 3 is read from the left anyway. In (6 + 1) + 4, the brackets show which die the 1 belongs to.
    return not (first and term.operator.binding == outer.binding and term.operator != outer)


def equation(expression: Expression, numeral: Callable[[int], str] = plain) -> str:
    """`6 + 4 = 10`, or just `6` where there is nothing to work out."""
    result = numeral(value(expression))
    return result if isinstance(expression, int) else f"{written(expression, numeral)} = {result}"
