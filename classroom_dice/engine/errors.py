"""Errors whose text is fit to show a teacher."""

from collections.abc import Callable, Iterable


class RulesError(ValueError):
    """An option, a mix of options or a list of players that cannot be played."""


class IllegalMove(ValueError):
    """Something the rules do not allow at this point of the match."""


def text_of(value: object, write: Callable[[object], str] = str) -> str:
    try:
        return write(value)
    except ValueError:  # Python won't write out an integer of thousands of digits, but TOML can hold one.
        return "a huge number"


def quoted(value: object) -> str:
    """A value for a message: on one line, and short however long it was."""
    shown = text_of(value, repr)
    return shown if len(shown) <= 60 else shown[:59] + "…"


def suggestion(word: object, known: Iterable[str]) -> str:
    """The nearest spelling, or else everything there is to choose from."""
    from difflib import get_close_matches

    choices = list(known)
    if nearest := get_close_matches(str(word)[:60].lower(), choices, n=1):
        return f"Did you mean {nearest[0]!r}?"
    return f"Choose from: {', '.join(choices)}."
