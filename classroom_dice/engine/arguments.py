"""Checks on what a `Match` is given, so that an error names the mistake."""

from collections.abc import Iterable
from typing import TypeVar

from classroom_dice.engine.errors import WrongMoveType, quoted, wrong_argument

T = TypeVar("T")


def checked_players(players: Iterable[str]) -> Iterable[str]:
    if isinstance(players, str):
        return players  # `clean_names` refuses this, with a message of its own.
    names = None if isinstance(players, bytes) else _items(players)
    if names is None:
        raise wrong_argument("players", players, "Use a list of names, such as ['Ana', 'Ben'].")
    for name in names:
        if not isinstance(name, str):
            raise wrong_argument("A name in players", name, "Use text, such as 'Ana'.")
    return names


def checked_faces(faces: Iterable[T]) -> tuple[T, ...]:
    if (items := _items(faces)) is None or any(isinstance(each, list | dict | set) for each in items):
        raise WrongMoveType(f"faces can't be {quoted(faces)}. Use a list of faces, such as [6] or [6, 2, 3].")
    return items


def _items(given: Iterable[T]) -> tuple[T, ...] | None:
    try:
        items = iter(given)
    except TypeError:
        return None
    return tuple(items)
