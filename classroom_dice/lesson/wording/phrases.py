"""Names and lists, as they are written inside a sentence."""

from collections.abc import Iterable

from classroom_dice import notation
from classroom_dice.languages import ENGLISH
from classroom_dice.messages import language, number, tr, tr_as, tr_count, tr_later


def own(words: str) -> str:
    """A user's own words. Unicode's isolates keep their direction apart, and mark them as fit to shorten."""
    return f"\u2068{words}\u2069"


def cuttable(words: str) -> str:
    """Our words, where they may be shortened like a name. Unlike a name, they take the school's signs."""
    return own(notation.written(words))


def listed(words: Iterable[str | int]) -> str:
    *others, last = _shown(words)
    return tr("{others} and {last}", others=with_commas(others), last=last) if others else last


def either(words: Iterable[str | int]) -> str:
    *others, last = _shown(words)
    return tr("{others} or {last}", others=with_commas(others), last=last) if others else last


def with_commas(words: Iterable[str | int]) -> str:
    return tr_as("between the items of a list", ", ").join(_shown(words))


def _shown(words: Iterable[str | int]) -> list[str]:
    return [each if isinstance(each, str) else number(each) for each in words]


def names(players: Iterable[str]) -> str:
    everyone = list(players)
    if len(everyone) <= 3:
        return listed(map(own, everyone))
    return tr_count("{count} player", "{count} players", len(everyone))


def ordinal(place: int) -> str:
    """English alone goes by the last digit, as in 21st. French has 1er, but 21e."""
    by_last_digit = language().code == ENGLISH.code and place % 100 not in (11, 12, 13)
    # Translators: "st", "nd" and "rd" are only for 1, 2 and 3. Every other number takes "th".
    forms = {1: tr_later("{place}st"), 2: tr_later("{place}nd"), 3: tr_later("{place}rd")}
    return tr(forms.get(place % 10 if by_last_digit else place, tr_later("{place}th")), place=place)
