"""Opens a file or pasted text by what it holds, whatever it is called."""

import re
import stat
from functools import lru_cache
from pathlib import Path

from classroom_dice.engine.errors import quoted
from classroom_dice.engine.matches.players import LONGEST_NAME
from classroom_dice.lesson.built_in import built_in
from classroom_dice.lesson.pupils.names import MY_CLASS
from classroom_dice.messages import tr
from classroom_dice.storage.class_lists import limits
from classroom_dice.storage.class_lists.clues import names
from classroom_dice.storage.class_lists.doubts import Choices
from classroom_dice.storage.class_lists.formats import decoding, documents, markup, packed, workbooks
from classroom_dice.storage.class_lists.formats.text import table_in
from classroom_dice.storage.class_lists.reading import Reading, Source, read
from classroom_dice.storage.class_lists.tables import Table
from classroom_dice.storage.files import StorageError, explained, read_at_most

ENDINGS = (".csv", ".tsv", ".tab", ".txt", ".text", ".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".docx")
_OFFICE_FILES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_OTHER_KINDS = {
    rb"%PDF-": "pdf",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|BM....\0\0\0\0": "picture",
    rb"\0\0\0.ftyp": "video",
    rb"\{\\rtf": "rtf",
    rb"\x1f\x8b|7z\xbc\xaf|Rar!": "archive",
    rb"#!/|\x7fELF": "program",
}
_CONTROL = re.compile("[\0-\x08\x0e-\x19\x1b]")


def read_file(path: Path, encoding: str = "") -> Reading:
    try:
        return read_bytes(_contents(path), path.stem, encoding)
    except OSError as error:
        raise StorageError(
            tr("Can't read {name}: {problem}", name=quoted(path.name), problem=explained(error))
        ) from error
    except StorageError as error:
        raise StorageError(
            tr("Can't use {name}. {problem}", name=quoted(path.name or str(path)), problem=error)
        ) from error


def read_text(pasted: str) -> Reading:
    try:
        if len(pasted) > limits.MOST_BYTES:
            raise limits.too_many_bytes()
        sheets = _sheets_in_text(pasted)
        return read(Source(built_in(MY_CLASS), lambda _: sheets, {}), Choices())
    except StorageError as error:
        raise StorageError(tr("Can't use the pasted text. {problem}", problem=error)) from error


def read_bytes(data: bytes, name: str = "", encoding: str = "") -> Reading:
    title = names.tidy(name.replace("_", " "))[:LONGEST_NAME].strip() or built_in(MY_CLASS)
    for start, kind in _OTHER_KINDS.items():
        if re.match(start, data, re.DOTALL):
            raise limits.not_a_list(kind)
    if data.startswith(_OFFICE_FILES):
        parts = packed.parts_of(data) if data.startswith(b"PK") else {}
        sheets = (
            documents.tables_in(parts) if documents.is_document(parts) else workbooks.sheets_in(data, parts)
        )
        return read(Source(title, lambda _: sheets, {}), Choices())
    decoded = lru_cache(maxsize=2)(lambda chosen: _sheets_in_text(decoding.decode(data, chosen)))
    return read(Source(title, decoded, decoding.likely_encodings(data)), Choices(encoding))


def _contents(path: Path) -> bytes:
    try:
        mode = path.stat().st_mode
    except ValueError as error:
        raise StorageError(tr("No file can have that name. Check the name and the folder.")) from error
    if not stat.S_ISREG(mode):  # Opening a pipe would wait for ever.
        raise StorageError(
            tr("It is a folder. Choose the file that has the names in it.")
            if stat.S_ISDIR(mode)
            else tr("It is a pipe or a device. Choose the file that has the names in it.")
        )
    try:
        return read_at_most(path, limits.MOST_BYTES)
    except ValueError:
        raise limits.too_many_bytes() from None


def _sheets_in_text(text: str) -> dict[str, Table]:
    if not text.strip():
        raise StorageError(tr("It is empty. Put one pupil on each line."))
    start = text.rstrip("\0")[:4000]
    if len(_CONTROL.findall(start)) > 1 + len(start) / 100:
        raise limits.not_a_list("binary")
    return markup.tables_in(text) if markup.is_markup(text) else {"": table_in(text)}
