"""How long a match has been played for, and how long a class takes over a press."""

from math import ceil

from classroom_dice.light_tuples import NamedTuple

# How much of the difference between a press and the pace so far is taken on.
_PRESS_WEIGHT, _QUESTION_WEIGHT = 0.02, 0.05


class Timing(NamedTuple):
    """The clock of a timed match. It only goes forward, whatever is undone."""

    minutes: int
    seconds: float = 0.0
    busy: float = 0.0  # the seconds without long pauses, which say nothing of how long a round takes
    round: int = 1  # the furthest that the class has seen

    @property
    def left(self) -> float:
        """In seconds, which are below zero once the time is up."""
        return 60 * self.minutes - self.seconds

    @property
    def minutes_left(self) -> int:
        return max(0, ceil(self.left / 60))


class Pace(NamedTuple):
    """The milliseconds that one class spends before each press, and before those that answer a question."""

    class_id: str = ""
    press: int = 4000
    question: int = 12_000

    def after(self, seconds: float, asked: bool) -> "Pace":
        if asked:
            return self._replace(question=_towards(self.question, seconds, _QUESTION_WEIGHT))
        return self._replace(press=_towards(self.press, seconds, _PRESS_WEIGHT))


def _towards(usual: int, seconds: float, weight: float) -> int:
    return round(usual + weight * (1000 * seconds - usual))
