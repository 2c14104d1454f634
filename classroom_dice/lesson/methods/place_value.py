"""Dice that stand for the digits of a number, as in 10a + b."""

from classroom_dice.engine.core.expressions import PLUS, TIMES, Expression, Operation, value
from classroom_dice.lesson.methods.method import Blocks, Equation, Method, Number
from classroom_dice.messages import tr


def method_for(working: Operation) -> Method | None:
    """None unless it adds one digit for each of several places."""
    terms = {place: term for term in working.terms if (place := _place(term))}
    if working.operator != PLUS or len(terms) < len(working.terms):
        return None
    places = sorted(terms, reverse=True)
    piles = tuple((place, Number(value(terms[place]) // place, tint)) for tint, place in enumerate(places))
    steps = [_worth(term, digit) for place, digit in piles if isinstance(term := terms[place], Operation)]
    worths = tuple(Number(place * digit.value, digit.tint) for place, digit in piles)
    title = tr("Hundreds, tens and ones") if 100 in places else tr("Tens and ones")
    return Method(
        "place-value", title, (*steps, Equation(PLUS, worths, Number(value(working)))), Blocks(piles)
    )


def _place(term: Expression) -> int | None:
    match term:
        case int(digit) if digit in range(10):
            return 1
        case Operation(sign, (10 | 100 as place, int(digit)) | (int(digit), 10 | 100 as place)):
            return value(place) if sign == TIMES and digit in range(10) else None
    return None


def _worth(product: Operation, digit: Number) -> Equation:
    factors = tuple(digit if term == digit.value else Number(value(term)) for term in product.terms)
    return Equation(TIMES, factors, Number(value(product), digit.tint))
