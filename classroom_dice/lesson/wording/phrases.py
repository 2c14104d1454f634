"""Names, numbers and lists, as they are written inside a sentence."""

from collections.abc import Iterable

from classroom_dice.messages import number


def own(words: str) -> str:
    """A user's own words. Isolates keep their direction apart, and mark them as fit to shorten."""
    return f"\u2068{words}\u2069"


def listed(words: Iterable[object], last: str = "and") -> str:
    *others, final = map(str, words)
    return f"{', '.join(others)} {last} {final}" if others else final


def names(players: Iterable[str]) -> str:
    everyone = list(players)
    return listed(map(own, everyone)) if len(everyone) <= 3 else f"{len(everyone)} players"


def counted(amount: int, one: str, many: str = "") -> str:
    return f"1 {one}" if amount == 1 else f"{number(amount)} {many or one + 's'}"


def dice(amount: int) -> str:
    return counted(amount, "die", "dice")


def ordinal(place: int) -> str:
    endings = {} if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{place}{endings.get(place % 10, 'th')}"
