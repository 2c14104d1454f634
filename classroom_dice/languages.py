"""The languages that the screens and sheets speak, and how each one's schools write numbers."""

from classroom_dice.light_tuples import NamedTuple

_SPACE = "\u00a0"  # No line breaks inside a number.


class Language(NamedTuple):
    code: str
    name: str  # its own name for itself
    right_to_left: bool = False
    times: str = "×"
    divide: str = "÷"
    grouping: str = ","
    decimal: str = "."


ENGLISH = Language("en", "English")
LANGUAGES = {
    language.code: language
    for language in (
        ENGLISH,
        Language("es", "Español", grouping=_SPACE, decimal=","),
        Language("fr", "Français", grouping=_SPACE, decimal=","),
        Language("de", "Deutsch", times="·", divide=":", grouping=_SPACE, decimal=","),
        Language("pt", "Português", grouping=".", decimal=","),
        Language("pl", "Polski", times="·", divide=":", grouping=_SPACE, decimal=","),
        Language("uk", "Українська", times="·", divide=":", grouping=_SPACE, decimal=","),
        Language("ar", "العربية", right_to_left=True),
        Language("zh", "简体中文", grouping=_SPACE),
    )
}


def code_in(locale: str) -> str:
    """`pt` from `pt_BR.UTF-8`, `pt-BR` or `PT`."""
    for mark in "-_.@":
        locale = locale.partition(mark)[0]
    return locale.strip().lower()
