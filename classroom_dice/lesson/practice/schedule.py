"""When a tricky fact comes back. It knows no clock: the day is passed in."""

from classroom_dice.light_tuples import NamedTuple

Day = int  # counted from any fixed day, so that tomorrow is one more

GAPS = (1, 3, 7, 14)  # days from a miss to the first return, and from each that goes well to the next


class FactState(NamedTuple):
    """How a class stands with a fact that it has met."""

    returns: int  # that have gone well since it was last missed; all of them, if it never was
    since: Day  # the day that the wait is counted from

    @property
    def tricky(self) -> bool:
        return self.returns < len(GAPS)

    @property
    def secure(self) -> bool:
        return not self.tricky

    def days_to_wait(self, today: Day) -> int:
        """For a tricky fact. None are left once it is due."""
        return 0 if self.is_due(today) else GAPS[self.returns] - (today - self.since)

    def is_due(self, today: Day) -> bool:
        """A day that lies ahead came from a wrong clock, and is not waited for."""
        return self.tricky and not 0 <= today - self.since < GAPS[self.returns]


def after(state: FactState | None, day: Day, missed: bool) -> FactState:
    """A day on which the fact was met. Going well before it is due earns nothing, and late earns no more."""
    if missed:
        return FactState(0, day)
    if state is None or state.secure:
        return FactState(len(GAPS), day)
    return FactState(state.returns + 1, day) if state.is_due(day) else state
