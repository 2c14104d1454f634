"""xlsx, xls and ods, measured before they are opened."""

import io
import json
import re
import subprocess
import sys
import zipfile

from classroom_dice.storage.class_lists import limits
from classroom_dice.storage.class_lists.formats import sheet_reader
from classroom_dice.storage.class_lists.formats.tables import Table, table_of
from classroom_dice.storage.files import StorageError
from classroom_dice.storage.folders import is_standalone

_PATIENCE = 10  # seconds
_FILLED_CELL = re.compile(
    rb"""<(?:\w{1,9}:)?c\s[^<>]{0,200}?\br=["']([A-Z]{1,7})(\d{1,10})["'][^<>/]*>\s*<[^/]"""
)
_PACKED_KINDS = {"word/": "word", "ppt/": "slides", "Index/": "iwork"}
_OLD_KINDS = {"WordDocument": "word", "PowerPoint Document": "slides"}


def sheets_in(data: bytes) -> dict[str, Table]:
    _check_packed(data) if data.startswith(b"PK") else _check_old(data)
    match json.loads(_opened(data) or "null"):
        case dict(sheets):
            return {name: table_of(rows) for name, rows in sheets.items()}
        case [rows, columns]:
            limits.check_size(rows, columns)
        case "PasswordError":
            raise limits.locked_workbook()
    raise limits.damaged_workbook()


def _opened(data: bytes) -> bytes:
    """In another process: a damaged workbook can make calamine ask for all the memory there is, and abort."""
    reader = ["--read-workbook"] if is_standalone() else ["-P", sheet_reader.__file__]
    command = [sys.executable, *reader, str(limits.MOST_ROWS), str(limits.MOST_COLUMNS)]
    no_window = getattr(subprocess, "CREATE_NO_WINDOW", 0)
    try:
        return subprocess.run(
            command, input=data, capture_output=True, timeout=_PATIENCE, check=True, creationflags=no_window
        ).stdout
    except subprocess.SubprocessError:
        return b""


def _check_old(data: bytes) -> None:
    def has(stream: str) -> bool:
        return stream.encode("utf-16-le") in data

    if has("EncryptedPackage"):
        raise limits.locked_workbook()
    for stream, kind in _OLD_KINDS.items():
        if has(stream):
            raise limits.not_a_list(kind)


def _check_packed(data: bytes) -> None:
    parts = _unpacked(data)
    if "xl/workbook.xml" not in parts and "xl/workbook.bin" not in parts:
        if b"encryption-data" in parts.get("META-INF/manifest.xml", b""):
            raise limits.locked_workbook()
        if b"spreadsheet" not in parts.get("mimetype", b""):
            raise limits.not_a_list("document" if "mimetype" in parts else "zip")
    # calamine makes room for every cell up to the farthest that holds anything.
    for part in parts.values():
        for letters, row in _FILLED_CELL.findall(part):
            limits.check_size(int(row), sum((c - 64) * 26**at for at, c in enumerate(reversed(letters))))


def _unpacked(data: bytes) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.infolist()
            for start, kind in _PACKED_KINDS.items():
                if any(each.filename.startswith(start) for each in members):
                    raise limits.not_a_list(kind)
            if sum(each.file_size for each in members) > limits.MOST_BYTES:
                raise limits.too_many_bytes_unpacked()
            # Reading no more than the declared size also shows up a size that is false.
            return {each.filename: archive.open(each).read(each.file_size + 1) for each in members}
    except StorageError:
        raise
    except Exception as error:  # zipfile and its decompressors have a dozen kinds between them.
        raise limits.damaged_workbook() from error
