"""What is wrong with a language's files."""

from collections import Counter
from collections.abc import Iterator
from gettext import c2py
from string import Formatter

from babel.messages.catalog import Catalog, Message


def faults(language: Catalog, template: Catalog) -> Iterator[str]:
    wanted = {_key(message): message for message in template if message.id}
    found = {_key(message): message for message in language if message.id}
    # French, Spanish and Portuguese may have a form for whole millions.
    numbers_a_form = Counter(map(c2py(language.plural_expr), [*range(200), 10**6, 2 * 10**6]))
    for key in found.keys() - wanted.keys() | {_key(message) for message in language.obsolete.values()}:
        yield f"stale: {key[1]}"
    for key in wanted:
        message = found.get(key)
        forms = _forms(message.string) if message else ()
        if (
            not message
            or not all(forms)
            or len(forms) != (len(numbers_a_form) if message.pluralizable else 1)
        ):
            yield f"missing: {key[1]}"
        elif message.fuzzy:
            yield f"fuzzy: {key[1]}"
        elif not all(_keeps_placeholders(key[1], form, numbers_a_form[at]) for at, form in enumerate(forms)):
            yield f"placeholders differ: {key[1]}"


def _key(message: Message) -> tuple[str | None, tuple[str, ...]]:
    return message.context, _forms(message.id)


def _forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return (text or "",) if text is None or isinstance(text, str) else tuple(text)


def _keeps_placeholders(english: tuple[str, ...], form: str, numbers: int) -> bool:
    """A plural form that serves one number only may spell it out, as Arabic does with two."""
    try:
        theirs, ours = _placeholders(form), [*map(_placeholders, english)]
    except ValueError:
        return False
    if len(english) == 1:
        return theirs == ours[0]
    needed = ours[1] if numbers > 1 else (ours[0] & ours[1]) - {"count"}
    return needed <= theirs <= ours[0] | ours[1] | {"count"}


def _placeholders(text: str) -> set[str]:
    fields = (field[1:] for field in Formatter().parse(text) if field[1] is not None)
    return {"!".join(filter(None, field)) for field in fields}
