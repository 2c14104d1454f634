"""Slow work, done on a thread that runs only between frames."""

import sys
import threading
import time
from collections.abc import Callable, Hashable, Iterable
from typing import Any, Protocol, TypeVar

Result = TypeVar("Result")
_Key = tuple[Callable[..., Any], tuple[Hashable, ...]]
_KEPT = 48


class Ask(Protocol):
    """Gives the result of `job(*arguments, pause)`, or None until it is ready."""

    def __call__(self, job: Callable[..., Result], /, *arguments: Hashable) -> Result | None: ...


class _Cancelled(BaseException):
    pass


class Jobs:
    """Works on what was last wished for, and keeps the latest results. Unwanted work is dropped."""

    def __init__(self) -> None:
        self._wanted: dict[_Key, None] = {}
        self._results: dict[_Key, Any] = {}
        self._news = False
        self._may_run = threading.Event()
        self._thread: threading.Thread | None = None

    def result(self, job: Callable[..., Result], /, *arguments: Hashable) -> Result | None:
        """None until it is ready. Raises what the job raised."""
        result: Result | None = self._results.get((job, arguments))
        if isinstance(result, Exception):
            raise result
        return result

    def has(self, job: Callable[..., object], *arguments: Hashable) -> bool:
        return (job, arguments) in self._results

    def take(self, job: Callable[..., Result], *arguments: Hashable) -> Result:
        """Removes the result, or raises what the job raised."""
        self._wanted = {key: None for key in self._wanted if key != (job, arguments)}
        result: Result = self._results.pop((job, arguments))
        if isinstance(result, Exception):
            raise result
        return result

    def want_only(self, wanted: Iterable[_Key]) -> None:
        self._wanted = dict.fromkeys(wanted)
        for key, result in list(self._results.items()):
            if key in self._wanted:
                self._results[key] = self._results.pop(key)  # The last ones are kept longest.
            elif isinstance(result, Exception):
                del self._results[key]  # so that it is tried afresh when it is next wanted
        for key in list(self._results)[:-_KEPT]:
            del self._results[key]

    def take_news(self) -> bool:
        news, self._news = self._news, False
        return news

    def run_for(self, seconds: float | None) -> None:
        """Spend the time between two frames; with None, as long as the work takes."""
        if not (self._thread and self._thread.is_alive()):
            if self._pending() is None:
                time.sleep(seconds or 0)
                return
            sys.setswitchinterval(0.001)  # so that a frame gets its turn without waiting for a pause
            self._thread = threading.Thread(target=self._work, name="worker", daemon=True)
            self._thread.start()
        self._may_run.set()
        if seconds is not None:
            time.sleep(seconds)
        elif self._thread:
            self._thread.join()
        self._may_run.clear()

    def _pending(self) -> _Key | None:
        return next((key for key in self._wanted if key not in self._results), None)

    def _work(self) -> None:
        while key := self._pending():
            try:
                self._results[key] = key[0](*key[1], self._pause_for(key))
            except _Cancelled:
                continue
            except Exception as error:
                self._results[key] = error
            self._news = True

    def _pause_for(self, key: _Key) -> Callable[[], None]:
        def pause() -> None:
            if not self._may_run.is_set():
                self._may_run.wait()
                if key not in self._wanted:
                    raise _Cancelled

        return pause


class Wishes:
    """The jobs that an update and a layout ask for. Asking starts nothing: `Jobs.want_only` does."""

    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self.wanted: list[_Key] = []

    def want(self, job: Callable[..., object], /, *arguments: Hashable) -> None:
        self.wanted.append((job, arguments))

    def ask(self, job: Callable[..., Result], /, *arguments: Hashable) -> Result | None:
        self.want(job, *arguments)
        return self._jobs.result(job, *arguments)
