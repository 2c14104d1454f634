"""Chances in words. Rounding never makes the possible look impossible, or the likely certain."""

from fractions import Fraction

from classroom_dice.messages import number


def per_cent(chance: Fraction, places: int = 1) -> str:
    least = Fraction(1, 10**places)
    if 0 < chance * 100 < least / 2:
        return f"under {decimal(least, places)}%"
    if 100 - least / 2 <= chance * 100 < 100:
        return f"over {decimal(100 - least, places)}%"
    return f"{decimal(chance * 100, 0 if chance in (0, 1) else places)}%"


def decimal(value: Fraction, places: int = 1) -> str:
    """Halves round up, as pupils are taught."""
    whole, part = divmod(int(value * 10**places + Fraction(1, 2)), 10**places)
    return f"{number(whole)}.{part:0{places}}" if places else number(whole)


def signed(value: Fraction) -> str:
    words = decimal(abs(value))
    return f"−{words}" if value < 0 and words != "0.0" else words


def one_in(chance: Fraction) -> str:
    if chance in (0, 1):
        return "every time" if chance else "never"
    if chance > Fraction(19, 20):
        return "nearly every time"
    if chance > Fraction(2, 5) and chance.numerator > 1:
        near = chance.limit_denominator(10 if chance < Fraction(9, 10) else 20)
        return f"{'' if near == chance else 'about '}{near.numerator} in {near.denominator}"
    return f"{'' if chance.numerator == 1 else 'about '}1 in {decimal(1 / chance, 0)}"
