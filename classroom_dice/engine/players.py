"""Players and their names."""

import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from classroom_dice.engine.errors import RulesError, quoted

MOST_PLAYERS = 40
LONGEST_NAME = 60


class Player(NamedTuple):
    """A pupil or a team, with what it has from whole rounds."""

    name: str
    total: int = 0
    wins: int = 0
    counters: int = 0
    left: bool = False

    @property
    def playing(self) -> bool:
        return self.counters > 0 and not self.left


def clean_name(raw: str) -> str:
    """The name on one line, without control codes."""
    spaced = " ".join(raw.split())
    visible = "".join(
        c for c in spaced if unicodedata.category(c) not in ("Cc", "Cs") and c not in "\u2068\u2069"
    )
    name = unicodedata.normalize("NFC", " ".join(visible.split()))
    if all(unicodedata.category(c) in ("Cf", "Zs") for c in name):
        raise RulesError("A name can't be empty. Type at least one letter.")
    if len(name) > LONGEST_NAME:
        raise RulesError(f"The name {quoted(name)} is too long. Use {LONGEST_NAME} characters at most.")
    return name


def clean_names(raw: Iterable[str]) -> tuple[str, ...]:
    if isinstance(raw, str):
        raise RulesError(f"Give the players as a list of names, not as the one text {quoted(raw)}.")
    names = tuple(raw)
    if not 1 <= len(names) <= MOST_PLAYERS:
        raise RulesError(f"There are {len(names)} players. Name 1 to {MOST_PLAYERS}.")
    return tuple(map(clean_name, names))
