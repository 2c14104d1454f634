"""Changing the language: for good with `speak`, or for a moment with `speaking`."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

from classroom_dice import messages
from classroom_dice.languages import LANGUAGES, Language
from classroom_dice.storage.files import Warn
from classroom_dice.storage.folders import ASSETS

_improved: dict[str, NullTranslations] = {}
_teachers: tuple[Path, Warn] | None = None


def take_improvements(folder: Path | None, warn: Warn) -> None:
    """From now on, a teacher's `languages/CODE.mo` in this data folder comes before the shipped one."""
    global _teachers
    _teachers = (folder / "languages", warn) if folder else None
    _improved.clear()


def speak(language: Language | str) -> None:
    """By its code, or as a `Language` with other signs."""
    if isinstance(language, str):
        language = LANGUAGES[language]
    messages.use(_catalogue(language.code), language)


@contextmanager
def speaking(language: Language | str) -> Iterator[None]:
    """Cheap enough for every layout."""
    before = messages.catalogue(), messages.language()
    speak(language)
    try:
        yield
    finally:
        messages.use(*before)


def _catalogue(code: str) -> NullTranslations:
    if _teachers and code not in _improved:
        _improved[code] = _shipped(code)
        folder, warn = _teachers
        if os.path.exists(path := folder / f"{code}.mo"):  # noqa: PTH110 - Path's raises in a locked folder
            from classroom_dice.storage.improved import laid_over  # Late, as it is rare.

            _improved[code] = laid_over(_shipped(code), path, warn)
    return _improved.get(code) or _shipped(code)


@cache
def _shipped(code: str) -> NullTranslations:
    try:
        with (ASSETS / "languages" / f"{code}.mo").open("rb") as file:
            return GNUTranslations(file)
    except FileNotFoundError:  # English has none.
        return NullTranslations()
