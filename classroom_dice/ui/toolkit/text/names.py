"""Cutting a name short without making it look like another: "Muham… K." and "Muham… A."."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import groupby

from classroom_dice.drawing.letters import letters
from classroom_dice.light_tuples import NamedTuple

_START = 3  # this many letters of its start matter more than the rest of the word that tells it apart


class Name(NamedTuple):
    """A name's letters, and the places at which it parts from other names."""

    letters: list[str]
    partings: list[int]

    @classmethod
    def among(cls, name: str, others: Iterable[str]) -> "Name":
        own = letters(name)
        partings = {_parting(own, letters(other)) for other in others if other[:1] == name[:1]}
        return cls(own, sorted(partings - {len(own)}))

    def trimmed(self, most: int) -> str:
        """In at most this many letters, counting each "…" as one."""
        if len(self.letters) <= most:
            return "".join(self.letters)
        if not self.partings or self.partings[-1] < most - 1:
            return "".join(self.letters[: most - 1]).rstrip() + "…"
        order = self._most_telling_first()
        count = bisect_right(range(2, len(order)), most, key=lambda count: len(self._spelt(order[:count])))
        return "".join(self._spelt(order[: count + 1]))

    def _most_telling_first(self) -> list[int]:
        last, length = self.partings[-1], len(self.letters)
        spaces = [at for at, letter in enumerate(self.letters) if letter == " "]
        start = max((at for at in spaces if at < last), default=last)
        end = min((at for at in spaces if at > last), default=length)
        word = [*range(last, start - 1, -1), *range(last, end)]
        initials = range(last, end) if end - last <= _START else ()
        order = [0, *reversed(self.partings), *initials, *range(min(_START, length)), *word, *range(length)]
        return list(dict.fromkeys(order))

    def _spelt(self, places: list[int]) -> list[str]:
        """One letter takes no more room than the "…" that would stand for it."""
        kept, spelt = set(places), []
        for keep, run in groupby(enumerate(self.letters), lambda each: each[0] in kept):
            stretch = [letter for _, letter in run]
            spelt += stretch if keep or len(stretch) == 1 else ["…"]
        return spelt


def _parting(name: list[str], other: list[str]) -> int:
    """The first letter that the other name lacks. A space would tell nothing."""
    same = next((at for at, letter in enumerate(name) if other[at : at + 1] != [letter]), len(name))
    return next((at for at in range(same, len(name)) if name[at] != " "), len(name))
