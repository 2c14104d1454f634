"""The names that the app gives to teams, players and classes, and the comparing of names."""

import unicodedata
from collections.abc import Sequence

from classroom_dice.lesson.built_in import built_in, in_english
from classroom_dice.messages import tr, tr_later

ANIMALS = {
    # Translators: each team has a picture of its animal, so keep the animals.
    "fox": tr_later("Foxes"),
    "owl": tr_later("Owls"),
    "otter": tr_later("Otters"),
    "bee": tr_later("Bees"),
    "hare": tr_later("Hares"),
    "seal": tr_later("Seals"),
    "robin": tr_later("Robins"),
    "frog": tr_later("Frogs"),
}
# Translators: the name of a player on the scoreboard.
CLASS, TEACHER, COMPUTER = tr_later("Class"), tr_later("Teacher"), tr_later("Computer")
MY_CLASS = tr_later("My class")
BUILT_IN_NAMES = {*ANIMALS.values(), CLASS, TEACHER, COMPUTER, MY_CLASS}


def spoken(names: Sequence[str]) -> list[str]:
    """With the built-in ones in the language of the moment, except where two players would become one."""
    typed = {name for name in names if in_english(name) not in BUILT_IN_NAMES}

    def one(name: str) -> str:
        english = in_english(name)
        if english != name and english in names:  # Its English has been typed too, so it can't be saved so.
            return str(name)
        return built_in(english) if english in BUILT_IN_NAMES and tr(english) not in typed else english

    return [*map(one, names)]


def unaccented(name: str) -> str:
    """And with no capitals."""
    return "".join(c for c in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(c))
