"""The quick pace does not stop just to say "roll"."""

from itertools import islice

from classroom_dice.engine.core.events import Kept, Rolled, Started
from classroom_dice.engine.core.steps import Roll
from classroom_dice.lesson.beats.beat import Beat
from classroom_dice.lesson.beats.progress import Progress
from classroom_dice.lesson.modes import lesson_of
from classroom_dice.lesson.settings import Settings


def is_passed_over(beat: Beat, progress: Progress, settings: Settings) -> bool:
    """Whether one press goes straight through this beat to the roll, forwards or back."""
    log = progress.log
    if (
        settings.pace != "quick"
        or not isinstance(beat.step, Roll)
        or not lesson_of(log.rules).rolls_on(beat.state)
    ):
        return False
    # After a draw or a correction there is something new to look at, as there is after an answer.
    has_news = beat.question or not (
        log.cursor and isinstance(log.events[log.cursor - 1], Kept | Rolled | Started)
    )
    return not (has_news or _uses_real_dice(progress))


def _uses_real_dice(progress: Progress) -> bool:
    """Judged by the last roll, and with a computer player by enough rolls to see past its turn."""
    log = progress.log
    most_rolls = len(log.state.turn.rule.tiles) or log.rules.dice
    recent = 1 + (most_rolls * log.rules.turns if progress.computer else 0)
    events = (log.events[at] for at in range(log.cursor - 1, -1, -1))
    return any(roll.by_hand for roll in islice((each for each in events if isinstance(each, Rolled)), recent))
