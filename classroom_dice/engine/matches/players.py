"""Players and their names."""

import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from classroom_dice.engine.errors import IllegalMove, RulesError, quoted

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


def check_room(players: Iterable[Player]) -> None:
    if sum(not player.left for player in players) >= MOST_PLAYERS:
        raise IllegalMove(f"A match takes {MOST_PLAYERS} players at most.")


def check_leaving(players: Iterable[Player], leaver: int) -> None:
    playing = [index for index, player in enumerate(players) if player.playing]
    if leaver not in playing:
        raise IllegalMove("That player is not in the match.")
    if len(playing) == 1:
        raise IllegalMove("The last player can't be taken out. Finish the match instead.")
