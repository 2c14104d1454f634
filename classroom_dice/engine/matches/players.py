"""Players and their names."""

import unicodedata
from collections.abc import Iterable

from classroom_dice.engine.errors import IllegalMove, RulesError, quoted
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import tr, tr_count

MOST_PLAYERS = 40
LONGEST_NAME = 60


class Player(NamedTuple):
    """A pupil or a team, with what it has from whole rounds."""

    name: str
    total: int = 0
    wins: int = 0
    counters: int = 1  # Only a match for counters ever takes the last one.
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
        raise RulesError(tr("A name can't be empty. Type at least one letter."))
    if len(name) > LONGEST_NAME:
        raise RulesError(
            tr(
                "The name {name} is too long. Use {most} characters at most.",
                name=quoted(name),
                most=LONGEST_NAME,
            )
        )
    return raw if name == raw else name  # A built-in name carries its English along.


def clean_names(raw: Iterable[str]) -> tuple[str, ...]:
    if isinstance(raw, str):
        raise RulesError(
            tr("Give the players as a list of names, not as the one text {text}.", text=quoted(raw))
        )
    names = tuple(raw)
    if not 1 <= len(names) <= MOST_PLAYERS:
        raise RulesError(
            tr_count(
                "There is {count} player. Name 1 to {most}.",
                "There are {count} players. Name 1 to {most}.",
                len(names),
                most=MOST_PLAYERS,
            )
        )
    return tuple(map(clean_name, names))


def check_room(players: Iterable[Player]) -> None:
    if sum(not player.left for player in players) >= MOST_PLAYERS:
        raise IllegalMove(tr("A match takes {most} players at most.", most=MOST_PLAYERS))


def check_joining(players: tuple[Player, ...]) -> None:
    """For a game that may be played with no names."""
    if not players:
        raise IllegalMove(tr("Pupils keep their own scores in this match, so anyone can just join in."))
    check_room(players)


def after_leaving(players: tuple[Player, ...], leaver: int) -> tuple[Player, ...]:
    """The leaver keeps their place, since events know the players by their places."""
    playing = still_playing(players)
    if leaver not in playing:
        raise IllegalMove(tr("That player is not in the match."))
    if len(playing) == 1:
        raise IllegalMove(tr("The last player can't be taken out. Finish the match instead."))
    return tuple(each._replace(left=each.left or at == leaver) for at, each in enumerate(players))


def still_playing(players: Iterable[Player]) -> tuple[int, ...]:
    return tuple(index for index, player in enumerate(players) if player.playing)
