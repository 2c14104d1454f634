"""Telling the app's own titles and notes, which are saved in English, from those that a teacher wrote."""

from functools import cache

from classroom_dice.lesson.built_in import built_in
from classroom_dice.messages import tr_later
from classroom_dice.storage.files import names_in
from classroom_dice.storage.folders import ASSETS

UNTITLED_GAME = tr_later("Dice game")
_MADE_IN_PLAY = (UNTITLED_GAME, tr_later("Practice"), tr_later("Today's practice"))


def shipped_or_own(words: str, likely_in: str = "lessons") -> str:
    """Only what a preset or a built-in lesson says, word for word, follows the language.

    `likely_in` is a preset's id or a folder, so that a start reads as few files as it can.
    """
    shipped = words in _MADE_IN_PLAY or (
        words and any(words in _words_in(*file) for file in _files(likely_in))
    )
    return built_in(words) if shipped else words


def _files(first: str) -> list[tuple[str, str]]:
    return sorted(_listed(), key=lambda file: first != file[0] and f"{first}.toml" != file[1])


@cache
def _listed() -> list[tuple[str, str]]:
    """Each one's folder and name, since making every path would take longer than all the rest."""
    found = ((folder, name) for folder in ("games", "lessons") for name in names_in(ASSETS / folder))
    return [(folder, name) for folder, name in found if name.endswith(".toml") and name[0] != "."]


@cache
def _words_in(folder: str, name: str) -> set[str]:
    """Found without a parser, which a start has no time for. Each of these is written on one line."""
    pairs = (
        line.partition(" = ") for line in (ASSETS / folder / name).read_text(encoding="utf-8").splitlines()
    )
    return {value[1:-1] for key, _, value in pairs if key in ("title", "teaches", "note")}
