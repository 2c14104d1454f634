"""What a column's heading says is in it."""

import re
from functools import lru_cache
from itertools import product
from typing import Literal

from classroom_dice.storage.class_lists.clues import words
from classroom_dice.storage.class_lists.clues.words import key, keys_in

Kind = Literal[
    "given",
    "family",
    "name",
    "whole",
    "given first",
    "family first",
    "pupil",
    "preferred",
    "preferred family",
    "particle",
]
_KINDS: dict[Kind, frozenset[str]] = {
    "given": words.GIVEN,
    "family": words.FAMILY,
    "name": words.NAME,
    "whole": words.WHOLE,
    "family first": words.FAMILY_FIRST,
    "preferred": words.PREFERRED,
    "particle": words.PARTICLE,
}
_BY_KEY = {each: kind for kind, keys in _KINDS.items() for each in keys}
_PAIRS: dict[tuple[Kind | None, Kind | None], Kind] = {
    ("given", "family"): "given first",
    ("given", "name"): "given first",
    ("name", "family"): "given first",
    ("family", "given"): "family first",
    ("name", "given"): "family first",
    ("family", "name"): "family first",
    ("name", "preferred"): "family first",
    ("family", "preferred"): "family first",
    ("preferred", "family"): "given first",
}
_PARTS = {each: kind for each, kind in _BY_KEY.items() if kind in ("given", "family")}
_EXTRA = words.PUPIL | words.FILLER
_BRACKETS = re.compile(r"[(\[（].*?[)\]）]")


@lru_cache(maxsize=4096)
def kind_of(heading: str) -> Kind | None:
    """Matched whole, so that "Parent first name" and "Class name" are no pupil's name."""
    if not 0 < len(heading) <= 60 or _only_looks_like_one(heading):
        return None
    inside = "".join(_BRACKETS.findall(heading))
    if words.ADULT.intersection(keys_in(inside)):
        return None
    bare = _BRACKETS.sub(" ", heading)
    if kind := _preferred(keys_in(heading)) or _preferred(keys_in(bare)):
        return kind
    kind = _plain(key(bare)) or _plain("".join(word for word in keys_in(bare) if word not in _EXTRA))
    if not kind and key(bare) in words.PUPIL and not re.search(r"[\d#№]", bare):
        kind = "pupil"
    kind = kind or _run_together(key(bare))
    return (
        _pair(key(inside)) or _PARTS.get(key(inside)) if kind in ("name", "whole", "pupil") else None
    ) or kind


def _only_looks_like_one(heading: str) -> bool:
    """As in "Neve" and "Ho Van"."""
    first, *rest = heading.casefold().split() or [""]
    return first in words.LOOK_ALIKES and _EXTRA.issuperset(map(key, rest))


def says_names(cell: str) -> bool:
    """Beyond doubt: Adi and Ime are words for "name", but are also names."""
    return bool(kind_of(cell)) and cell.casefold() not in words.ALSO_NAMES


def is_one_of(heading: str, known: frozenset[str]) -> bool:
    """With or without words such as "pupil's"."""
    return key(heading) in known or "".join(w for w in keys_in(heading) if w not in _EXTRA) in known


def mentions(header: tuple[str, ...], known: frozenset[str]) -> bool:
    return any(known.intersection(keys_in(cell)) for cell in header)


def _preferred(said: list[str]) -> Kind | None:
    if not (words.PREFERRING - _EXTRA).intersection(said):
        return None
    rest = "".join(word for word in said if word not in words.PREFERRING and word not in _EXTRA)
    if _BY_KEY.get(rest) == "family" or rest == "nom":
        return "preferred family"
    return "preferred" if _BY_KEY.get(rest) in ("given", "name") else None


def _plain(text: str) -> Kind | None:
    return _BY_KEY.get(text) or _pair(text)


def _run_together(text: str) -> Kind | None:
    """As in STUDENTNAME, Schülername and 学生姓名."""
    rests = (text.removeprefix(word) for word in sorted(words.PUPIL) if text.startswith(word))
    of_a_user = _BY_KEY.get(text.removeprefix("user"))  # but a "user name" is a login
    return of_a_user if of_a_user in ("given", "family") else next(filter(None, map(_plain, rests)), None)


def _pair(text: str) -> Kind | None:
    """As in LastFirst, "Nom et prénom" and "Фамилия Имя Отчество"."""
    for cut in range(1, len(text)):
        if first := _BY_KEY.get(text[:cut]):
            for joint, middle in product(("", *words.AND), ("", *words.MIDDLE)):
                second = _BY_KEY.get(text[cut:].removeprefix(joint).removesuffix(middle))
                if (first, second) in _PAIRS:
                    return _PAIRS[first, second]
    return None


def is_private(heading: str) -> bool:
    """Whether what is under it must stay off the projector."""
    hinted = words.PRIVATE.intersection(keys_in(heading)) or any(
        p in key(heading) for p in words.PRIVATE_PARTS
    )
    return bool(hinted) and not kind_of(heading)
