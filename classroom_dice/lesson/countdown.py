"""The time that pairs have left at their tables. Time is passed in."""

from math import ceil

from classroom_dice.messages import tr

_USUAL_MINUTES = 5
_MINUTE = 60
MOST_MINUTES = 99  # what two digits can show


class Countdown:
    """It waits to be started, so that the rules can be talked through first."""

    def __init__(self, minutes: int = 0) -> None:
        self.started = False
        self._left = self._whole = float((minutes or _USUAL_MINUTES) * _MINUTE)
        self._paused, self._passed = True, 0.0
        self._counted_to: float | None = None

    @property
    def seconds(self) -> int:
        return ceil(self._left)

    @property
    def minutes(self) -> int:
        """Rounded up, and at least one."""
        return max(1, ceil(self._left / _MINUTE))

    @property
    def passed(self) -> int:
        """In seconds."""
        return int(self._passed)

    @property
    def over(self) -> bool:
        return not self._left

    @property
    def running(self) -> bool:
        return not (self._paused or self.over)

    @property
    def paused(self) -> bool:
        return self.started and self._paused and not self.over

    @property
    def share_left(self) -> float:
        return self.seconds / ceil(self._whole)

    @property
    def may_shorten(self) -> bool:
        return self._left > _MINUTE

    @property
    def written(self) -> str:
        minutes, seconds = divmod(self.seconds, _MINUTE)
        return tr("{minutes}:{seconds}", minutes=minutes, seconds=f"{seconds:02}")

    def run(self) -> None:
        self.started, self._paused = True, False

    def pause(self) -> None:
        self._paused = True

    def add_minutes(self, minutes: int) -> None:
        """After the end, it runs again at once."""
        self._paused = self._paused and not self.over
        self._left = min(MOST_MINUTES * _MINUTE, max(0, self._left + minutes * _MINUTE))
        self._whole = max(self._whole, self._left) if self.started else self._left

    def tick(self, now: float) -> bool:
        """Returns whether the time on show has changed. Ticks may be far apart, as behind a blank screen."""
        before = self.seconds
        if self._counted_to is not None:
            self._passed += now - self._counted_to
            self._left = max(0, self._left - (now - self._counted_to))
        self._counted_to = now if self.running else None
        return self.seconds != before
