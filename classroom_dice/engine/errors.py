"""Errors whose text is fit to show a teacher."""

from collections.abc import Callable, Collection, Iterable

from classroom_dice.messages import tr


class RulesError(ValueError):
    """An option, a mix of options or a list of players that cannot be played."""


class IllegalMove(ValueError):
    """Something the rules do not allow at this point of the match."""


# Callers may be catching what Python itself raises for such mistakes, so these two are those errors as well.
class WrongType(RulesError, TypeError, AttributeError):
    """An argument of the wrong kind, or one that does not exist."""


class WrongMoveType(IllegalMove, TypeError):
    """A move given as the wrong kind of value."""


def text_of(value: object, write: Callable[[object], str] = str) -> str:
    try:
        return write(value)
    except ValueError:  # Python won't write out an integer of thousands of digits, but TOML can hold one.
        return tr("a huge number")


def quoted(value: object) -> str:
    """A value for a message: on one line, and short however long it was."""
    shown = text_of(value, repr)
    return shown if len(shown) <= 60 else shown[:59] + "…"


def wrong_argument(name: str, given: object, fix: str) -> WrongType:
    return WrongType(f"{name} can't be {quoted(given)}. {fix}")


def nearest_spelling(word: object, known: Iterable[str]) -> str | None:
    from difflib import get_close_matches  # Slow to load, and needed only after a mistake.

    return next(iter(get_close_matches(str(word)[:60].lower(), list(known), n=1)), None)


def suggestion(word: object, known: Collection[str]) -> str:
    """The nearest spelling, or else everything there is to choose from."""
    if nearest := nearest_spelling(word, known):
        return tr("Did you mean {word}?", word=repr(nearest))
    return tr("Choose from: {choices}.", choices=", ".join(known))
