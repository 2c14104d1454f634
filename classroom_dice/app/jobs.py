"""Slow work, which the frame loop advances a step at a time between frames."""

import time
from collections.abc import Callable, Hashable, Iterable
from typing import Any

from classroom_dice.engine.core.slow import Job, Result

_Key = tuple[Callable[..., Job[Any]], tuple[Hashable, ...]]
_KEPT = 48


class Jobs:
    """Works on what was last wished for, and keeps the latest results. Unwanted work is dropped."""

    def __init__(self) -> None:
        self._running: dict[_Key, Job[Any]] = {}
        self._results: dict[_Key, Any] = {}
        self._news = False

    def result(self, job: Callable[..., Job[Result]], /, *arguments: Hashable) -> Result | None:
        """None until it is ready. Raises what the job raised."""
        result: Result | None = self._results.get((job, arguments))
        if isinstance(result, Exception):
            raise result
        return result

    def has(self, job: Callable[..., Job[Any]], *arguments: Hashable) -> bool:
        return (job, arguments) in self._results

    def take(self, job: Callable[..., Job[Result]], *arguments: Hashable) -> Result:
        """Removes the result, or raises what the job raised."""
        result: Result = self._results.pop((job, arguments))
        if isinstance(result, Exception):
            raise result
        return result

    def want_only(self, wishes: Iterable[_Key]) -> None:
        wanted = dict.fromkeys(wishes)
        self._running = {
            key: self._running.get(key) or _begun(key) for key in wanted if key not in self._results
        }
        for key, result in list(self._results.items()):
            if key in wanted:
                self._results[key] = self._results.pop(key)  # The last ones are kept longest.
            elif isinstance(result, Exception):
                del self._results[key]  # so that it is tried afresh when it is next wanted
        for key in list(self._results)[:-_KEPT]:
            del self._results[key]

    def forget(self) -> None:
        """Whatever is still wished for is worked out afresh."""
        self._running, self._results = {}, {}

    def take_news(self) -> bool:
        """Whether a job has finished since this was last asked."""
        news, self._news = self._news, False
        return news

    def run_for(self, seconds: float | None) -> None:
        """Work until nothing is left to do, or until the time is up if there is a limit."""
        until = float("inf") if seconds is None else time.monotonic() + seconds
        for key, job in list(self._running.items()):
            try:
                while True:
                    next(job)
                    if time.monotonic() >= until:
                        return
            except StopIteration as end:
                self._results[key] = end.value
            except Exception as error:  # It is raised again for whoever asks for the result.
                self._results[key] = error
            del self._running[key]
            self._news = True


def _begun(key: _Key) -> Job[Any]:
    job, arguments = key
    return (yield from job(*arguments))


class Wishes:
    """The jobs that an update and a layout ask for. Asking starts nothing: `Jobs.want_only` does."""

    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self.wanted: list[_Key] = []

    def want(self, job: Callable[..., Job[Any]], /, *arguments: Hashable) -> None:
        self.wanted.append((job, arguments))

    def ask(self, job: Callable[..., Job[Result]], /, *arguments: Hashable) -> Result | None:
        self.want(job, *arguments)
        return self._jobs.result(job, *arguments)
