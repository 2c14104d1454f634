"""A teacher's own .mo file, as Poedit saves it, laid over the translation that is shipped."""

from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from string import Formatter

from classroom_dice.engine.errors import quoted
from classroom_dice.engine.matches.players import LONGEST_NAME
from classroom_dice.lesson.pupils.names import BUILT_IN_NAMES
from classroom_dice.messages import tr
from classroom_dice.storage.files import Warn, explained, read_at_most

LARGEST_FILE = 4 * 1024 * 1024
_Key = str | tuple[str, int]  # a message, with the number of its form if it has plurals


def laid_over(shipped: NullTranslations, path: Path, warn: Warn) -> NullTranslations:
    """Whatever the file lacks or gets wrong comes from the shipped one."""
    try:
        own = GNUTranslations(BytesIO(read_at_most(path, LARGEST_FILE)))
        for count in range(200):  # Its rule for plurals is a formula, which may divide by zero.
            own.ngettext("", "", count)
    except Exception as error:  # Garbage can trip the parser in any number of ways.
        problem = (
            explained(error)
            if isinstance(error, OSError) and error.errno and error.filename
            else tr("Save it again with Poedit, as a .mo file.")
        )
        warn(tr("Can't use {name}. {problem}", name=path, problem=problem))
        return shipped
    entries, known = _entries(own), _entries(shipped)
    if wrong := [key for key, text in entries.items() if key and not _fits(key, text, known)]:
        warn(
            tr(
                "In {path}, some translations were left out, such as {words}. Keep the words in curly "
                "brackets as they are in English.",
                path=path,
                words=quoted(entries[wrong[0]]),
            )
        )
    for key in [*wrong, *(key for key, text in entries.items() if not text.strip())]:
        entries.pop(key, None)
    own.add_fallback(shipped)
    return own


def _entries(catalogue: NullTranslations) -> dict[_Key, str]:
    return getattr(catalogue, "_catalog", {})


def _fits(key: _Key, text: str, known: dict[_Key, str]) -> bool:
    """A wrong placeholder would stop a lesson, and a missing one could hide a score."""
    try:
        theirs, english = _placeholders(text), _placeholders(key if isinstance(key, str) else key[0])
    except ValueError:
        return False
    if key in BUILT_IN_NAMES and len(text) > LONGEST_NAME:
        return False
    if isinstance(key, str):
        return not text or theirs == english
    # A .mo file is read without its English plural, so the shipped forms say what that may hold.
    forms = (_placeholders(known.get((key[0], form), "")) for form in range(6))
    return not text or english - {"count"} <= theirs <= english.union({"count"}, *forms)


def _placeholders(text: str) -> set[str]:
    fields = (field[1:] for field in Formatter().parse(text) if field[1] is not None)
    return {"!".join(filter(None, field)) for field in fields}
