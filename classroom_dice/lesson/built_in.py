"""The app's own names and titles. They are shown in the language of the moment, and saved in English."""

from classroom_dice.messages import tr


class _Translated(str):
    """It remembers its English, which tells it from the same words as a teacher typed them."""

    english: str


def built_in(english: str) -> str:
    words = _Translated(tr(english))
    words.english = english
    return words


def in_english(words: str) -> str:
    """For saving. What a teacher wrote stays as it is."""
    return words.english if isinstance(words, _Translated) else words


def reworded(words: str) -> str:
    """After a change of language."""
    return built_in(words.english) if isinstance(words, _Translated) else words
