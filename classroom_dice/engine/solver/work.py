"""Budgets. They count work and not time, so that every computer gives the same answers."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import TypeVar

from classroom_dice.engine.rules.rules import Rules

Pause = Callable[[], None]
T = TypeVar("T")

# A unit of work is about a microsecond of a laptop's time.
SEARCH_BUDGET = 700_000  # for finding every way that a turn can go
SUMS_BUDGET = 400_000  # for adding up chances over what was found
ESTIMATE_BUDGET = 500_000  # for simulating, where either of those ran out
_BETWEEN_PAUSES = 250


def no_pause() -> None:
    """For callers that have nothing else to do."""


class OverBudget(Exception):
    """The exact answer would take too long."""


class Meter:
    def __init__(self, pause: Pause, budget: float = float("inf")) -> None:
        self.spent = 0
        self._pause, self._budget, self._next_pause = pause, budget, 0

    def spend(self, work: int) -> None:
        self.spent += work
        if self.spent > self._budget:
            raise OverBudget
        if self.spent >= self._next_pause:
            self._next_pause = self.spent + _BETWEEN_PAUSES
            self._pause()

    def foresee(self, work: int) -> None:
        """Give up now, rather than after most of this."""
        if self.spent + work > self._budget:
            raise OverBudget

    def each(self, items: Iterable[T], work: int = 1) -> Iterator[T]:
        for item in items:
            self.spend(work)
            yield item


def remembered(solve: Callable[[Rules, Pause], T]) -> Callable[[Rules, Pause], T]:
    """Keeps the answers for the last few rules, whatever the pause. A cancelled call leaves nothing."""

    @lru_cache(maxsize=6)
    def answers(rules: Rules) -> list[T]:
        return []

    def recall(rules: Rules, pause: Pause) -> T:
        if not (known := answers(rules)):
            known.append(solve(rules, pause))
        return known[0]

    return recall
