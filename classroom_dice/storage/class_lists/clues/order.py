"""Whether a list puts family names first, where no name shows it by a comma or capitals."""

import re
from itertools import pairwise

from classroom_dice.light_tuples import NamedTuple
from classroom_dice.storage.class_lists.clues import names, words
from classroom_dice.storage.class_lists.clues.common_names import ALSO_FAMILY, is_given
from classroom_dice.storage.class_lists.clues.headings import kind_of, mentions
from classroom_dice.storage.class_lists.clues.words import key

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
    firsts, lasts = ([name.split()[at].title() for name in unmarked] for at in (0, -1))
    lead = names.givenness(lasts) - names.givenness(firsts)
    if mentions(header, words.FAMILY_FIRST_LANGUAGES):
        return Order(lead > -0.4, lead > -0.2)
    if lead - sum(key(name) in ALSO_FAMILY for name in lasts) / (2 * len(lasts)) > 0.4:
        return Order(True, False)
    return Order(False, True) if _is_sorted(lasts) else _by_faint_signs(firsts, lasts)


def _by_faint_signs(firsts: list[str], lasts: list[str]) -> Order:
    """Registers are sorted by family name, but some lists are sorted by given name."""
    ahead = sum(map(is_given, firsts))
    behind = sum(is_given(name) and key(name) not in ALSO_FAMILY for name in lasts)
    lead = behind - ahead + sum(names.givenness([name]) < 0 for name in firsts) / 2
    lead -= sum(names.givenness([name]) < 0 for name in lasts) / 2
    if behind > ahead and lead >= (1 if _is_sorted(firsts) else max(2, len(firsts) / 7)):
        return Order(True, False)
    return Order(False, lead < 0 or ahead > 0 or not (behind or _is_sorted(firsts)))


def _is_sorted(parts: list[str]) -> bool:
    """But for the odd pupil who joined late."""
    keyed = list(map(key, parts))
    slips = sum(one > other for one, other in pairwise(keyed))
    return len(set(keyed)) >= _FEWEST_SORTED and slips <= len(keyed) // 9
