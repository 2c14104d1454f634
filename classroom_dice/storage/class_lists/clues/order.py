"""Whether a list puts family names first, where no name shows it by a comma or capitals."""

import re
from itertools import pairwise
from typing import NamedTuple

from classroom_dice.storage.class_lists.clues import names, words
from classroom_dice.storage.class_lists.clues.common_names import is_given
from classroom_dice.storage.class_lists.clues.headings import kind_of
from classroom_dice.storage.class_lists.clues.words import key, keys_in

_ARABIC = re.compile("[\u0600-\u06ff]")
_FEWEST_SORTED = 5  # Fewer names are too often in order by chance.


class Order(NamedTuple):
    """The likelier order, and whether to go ahead on it without asking."""

    family_first: bool
    sure: bool


def order_of(unmarked: list[str], heading: str, header: tuple[str, ...]) -> Order:
    if (kind := kind_of(heading)) in ("given first", "family first", "given", "preferred"):
        return Order(kind == "family first", True)
    if _ARABIC.match(unmarked[0]):  # A father's given name comes last, and would mislead.
        return Order(False, True)
    firsts, lasts = ([name.split()[at] for name in unmarked] for at in (0, -1))
    lead = names.givenness(lasts) - names.givenness(firsts)
    if words.FAMILY_FIRST_LANGUAGES.intersection(word for cell in header for word in keys_in(cell)):
        return Order(lead > -0.4, lead > -0.2)
    # Registers are sorted by family name, but some lists are sorted by given name.
    as_a_register = _is_sorted(firsts) and not _is_sorted(lasts)
    enough = 0 if as_a_register else 0.4 if _is_sorted(lasts) else min(0.4, max(0.15, 1.9 / len(unmarked)))
    if lead > enough:
        return Order(True, False)
    suspect = lead >= 0 and not _is_sorted(lasts) and (as_a_register or any(map(is_given, lasts)))
    return Order(False, not suspect or any(map(is_given, firsts)))


def _is_sorted(parts: list[str]) -> bool:
    """But for the odd pupil who joined late."""
    keyed = list(map(key, parts))
    slips = sum(one > other for one, other in pairwise(keyed))
    return len(set(keyed)) >= _FEWEST_SORTED and slips <= len(keyed) // 9
