"""A second language beside the first, for a newly arrived pupil.

`both` makes something twice, and each text in it then carries its twin. Whatever knows nothing of twins
sees only the first language.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from classroom_dice import messages
from classroom_dice.languages import LANGUAGES, Language
from classroom_dice.storage.catalogues import speaking

T = TypeVar("T")


class Twin(str):
    """Words in the first language, and the same in the second."""

    second: str
    from_right: bool  # whether the second reads that way


def both(code: str, make: Callable[[], T]) -> T:
    """`make` gives a text, or tuples and lists with texts in them. With no such code, there are no twins."""
    first, second = messages.language(), LANGUAGES.get(code)
    if not second or code == first.code:
        return make()
    # The pupil is learning this school's way to write maths, so only the words change.
    second = first._replace(code=code, name=second.name, right_to_left=second.right_to_left)
    with speaking(second):
        other = make()
    return cast(T, _twinned(make(), other, second))


def _twinned(first: Any, second: Any, language: Language) -> Any:
    if first == second:
        return first
    if isinstance(first, str):
        twin = Twin(first)
        twin.second, twin.from_right = second, language.right_to_left
        return twin
    if isinstance(first, tuple | list):
        parts = [_twinned(*pair, language) for pair in zip(first, second, strict=True)]
        return getattr(first, "_make", type(first))(parts)
    return first
