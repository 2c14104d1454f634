"""A simulation that the class can watch settle."""

from collections import Counter

from classroom_dice.engine.core.slow import Job
from classroom_dice.lesson.odds.model import OddsModel

_RUNNING_TIME = 3.0


class Simulation:
    """The turns are played as fast as can be, and shown at a pace that a class can follow."""

    def __init__(self, model: OddsModel, turns: int) -> None:
        self.turns = turns
        self.counts: Counter[int] = Counter()
        self._model = model
        self._scores: list[int] = []
        self._started: float | None = None

    @property
    def running(self) -> bool:
        return self.counts.total() < self.turns

    def play(self) -> Job[bool]:
        yield from self._model.simulate(self._scores.append, lambda: len(self._scores) < self.turns)
        return True

    def stop(self) -> None:
        self.turns = self.counts.total()

    def tick(self, now: float, paced: bool) -> bool:
        self._started = now if self._started is None else self._started
        share = min(1, (now - self._started) / _RUNNING_TIME) if paced else 1
        new = self._scores[self.counts.total() : round(self.turns**share)] if self.running else []
        self.counts.update(new)
        return bool(new)
