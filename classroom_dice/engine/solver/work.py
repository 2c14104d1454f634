"""Budgets. They count work and not time, so that every computer gives the same answers."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import islice
from typing import TypeVar

from classroom_dice.engine.core.slow import Job

Item = TypeVar("Item")
Found = TypeVar("Found")

# A unit of work is about a microsecond of a laptop's time.
SEARCH_BUDGET = 700_000  # for finding every way that a turn can go
SUMS_BUDGET = 400_000  # for adding up chances over what was found
ESTIMATE_BUDGET = 500_000  # for simulating, where either of those ran out
_BETWEEN_PAUSES = 250


class OverBudget(Exception):
    """The exact answer would take too long."""


class Meter:
    """Counts a job's work, and says when it is time to pause."""

    def __init__(self, budget: float = float("inf")) -> None:
        self.spent = 0
        self._budget, self._next_pause = budget, 0

    def spend(self, work: int) -> tuple[None, ...]:
        """For `yield from`: it holds a pause if one is due."""
        self.spent += work
        if self.spent > self._budget:
            raise OverBudget
        if self.spent < self._next_pause:
            return ()
        self._next_pause = self.spent + _BETWEEN_PAUSES
        return (None,)

    def foresee(self, work: int) -> None:
        """Give up now, rather than after most of this."""
        if self.spent + work > self._budget:
            raise OverBudget

    def map(
        self, function: Callable[[Item], Found], items: Iterable[Item], work: int = 1
    ) -> Job[list[Found]]:
        """The answer for each item, at this much work apiece."""
        answers: list[Found] = []
        rest = iter(items)
        while batch := list(islice(rest, max(1, _BETWEEN_PAUSES // work))):
            yield from self.spend(work * len(batch))
            answers += map(function, batch)
        return answers


def remembered(solve: Callable[[Item], Job[Found]]) -> Callable[[Item], Job[Found]]:
    """Keeps the answers for the last few rules or turns. A job that is dropped leaves nothing."""

    @lru_cache(maxsize=6)
    def answers(about: Item) -> list[Found]:
        return []

    def recall(about: Item) -> Job[Found]:
        if not (known := answers(about)):
            known.append((yield from solve(about)))
        return known[0]

    return recall
