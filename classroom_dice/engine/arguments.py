"""Checks on what the public functions are given, so that an error names the mistake."""

from collections.abc import Iterable
from typing import TypeVar

from classroom_dice.engine.errors import WrongMoveType, WrongType, quoted
from classroom_dice.engine.rules.rules import Rules

T = TypeVar("T")


def wrong(name: str, given: object, fix: str) -> WrongType:
    return WrongType(f"{name} can't be {quoted(given)}. {fix}")


def checked_rules(given: object) -> Rules:
    if isinstance(given, Rules):
        return given
    if given is Rules:  # The first release took the class for its defaults.
        return Rules()
    if isinstance(given, dict):
        raise wrong("rules", given, "Use Rules(**options).")
    game = quoted(given if isinstance(given, str) else "boston")
    raise wrong("rules", given, f"Use a Rules, or load_rules({game}) from classroom_dice.storage.")


def checked_players(players: Iterable[str]) -> Iterable[str]:
    if isinstance(players, str):
        return players  # The match has its own words for this.
    names = None if isinstance(players, bytes) else _items(players)
    if names is None:
        raise wrong("players", players, "Use a list of names, such as ['Ana', 'Ben'].")
    for name in names:
        if not isinstance(name, str):
            raise wrong("A name in players", name, "Use text, such as 'Ana'.")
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
