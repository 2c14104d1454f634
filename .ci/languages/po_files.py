"""A language's .po file, and the .mo that is compiled from it."""

import struct
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from babel.core import UnknownLocaleError
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po
from checking import faults


def left_to_do(path: Path, messages: Catalog, updating: bool) -> list[str]:
    if not (updating or path.exists()):
        return ["there is no such file"]
    try:
        language = read(path)
    except (PoFileError, UnknownLocaleError, ValueError) as error:
        return [f"can't be read: {error}"]
    if updating:
        update(path, language, messages)
    return [*faults(language, messages), *["not compiled"] * (not is_compiled(path, language))]


def read(path: Path) -> Catalog:
    if not path.exists():
        return Catalog(path.stem, header_comment="", project="Classroom Dice", fuzzy=False)
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def update(path: Path, language: Catalog, messages: Catalog) -> None:
    language.update(messages, no_fuzzy_matching=True, update_creation_date=False)
    language.obsolete.clear()
    with path.open("wb") as file:
        write_po(file, language, width=0, include_lineno=False)
    path.with_suffix(".mo").write_bytes(compiled(language))


def compiled(language: Catalog) -> bytes:
    file = BytesIO()
    write_mo(file, language)
    return file.getvalue()


def translations(data: bytes) -> dict[object, str]:
    """Of the header, which Poedit writes in its own way, only the rule for plurals counts."""
    found = vars(GNUTranslations(BytesIO(data)))
    return {**found["_catalog"], "": str([*map(found["plural"], range(200))])}


def is_compiled(path: Path, language: Catalog) -> bool:
    try:
        return translations(path.with_suffix(".mo").read_bytes()) == translations(compiled(language))
    except (OSError, ValueError, struct.error):
        return False
