"""xlsx, xls and ods, measured before they are opened."""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Timer

from classroom_dice.storage.class_lists import limits
from classroom_dice.storage.class_lists.formats import hidden_rows, sheet_reader
from classroom_dice.storage.class_lists.formats.packed import Parts
from classroom_dice.storage.class_lists.layouts.arranging import arranged
from classroom_dice.storage.class_lists.tables import HiddenRow, Rows, Table
from classroom_dice.storage.folders import is_standalone

_TIME_TO_START = 30  # seconds; a virus scanner may first go through the whole program
_TIME_TO_READ = 10
_FILLED_CELL = re.compile(
    rb"""<(?:\w{1,9}:)?c\s[^<>]{0,200}?\br=["']([A-Z]{1,7})(\d{1,10})["'][^<>/]*>\s*<[^/]"""
)


def sheets_in(data: bytes, parts: Parts) -> dict[str, Table]:
    _check_packed(parts) if data.startswith(b"PK") else _check_old(data)
    match json.loads(_opened(data) or "null"):
        case dict(sheets):
            hidden = hidden_rows.by_sheet(parts)
            return {name: arranged(_marked(rows, hidden.get(name, set()))) for name, rows in sheets.items()}
        case [rows, columns]:
            limits.check_size(rows, columns)
        case "PasswordError":
            raise limits.locked()
    raise limits.damaged_workbook()


def _marked(rows: list[list[str]], hidden: set[int]) -> Rows:
    return [HiddenRow(row) if number in hidden else tuple(row) for number, row in enumerate(rows, 1)]


def _opened(data: bytes) -> bytes:
    """In another process: a damaged workbook can make calamine ask for all the memory there is, and abort."""
    with _started() as reader:
        with _within(_TIME_TO_START, reader):
            if sheet_reader.READY.encode() not in map(bytes.strip, reader.stdout or ()):
                raise limits.no_reader()
        with _within(_TIME_TO_READ, reader) as too_late:
            answer, _ = reader.communicate(data)
    if too_late.is_set():
        raise limits.slow_workbook()
    return b"" if reader.returncode else answer


def _command() -> list[str]:
    reader = ["--read-workbook"] if is_standalone() else ["-P", sheet_reader.__file__]
    return [sys.executable, *reader, str(limits.MOST_ROWS), str(limits.MOST_COLUMNS)]


def _started() -> subprocess.Popen[bytes]:
    pipe, no_window = subprocess.PIPE, getattr(subprocess, "CREATE_NO_WINDOW", 0)
    try:
        return subprocess.Popen(
            _command(), bufsize=0, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, creationflags=no_window
        )
    except OSError as error:
        raise limits.no_reader() from error


@contextmanager
def _within(seconds: float, reader: subprocess.Popen[bytes]) -> Iterator[Event]:
    """Ends the reader once the time is up. subprocess has no time limit for reading one line."""
    too_late = Event()

    def end() -> None:
        too_late.set()
        reader.kill()

    (timer := Timer(seconds, end)).start()
    try:
        yield too_late
    finally:
        timer.cancel()


def _check_old(data: bytes) -> None:
    def has(stream: str) -> bool:
        return stream.encode("utf-16-le") in data

    if has("EncryptedPackage"):
        raise limits.locked()
    if has("WordDocument"):
        raise limits.old_document()
    if has("PowerPoint Document"):
        raise limits.not_a_list("slides")


def _check_packed(parts: Parts) -> None:
    if "xl/workbook.xml" not in parts and "xl/workbook.bin" not in parts:
        if b"encryption-data" in parts.get("META-INF/manifest.xml", b""):
            raise limits.locked()
        if b"spreadsheet" not in parts.get("mimetype", b""):
            raise limits.not_a_list("document" if "mimetype" in parts else "zip")
    # calamine makes room for every cell up to the farthest that holds anything.
    for part in parts.values():
        for letters, row in _FILLED_CELL.findall(part):
            limits.check_size(int(row), sum((c - 64) * 26**at for at, c in enumerate(reversed(letters))))
