"""Changing the language: for good with `speak`, or for a moment with `speaking`."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from gettext import GNUTranslations, NullTranslations

from classroom_dice import messages
from classroom_dice.languages import LANGUAGES, Language
from classroom_dice.storage.folders import ASSETS


def speak(language: Language | str) -> None:
    """By its code, or as a `Language` with other signs."""
    if isinstance(language, str):
        language = LANGUAGES[language]
    messages.use(_shipped(language.code), language)


@contextmanager
def speaking(language: Language | str) -> Iterator[None]:
    """Cheap enough for every layout."""
    before = messages.catalogue(), messages.language()
    speak(language)
    try:
        yield
    finally:
        messages.use(*before)


@cache
def _shipped(code: str) -> NullTranslations:
    try:
        with (ASSETS / "languages" / f"{code}.mo").open("rb") as file:
            return GNUTranslations(file)
    except FileNotFoundError:  # English has none.
        return NullTranslations()
