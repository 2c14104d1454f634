"""The paper that this computer's printer is likely to hold, and opening a file to print."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

from classroom_dice.app.platform import region
from classroom_dice.engine.core.slow import Job
from classroom_dice.storage.folders import is_standalone

_LETTER_COUNTRIES = frozenset("BZ CA CL CO CR DO GT MX NI PA PH PR SV US VE".split())  # noqa: SIM905
_PAPER_SIZE, _LETTER, _LEGAL = 0x100A, "1", "5"  # as Windows numbers them
_LONGEST_PATH = 32_768
_TIME_TO_FAIL = 1.5  # seconds; some openers stay until their viewer is closed


def usual_paper() -> str:
    """Either "a4" or "letter", by the region that the computer is set to."""
    if sys.platform == "win32":
        return "letter" if region.windows_setting(_PAPER_SIZE) in (_LETTER, _LEGAL) else "a4"
    # macOS writes a region that is not the language's own as in "en_US@rg=gbzzzz".
    countries = re.findall(r"(?:_(?=[A-Z]{2})|rg=)([A-Za-z]{2})", region.locale_name())
    return "letter" if countries and countries[-1].upper() in _LETTER_COUNTRIES else "a4"


def open_in_viewer(path: Path) -> Job[bool]:
    """Whether the system took the file."""
    try:
        if sys.platform == "win32":
            _open_on_windows(path)
            return True
        nowhere = subprocess.DEVNULL
        opener = subprocess.Popen(
            ["open" if sys.platform == "darwin" else "xdg-open", path.absolute()],
            stdin=nowhere,
            stdout=nowhere,
            stderr=nowhere,
            env=_viewers_environment(),
            start_new_session=True,
        )
    except OSError:
        return False
    until = time.monotonic() + _TIME_TO_FAIL
    while opener.poll() is None and time.monotonic() < until:
        time.sleep(0.002)
        yield
    return not opener.returncode


if sys.platform == "win32":

    def _open_on_windows(path: Path) -> None:
        """A viewer would inherit the standalone build's folder of libraries, and load ours for its own."""
        import ctypes

        kernel, ours = ctypes.windll.kernel32, ctypes.create_unicode_buffer(_LONGEST_PATH)
        kernel.GetDllDirectoryW(len(ours), ours)
        kernel.SetDllDirectoryW(None)
        try:
            os.startfile(path)
        finally:
            kernel.SetDllDirectoryW(ours.value or None)


def _viewers_environment() -> dict[str, str]:
    """The standalone build points at its own libraries, which would break the system's programs."""
    if not is_standalone():
        return dict(os.environ)
    return {**os.environ, "LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH_ORIG", "")}
