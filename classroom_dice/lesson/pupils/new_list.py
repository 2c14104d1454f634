"""Comparing a class with a newer list of it: who stays, who has joined and who has left."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from functools import lru_cache

from classroom_dice.lesson.pupils.classes import Class, Pupil
from classroom_dice.lesson.pupils.names import unaccented
from classroom_dice.light_tuples import NamedTuple

_A_SLIP = 0.8  # how alike two spellings of one name are, at the least


class Pair(NamedTuple):
    """A pupil of the class, and the name on the list that may be theirs."""

    pupil: Pupil
    listed: Pupil
    same: bool

    @property
    def changes_a_name(self) -> bool:
        return _as_listed(self.pupil, self.listed)[:2] != self.pupil[:2]


class Comparison(NamedTuple):
    """A class beside a list."""

    group: Class
    listed: tuple[Pupil, ...]
    certain: tuple[Pair, ...]
    doubts: tuple[Pair, ...]  # for the teacher to check

    @property
    def staying(self) -> list[Pair]:
        return [pair for pair in (*self.certain, *self.doubts) if pair.same]

    @property
    def joined(self) -> list[Pupil]:
        return list((Counter(self.listed) - Counter(pair.listed for pair in self.staying)).elements())

    @property
    def left(self) -> list[Pupil]:
        staying = {pair.pupil.id for pair in self.staying}
        return [pupil for pupil in self.group.pupils if pupil.id not in staying]

    @property
    def overlap(self) -> float:
        """From 0 for nobody in common to 1 for everybody."""
        return 2 * len(self.staying) / max(1, len(self.listed) + len(self.group.pupils))

    @property
    def is_the_same(self) -> bool:
        return not (self.joined or self.left or self.doubts)

    def answered(self, same: Mapping[str, bool]) -> "Comparison":
        """With the teacher's word on the doubts, by pupil id."""
        doubts = (pair._replace(same=same.get(pair.pupil.id, pair.same)) for pair in self.doubts)
        return self._replace(doubts=tuple(doubts))

    def respelt(self, group: Class) -> Class:
        """Those who stay are named as on the list. It suits a newer version of the class too."""
        listed = {pair.pupil.id: pair.listed for pair in self.doubts if pair.same}
        pupils = (_as_listed(each, listed[each.id]) if each.id in listed else each for each in group.pupils)
        return group._replace(pupils=tuple(pupils))


def closest(classes: Iterable[Class], listed: Sequence[Pupil]) -> Comparison | None:
    """With the class that the list mostly matches, if there is one. The first wins a tie."""
    comparisons = [each for group in classes if (each := compare(group, listed)).overlap >= 0.5]
    return max(comparisons, key=lambda each: (each.overlap, each.is_the_same), default=None)


def compare(group: Class, listed: Sequence[Pupil]) -> Comparison:
    """The surest likeness goes first, so that nobody is taken for a twin or a namesake."""
    pupils, names = list(group.pupils), list(listed)
    certain, doubts = list[Pair](), list[Pair]()
    for alike in (_same_name, _same_spelling, _same_words):
        for pair in _in_order(pupils, names, alike):
            (doubts if pair.changes_a_name else certain).append(pair)
    doubts += _without_rivals(pupils, names, _nearly_the_same, same=True)
    doubts += _without_rivals(pupils, names, _share_a_name, same=False)
    return Comparison(group, tuple(listed), tuple(certain), tuple(doubts))


Likeness = Callable[[Pupil, Pupil], bool]


def _in_order(pupils: list[Pupil], names: list[Pupil], alike: Likeness) -> Iterator[Pair]:
    """Takes the pairs out of both lists. Of two with one name, the first goes with the first."""
    for pupil in list(pupils):
        if name := next((name for name in names if alike(pupil, name)), None):
            pupils.remove(pupil)
            names.remove(name)
            yield Pair(pupil, name, True)


def _without_rivals(pupils: list[Pupil], names: list[Pupil], alike: Likeness, same: bool) -> Iterator[Pair]:
    """Takes out of both lists the pairs in which neither is like anybody else."""
    pairs = [Pair(pupil, name, same) for pupil in pupils for name in names if alike(pupil, name)]
    claims = Counter(each for pair in pairs for each in (pair.pupil, pair.listed))
    for pair in pairs:
        if claims[pair.pupil] == claims[pair.listed] == 1:
            pupils.remove(pair.pupil)
            names.remove(pair.listed)
            yield pair


def _given_names(pupil: Pupil) -> tuple[str, ...]:
    return (pupil.given, *pupil.once_called)


def _same_name(pupil: Pupil, name: Pupil) -> bool:
    """The school knows a renamed pupil by their first name here, which may be another's now."""
    return name[:2] == ((*pupil.once_called, pupil.given)[0], pupil.family)


def _same_spelling(pupil: Pupil, name: Pupil) -> bool:
    full = name.full.casefold()
    return any(f"{given} {pupil.family}".strip().casefold() == full for given in _given_names(pupil))


def _same_words(pupil: Pupil, name: Pupil) -> bool:
    return any(_words(f"{given} {pupil.family}") == _words(name.full) for given in _given_names(pupil))


def _nearly_the_same(pupil: Pupil, name: Pupil) -> bool:
    """One half of the name is the same, and the other is longer, shorter, missing or spelt a little apart."""
    if _words(pupil.family) == _words(name.family):
        return any(_akin(given, name.given) for given in _given_names(pupil))
    lacks_family = not (pupil.family and name.family)
    return _same_given_name(pupil, name) and (lacks_family or _akin(pupil.family, name.family))


def _share_a_name(pupil: Pupil, name: Pupil) -> bool:
    """William may now be Bill, but is more likely another child."""
    same_family = bool(name.family) and _words(pupil.family) == _words(name.family)
    return same_family or _same_given_name(pupil, name)


def _same_given_name(pupil: Pupil, name: Pupil) -> bool:
    return any(_words(given) == _words(name.given) for given in _given_names(pupil))


def _akin(first: str, second: str) -> bool:
    short, long = sorted((_bare(first), _bare(second)), key=len)
    if not short or short[0] != long[0]:
        return bool(short) and _words(short) <= _words(long)
    contained = long.startswith(short) or _words(short) <= _words(long)
    return contained or SequenceMatcher(None, short, long).ratio() >= _A_SLIP


def _as_listed(pupil: Pupil, name: Pupil) -> Pupil:
    """A given name that has been changed before stays. The other is remembered, to know it by next time."""
    if _same_words(pupil, name) and _words(pupil.family) != _words(name.family):  # Only rearranged.
        keeps_name = pupil.once_called or not name.family
        return pupil if keeps_name else pupil._replace(given=name.given, family=name.family)
    given = pupil.given if pupil.once_called else _fuller(pupil.given, name.given)
    known = dict.fromkeys((*pupil.once_called, pupil.given, name.given))
    others = tuple(each for each in known if each and each.casefold() != given.casefold())
    return pupil._replace(given=given, family=_fuller(pupil.family, name.family), once_called=others)


def _fuller(old: str, new: str) -> str:
    """The new spelling, unless it only loses capitals, accents or all but an initial."""
    plain = new.casefold().rstrip(".")
    poorer = plain in ("", old[:1].casefold(), old.casefold().rstrip("."), unaccented(old), _bare(old))
    return old if poorer else new


def _bare(name: str) -> str:
    return " ".join(re.sub(r"[-‐,.]", " ", re.sub("['’]", "", unaccented(name))).split())


@lru_cache(maxsize=2048)
def _words(name: str) -> frozenset[str]:
    return frozenset(_bare(name).split())
