"""The beats of a match in order, and what the class has said at them."""

from collections.abc import Iterator
from itertools import takewhile

from classroom_dice.lesson.beats.beat import Beat
from classroom_dice.lesson.beats.progress import Phase, Position, Progress
from classroom_dice.lesson.flow.replying import is_to
from classroom_dice.lesson.modes import lesson_of
from classroom_dice.lesson.questions.facts import Answer
from classroom_dice.lesson.settings import Settings
from classroom_dice.light_tuples import NamedTuple


class Timeline(NamedTuple):
    """Finds beats. It changes nothing."""

    progress: Progress
    settings: Settings

    def _from(self, first_outcome: int) -> Iterator[Beat]:
        log = self.progress.log
        mode = lesson_of(log.rules)
        for index in range(first_outcome, len(log.outcomes)):
            yield from mode.beats(index, log.outcomes[index], log.state, self.settings)
        yield from mode.live_beats(log, log.state, self.settings)

    @property
    def end(self) -> Position:
        return Position(len(self.progress.log.outcomes), Phase.SHOW)

    def at(self, position: Position) -> Beat:
        """Or the first after it, if the settings leave that one out."""
        position = min(position, self.end)
        return next(beat for beat in self._from(position.outcome) if beat.position >= position)

    def after(self, position: Position) -> Beat | None:
        later = self._from(position.outcome)
        return next((beat for beat in later if beat.position > position and not beat.aside), None)

    def before(self, position: Position, first_outcome: int) -> list[Beat]:
        return list(takewhile(lambda beat: beat.position < position, self._from(first_outcome)))

    def first_unseen(self, latest: Position) -> Position:
        """Undoing must never skip to an answer that the class has not been shown."""
        for beat in self.before(latest, latest.outcome):
            replies = reversed(self.progress.replies)
            if beat.asking and not any(each.shows and is_to(each, beat) for each in replies):
                return beat.position
        return latest

    def wrong_answers(self, beat: Beat) -> list[Answer]:
        """To its question, since the answer was last shown."""
        tries = takewhile(lambda each: not each.shows and is_to(each, beat), reversed(self.progress.replies))
        return [reply.typed for reply in tries if reply.typed is not None][::-1]
