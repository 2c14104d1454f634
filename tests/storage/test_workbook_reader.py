"""The process that opens a workbook: its time, and its memory."""

import subprocess
import sys
from pathlib import Path

import pytest

from classroom_dice.storage.class_lists import read_file
from classroom_dice.storage.class_lists.formats import sheet_reader, workbooks
from classroom_dice.storage.files import StorageError

WORKBOOK = Path(__file__).parent.parent / "class_lists" / "moodle_gradebook.xlsx"
READY = f"print({sheet_reader.READY!r}, flush=True)"
# If a process is ended while Wine is still making its console, that console keeps the pipe open for ever.
SOON = 3 if sys.platform == "win32" else 0.05
# Wine takes a job's limit but does not keep to it, so there it is enough to be in a job.
TOO_MUCH = """
import ctypes, runpy, sys
runpy.run_path(sys.argv[1])["limit_memory"]()
if sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version"):
    ctypes.windll.kernel32.IsProcessInJob(ctypes.c_void_p(-1), None, ctypes.byref(inside := ctypes.c_int()))
    if inside:
        raise MemoryError
bytearray(700 * 2**20)
"""


def reading_with(monkeypatch, script, **times):
    monkeypatch.setattr(workbooks, "_command", lambda: [sys.executable, "-c", f"import sys, time; {script}"])
    for name, seconds in times.items():
        monkeypatch.setattr(workbooks, name, seconds)


def test_a_slow_start_is_not_counted_against_the_workbook(monkeypatch):
    answer = """sys.stdin.buffer.read(); print('{"Oak": [["Ana"], ["Ben"]]}')"""
    reading_with(monkeypatch, f"time.sleep(1.1); {READY}; {answer}", _TIME_TO_READ=1)
    assert len(read_file(WORKBOOK).pupils) == 2


@pytest.mark.parametrize(
    ("script", "times", "words"),
    [
        (f"{READY}; time.sleep(60)", {"_TIME_TO_READ": 0.05}, "took too long"),
        ("time.sleep(60)", {"_TIME_TO_START": SOON}, "did not start"),
        ("sys.exit(1)", {}, "did not start"),
        (f"{READY}; sys.exit(1)", {}, "damaged"),
    ],
)
def test_each_failure_is_called_what_it_is(monkeypatch, script, times, words):
    reading_with(monkeypatch, script, **times)
    with pytest.raises(StorageError, match=words):
        read_file(WORKBOOK)


def test_a_reader_that_has_been_taken_away_is_not_blamed_on_the_file(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gone"))
    with pytest.raises(StorageError, match="did not start"):
        read_file(WORKBOOK)


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has no limit.")
def test_its_memory_is_limited():
    done = subprocess.run(
        [sys.executable, "-c", TOO_MUCH, sheet_reader.__file__], input=b"", capture_output=True
    )
    assert b"MemoryError" in done.stderr
