"""Slow work is a generator. It yields about every millisecond, so that a frame can be drawn in between."""

from collections.abc import Callable, Generator, Hashable
from typing import Protocol, TypeVar

Result = TypeVar("Result")
Job = Generator[None, None, Result]


def finished(job: Job[Result]) -> Result:
    """For callers that have nothing else to do."""
    try:
        while True:
            next(job)
    except StopIteration as end:
        result: Result = end.value
        return result


class Ask(Protocol):
    """Gives a job's result, or None while it is still being worked out."""

    def __call__(self, job: Callable[..., Job[Result]], /, *arguments: Hashable) -> Result | None: ...
