"""From text to a formula. It is parsed here, and never evaluated as Python."""

import re
from collections.abc import Callable

from classroom_dice import notation
from classroom_dice.engine.core.expressions import (
    MINUS,
    PLUS,
    TIMES,
    Expression,
    Formula,
    OpenOperation,
    Operator,
    filled,
)
from classroom_dice.engine.errors import quoted
from classroom_dice.messages import tr

LETTERS = "abcdef"

_OPERATORS = {each.sign: each for each in (PLUS, MINUS, TIMES)}
_BRACKETS = str.maketrans("[{]}", "(())")
_END = ""


class BadFormula(ValueError):
    """Its text gives the cause and the fix."""


def parse(text: str, letters: str = LETTERS) -> Formula:
    return _Parser(notation.typed(text).translate(_BRACKETS), letters).whole()


def parsed(text: str) -> Expression:
    """The inverse of `written`, for text with no letters. Raises ValueError for any other."""
    return filled(parse(text, letters=""), {})


class _Parser:
    def __init__(self, text: str, letters: str) -> None:
        self._letters = letters
        self._tokens: list[str] = [_END, *reversed(re.findall(r"[0-9]+|\S", text))]
        self._last = _END
        for token in reversed(self._tokens[1:]):
            self._check_known(token)

    def whole(self) -> Formula:
        formula = self._sum()
        if self._next == ")":
            raise BadFormula(tr("A bracket closes that was never opened. Add a ( before it, or take it out."))
        return formula

    @property
    def _next(self) -> str:
        return self._tokens[-1]

    def _take(self) -> str:
        self._last = self._tokens.pop()
        return self._last

    def _sum(self) -> Formula:
        if self._next == MINUS.sign and not self._tokens[-2].isdigit():
            self._tokens.append("0")  # −a is 0 − a
        return self._run(self._product, self._plus_or_minus)

    def _product(self) -> Formula:
        return self._run(self._term, self._times)

    def _run(self, term: Callable[[], Formula], joiner: Callable[[], Operator | None]) -> Formula:
        """Terms joined by one sign make one operation, and another sign starts the next around it."""
        formula, previous = term(), None
        while operator := joiner():
            same = (
                formula.terms if operator is previous and isinstance(formula, OpenOperation) else (formula,)
            )
            formula, previous = OpenOperation(operator, (*same, term())), operator
        return formula

    def _plus_or_minus(self) -> Operator | None:
        return _OPERATORS[self._take()] if self._next in (PLUS.sign, MINUS.sign) else None

    def _times(self) -> Operator | None:
        """The sign may be left out as in 10a and 2(a + b), but not where it could be read another way."""
        before, after = self._last, self._next
        if after in (_END, ")", PLUS.sign, MINUS.sign):
            return None
        if after == TIMES.sign:
            self._take()
        elif before.isalpha() and after.isalpha():
            message = tr(
                "{first}{second} could mean two things. Write {first} × {second}, or 10{first} + {second}.",
                first=before,
                second=after,
            )
            raise BadFormula(message)
        elif after.isdigit():
            raise BadFormula(tr("A sign is missing before {number}. Put +, − or × there.", number=after))
        return TIMES

    def _term(self) -> Formula:
        token = self._take()
        if token == MINUS.sign and self._next.isdigit():
            return -int(self._take())
        if token == "(":
            inside = self._sum()
            if self._take() != ")":
                raise BadFormula(tr("A bracket is left open. Close it with a )."))
            return inside
        if token == _END:
            raise BadFormula(tr("It stops too soon. End with a letter or a number."))
        if token == ")" or token in _OPERATORS:
            raise BadFormula(
                tr("Something is missing before {sign}. Put a letter or a number there.", sign=token)
            )
        return int(token) if token.isdigit() else token

    def _check_known(self, token: str) -> None:
        if (
            token in _OPERATORS
            or token in ("(", ")", *self._letters)
            or (token.isascii() and token.isdigit())
        ):
            return
        if token == "÷":
            raise BadFormula(tr("Dividing would leave remainders. Use +, − and ×."))
        if token in ".,":
            raise BadFormula(tr("It takes whole numbers only. Write them with no point or comma."))
        if token.isalpha():
            raise BadFormula(tr("There is no die {letter}. Use the letters a to f.", letter=quoted(token)))
        raise BadFormula(
            tr(
                "{sign} has no meaning here. Use a to f, whole numbers, +, −, × and brackets.",
                sign=quoted(token),
            )
        )
