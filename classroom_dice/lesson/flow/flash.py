"""Dice that show for a moment, so that the class sees how many without counting."""

_LANDING = 1.0  # seconds for the dice to land before the time starts


class Flash:
    """Lasts for one beat. With no seconds, it never covers anything."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._until: float | None = None
        self.covered = False

    def tick(self, now: float) -> bool:
        """Returns whether the dice have just been covered."""
        if self.covered or not self._seconds:
            return False
        if self._until is None:
            self._until = now + _LANDING + self._seconds
        self.covered = now >= self._until
        return self.covered

    def again(self) -> None:
        self._until, self.covered = None, False
