"""Times a match, calls its last round and learns the class's pace. Time is passed in."""

from classroom_dice.engine.core.steps import Over
from classroom_dice.lesson.flow.lesson_flow import LessonFlow
from classroom_dice.lesson.timing import Pace, Timing

# All in seconds.
ASLEEP = 5  # Frames come many times a second, so after a gap like this the laptop has been asleep.
SKIMMING, LONG_PAUSE = 0.5, 60  # A press outside these says nothing of the class's pace.
OVERTIME = 120  # for tie-breaks, which under some rules could go on for ever

PRESSES_TO_LEARN_FROM = 20  # The pace is saved after this many, to spare the disk.


class Clock:
    """Belongs to one showing of one match."""

    def __init__(self, flow: LessonFlow) -> None:
        self._flow, self._progress = flow, flow.progress
        self._now: float | None = None
        self._running = False
        self._place, self._asking = self._where(), flow.beat.asking
        self._waited = 0.0  # since the last press
        self._presses: list[tuple[float, bool]] = []  # how long each took, and whether it was an answer

    def tick(self, now: float) -> bool:
        """Returns whether the time on show has changed, which is at most once a minute."""
        passed, self._now = 0 if self._now is None else now - self._now, now
        if not (self._running and 0 < passed < ASLEEP):
            return False
        self._waited += passed
        if (before := self._progress.timing) is None:
            return False
        busy = before.busy + passed * (self._waited < LONG_PAUSE)
        self._progress.timing = timing = before._replace(seconds=before.seconds + passed, busy=busy)
        if changed := timing.minutes_left != before.minutes_left:
            self._call_the_last_round(timing)
        return changed

    def catch_up(self) -> None:
        """Call after each action."""
        log, place = self._flow.log, self._where()
        if place != self._place:
            if self._running and place > self._place and SKIMMING <= self._waited < LONG_PAUSE:
                self._presses.append((self._waited, self._asking))
            self._place, self._asking, self._waited = place, self._flow.beat.asking, 0
        self._running = bool(log.events) and not isinstance(log.state.step, Over)
        if self._running and self._progress.timing:
            self._call_the_last_round(self._progress.timing)

    def learnt(self, pace: Pace) -> Pace:
        """The pace, moved towards the latest presses once there are enough of them."""
        if len(self._presses) >= PRESSES_TO_LEARN_FROM:
            for seconds, asked in self._presses:
                pace = pace.after(seconds, asked)
            self._presses.clear()
        return pace

    def _where(self) -> tuple[int, tuple[int, int], int]:
        return self._flow.log.cursor, self._flow.beat.position, self._flow.explaining.way or 0

    def _call_the_last_round(self, timing: Timing) -> None:
        progress, log, seen = self._progress, self._flow.log, self._flow.beat.state.round
        if log.mode.endless:
            return
        progress.timing = timing._replace(round=max(timing.round, seen))
        if timing.left < -OVERTIME and log.mode.between_tie_breaks(log.state):
            progress.last_round = log.state.round - 1
        elif progress.last_round is None and _no_time_for_another(timing, seen):
            progress.last_round = log.mode.ending_with(progress.timing.round)


def _no_time_for_another(timing: Timing, seen: int) -> bool:
    """Whether stopping after the round in hand would be nearer to the time than after the next."""
    if seen > timing.round:  # A round is just beginning, which is the fair moment to say so.
        return timing.left <= 1.5 * timing.busy / (seen - 1)
    # The first round is all that there is to go by, and it has taken this long already.
    return timing.left <= (timing.busy / 2 if timing.round == 1 else 0)
