"""Every sentence on a screen goes through here, whole, with named placeholders.

The messages are gettext's, in English until `use` is given a catalogue, as `storage/catalogues.py` does.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache, wraps
from gettext import NullTranslations
from typing import Any, TypeVar, cast

from classroom_dice.languages import ENGLISH, Language

_Function = TypeVar("_Function", bound=Callable[..., Any])

_catalogue = NullTranslations()
_language = ENGLISH
_signs = ("", "")


def use(catalogue: NullTranslations, language: Language = ENGLISH) -> None:
    global _catalogue, _language
    _catalogue, _language = catalogue, language


def catalogue() -> NullTranslations:
    return _catalogue


def language() -> Language:
    """The one that is spoken now, with its direction and signs."""
    return _language


def prefer_signs(times: str = "", divide: str = "") -> None:
    """The teacher's, which hold in every language. An empty one is left to the language."""
    global _signs
    _signs = times, divide


def signs() -> tuple[str, str]:
    """For times and for divide."""
    return _signs[0] or _language.times, _signs[1] or _language.divide


def tr(message: str, /, **values: object) -> str:
    """`tr("{player} scored {score}", player=…, score=…)`. With no values, braces stay as they are."""
    found = _catalogue.gettext(message) if message else ""  # To gettext, "" means the catalogue's header.
    return _filled(found, **values) if values else found


def tr_count(one: str, many: str, count: int, /, **values: object) -> str:
    """The form that suits the count, which fills `{count}`."""
    return _filled(_catalogue.ngettext(one, many, abs(count)), count=number(count), **values)


def tr_as(context: str, message: str, /, **values: object) -> str:
    """For a word that means two things in English: the context says which."""
    return _filled(_catalogue.pgettext(context, message), **values)


def _filled(message: str, /, **values: object) -> str:
    """A name that ends in a stop, such as "Sam M.", ends its sentence too. `own` closes it with U+2069."""
    return message.format(**values).replace(".\u2069.", ".\u2069")


def tr_later(message: str, /) -> str:
    """Marks a message in a table. It goes through `tr` when it is shown, in the language of that moment."""
    return message


def cached(size: int) -> Callable[[_Function], _Function]:
    """`lru_cache` for a function whose result has words in it. Each language has its own results."""

    def decorate(function: _Function) -> _Function:
        @lru_cache(maxsize=size)
        def remembered(_spoken: object, /, *given: Any, **named: Any) -> Any:
            return function(*given, **named)

        @wraps(function)
        def in_this_language(*given: Any, **named: Any) -> Any:
            return remembered((_catalogue, _language, _signs), *given, **named)

        return cast(_Function, in_this_language)

    return decorate


def number(value: int) -> str:
    """As it is shown to the class: with a real minus sign, and grouped from five digits on."""
    return numerals([value])(value)


def numerals(together: Iterable[int]) -> Callable[[int], str]:
    """For the numbers of one sum: if one has its digits grouped, so do all."""
    grouping = "," if any(abs(value) >= 10_000 for value in together) else ""
    return lambda value: f"{value:{grouping}}".replace("-", "−").replace(",", _language.grouping)


def grouped(value: int) -> str:
    """Grouped from four digits on, as a large count is."""
    return numerals([10_000])(value)
