"""Sound, which must never hold up a lesson. A stalled mixer stops every thread, so it has its own process."""

import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from queue import Empty, Full, Queue
from threading import Thread

import classroom_dice
from classroom_dice.storage.folders import is_standalone

TRY_AGAIN_AFTER = 30  # seconds; a projector that is plugged in later may bring a speaker
LEAST_QUIET = 2.0  # seconds before the device is closed, which is longer than any sound
_QUIET_PER_OPENING = 100  # A device that is slow to open stays open longer, or its sounds would all be late.
_MOST_WAITING = 4
_NO_BUSY_POINTER = 0x80  # STARTF_FORCEOFFFEEDBACK


class Speaker:
    """Starts the sound process. No method waits for anything: a thread does the talking."""

    def __init__(self) -> None:
        self.failed = False
        self._requests: Queue[str] = Queue(_MOST_WAITING)
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = False
        with suppress(RuntimeError):
            Thread(target=self._run, name="speaker", daemon=True).start()

    def play(self, name: str) -> None:
        self._request(f"play {name} {time.monotonic()}")

    def close(self) -> None:
        self._closed = True
        self._request("close")  # to wake the thread
        if self._process:
            with suppress(OSError):
                self._process.kill()

    def _request(self, request: str) -> None:
        with suppress(Full):
            self._requests.put_nowait(request)

    def _run(self) -> None:
        while not self._closed:
            # No device, one that never answers, a damaged file: the remedy for each is silence.
            with suppress(OSError), _started() as self._process:
                self._pass_on_requests()
            self.failed, since = True, time.monotonic()
            while not self._closed and time.monotonic() < since + TRY_AGAIN_AFTER:
                self._requests.get()

    def _pass_on_requests(self) -> None:
        self._ask("close")  # The process is then ready, so that only the device is timed.
        request = "open"
        while True:
            quiet = max(LEAST_QUIET, _QUIET_PER_OPENING * self._ask(request))
            self.failed = False
            with suppress(Empty):
                while True:
                    self._ask(self._requests.get(timeout=quiet))
            self._ask("close")
            request = self._requests.get()

    def _ask(self, request: str) -> float:
        """Returns how long the answer took."""
        process, began = self._process, time.monotonic()
        assert process and process.stdin and process.stdout
        if self._closed or not (process.stdin.write(f"{request}\n".encode()) and process.stdout.readline()):
            raise BrokenPipeError
        return time.monotonic() - began


def _started() -> "subprocess.Popen[bytes]":
    program = [sys.executable] if is_standalone() else [sys.executable, "-m", classroom_dice.__name__]
    unseen = None
    if sys.platform == "win32":
        unseen = subprocess.STARTUPINFO(dwFlags=_NO_BUSY_POINTER)
    return subprocess.Popen(
        [*program, "--play-sounds", str(os.getpid())],
        bufsize=0,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        cwd=Path(classroom_dice.__file__).parent.parent,  # where -m finds this very copy
        startupinfo=unseen,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
