"""Chances in words. Rounding never makes the possible look impossible, or the likely certain."""

from fractions import Fraction

from classroom_dice.messages import language, number, tr, tr_count, tr_later

_NEARLY_ALWAYS = Fraction(19, 20)


def per_cent(chance: Fraction, places: int = 1, in_a_table: bool = False) -> str:
    least = Fraction(1, 10**places)
    if 0 < chance * 100 < least / 2:
        return tr(
            tr_later("<{share}%") if in_a_table else tr_later("under {share}%"), share=decimal(least, places)
        )
    if 100 - least / 2 <= chance * 100 < 100:
        most = decimal(100 - least, places)
        return tr(tr_later(">{share}%") if in_a_table else tr_later("over {share}%"), share=most)
    return tr("{share}%", share=decimal(chance * 100, 0 if chance in (0, 1) else places))


def decimal(value: Fraction, places: int = 1) -> str:
    """Halves round away from zero, as pupils are taught."""
    whole, part = divmod(int(abs(value) * 10**places + Fraction(1, 2)), 10**places)
    digits = f"{number(whole)}{language().decimal}{part:0{places}}" if places else number(whole)
    return f"−{digits}" if value < 0 and (whole or part) else digits


def one_in(chance: Fraction) -> str:
    if chance in (0, 1):
        return tr("every time") if chance else tr("never")
    if chance > _NEARLY_ALWAYS:
        return tr("nearly every time")
    times, tries = _simply(chance)
    words = (
        tr_later("{times} in {tries}")
        if Fraction(times, tries) == chance
        else tr_later("about {times} in {tries}")
    )
    return tr(words, times=times, tries=number(tries))


def rarity(score: int, chance: Fraction) -> str:
    shown = number(score)
    if chance == 1:
        return tr("{score} comes up every time", score=shown)
    if chance > _NEARLY_ALWAYS:
        return tr("{score} comes up nearly every time", score=shown)
    times, tries = _simply(chance)
    if Fraction(times, tries) == chance:
        return tr_count(
            "{score} comes up {times} in {count} turn",
            "{score} comes up {times} in {count} turns",
            tries,
            score=shown,
            times=times,
        )
    return tr_count(
        "{score} comes up about {times} in {count} turn",
        "{score} comes up about {times} in {count} turns",
        tries,
        score=shown,
        times=times,
    )


def _simply(chance: Fraction) -> tuple[int, int]:
    """So many times in so many tries, in numbers that a child can picture."""
    if chance > Fraction(2, 5) and chance.numerator > 1:
        near = chance.limit_denominator(10 if chance < Fraction(9, 10) else 20)
        return near.numerator, near.denominator
    return 1, int(1 / chance + Fraction(1, 2))
