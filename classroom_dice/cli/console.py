"""Output that works on any console, in a pipe, and in a windowed build that has no streams at all."""

import errno
import io
import os
import stat
import sys
from collections.abc import Sequence
from contextlib import suppress

from classroom_dice.cli.parser import PROGRAM
from classroom_dice.storage.files import one_line
from classroom_dice.storage.folders import is_standalone


def tolerate_any_text() -> None:
    """A letter that the console lacks becomes a question mark."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


def warn(message: str) -> None:
    if sys.stderr:
        with suppress(OSError):
            print(f"{PROGRAM}: {one_line(message)}", file=sys.stderr)


def refuse(message: str, for_a_window: bool) -> None:
    """The last word. A program started from its icon has no stderr, or one that nobody reads."""
    warn(message)
    if is_standalone() and (not sys.stderr or (for_a_window and not sys.stderr.isatty())):
        from classroom_dice.ui.shell.display import show_error

        show_error(one_line(message))


def is_closed_pipe(error: OSError) -> bool:
    """Windows calls a write to one an invalid argument."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def print_list(rows: Sequence[tuple[str, str, str]]) -> None:
    """An id, a title and a remark on each line, in columns."""
    id_width, title_width = (max((len(row[at]) for row in rows), default=0) for at in (0, 1))
    for id, title, remark in rows:
        print(f"{id:{id_width}}  {title:{title_width}}  {remark}")


def write_utf8(text: str) -> None:
    """Data is UTF-8 whatever the console uses. Only a new file gets the mark that Excel needs."""
    if not hasattr(sys.stdout, "buffer"):
        print(text, end="")
        return
    write_bytes(text.encode("utf-8-sig" if _output_is_a_new_file() else "utf-8"))


def write_bytes(data: bytes) -> None:
    rest = memoryview(data)
    while rest:  # An unbuffered stream may take only a part.
        rest = rest[sys.stdout.buffer.write(rest) :]


def _output_is_a_new_file() -> bool:
    try:
        status = os.fstat(sys.stdout.fileno())
    except OSError:
        return False
    return stat.S_ISREG(status.st_mode) and status.st_size == 0


def flush() -> None:
    if sys.stdout:
        sys.stdout.flush()


def abandon_output() -> None:
    """Python flushes again as it exits, and would complain of the same failure."""
    try:
        flush()
    except OSError:
        with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), sys.stdout.fileno())
