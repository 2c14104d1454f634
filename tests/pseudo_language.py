"""A language that can still be read, but has no English letter: whatever is left in English stands out."""

import re
from functools import cache
from gettext import NullTranslations
from string import ascii_letters

_LOOK_ALIKES = str.maketrans(ascii_letters, "áƀçďéƒĝĥíĵķĺɱñóƥɋŕšţúʋŵẋýžÁƁÇĎÉƑĜĤÍĴĶĹḾÑÓƤɊŔŠŢÚƲŴẊÝŽ")
_PLACEHOLDER = re.compile(r"(\{\w+\})")


@cache
def disguised(message):
    parts = _PLACEHOLDER.split(message)
    parts[::2] = [part.translate(_LOOK_ALIKES) for part in parts[::2]]
    return f"‹{''.join(parts)}›"


class PseudoLanguage(NullTranslations):
    """It has three plural forms, which go by the count as Polish ones do."""

    def gettext(self, message):
        return disguised(message)

    def pgettext(self, context, message):
        return disguised(message)

    def ngettext(self, one, many, count):
        few = count % 10 in (2, 3, 4) and count % 100 not in (12, 13, 14)
        return disguised(one if count == 1 else many if few else f"{many}u")
