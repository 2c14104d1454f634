"""The class's own results. Simulated ones never join them."""

from collections import Counter
from collections.abc import Callable
from itertools import islice
from pathlib import Path

from classroom_dice.app.session import Session
from classroom_dice.engine.core.slow import Job
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.lesson.beats.progress import Progress
from classroom_dice.lesson.modes import lesson_of
from classroom_dice.storage.files import StorageError
from classroom_dice.storage.pooled import Pool

RECENT_MATCHES = 30


class ClassResults:
    """Turns played on the screen in recent matches, and scores entered from real dice."""

    def __init__(self, session: Session, rules: Rules) -> None:
        self._session, self._rules = session, rules
        self._file = session.pool_file(rules)
        self.pool = self._file.current()
        self._played: dict[str, list[int]] = {}
        self.faces: Counter[int] = Counter()  # all that the app's own dice of this kind have shown
        self._count(session.flow.progress, str(session.file.started))
        recent = islice(session.matches.newest_first(), RECENT_MATCHES)
        self._earlier = [path for path in recent if path != session.file.path]

    def read_earlier_matches(self) -> Job[bool]:
        while self._earlier:
            yield from self._read(self._earlier[-1])
            self._earlier.pop()
        return True

    def _read(self, path: Path) -> Job[None]:
        try:
            progress, file = yield from self._session.matches.replay(path)
        except StorageError as error:
            self._session.notices.append(str(error))
        else:
            self._count(progress, str(file.started))

    def _count(self, progress: Progress, started: str) -> None:
        mode = lesson_of(progress.log.rules)
        self._played[f"{started} {progress.log.seed}"] = mode.played_scores(progress, self._rules)
        for rules, roll in mode.fair_rolls(progress):
            if rules.die == self._rules.die and not roll.by_hand:
                self.faces.update(roll.faces)

    @property
    def complete(self) -> bool:
        return not self._earlier

    @property
    def scores(self) -> Counter[int]:
        dropped = dict(self.pool.dropped)
        played = (
            score for match, scores in self._played.items() for score in scores[dropped.get(match, 0) :]
        )
        return Counter(played) + Counter(self.pool.entered)

    def add(self, score: int) -> None:
        self._change(lambda pool: pool._replace(entered=(*pool.entered, score)))

    def undo(self) -> None:
        last_shown = self.pool.entered[-1:]
        self._change(lambda pool: pool.without(last_shown))

    def start_afresh(self) -> None:
        so_far = self._file.current().entered
        dropped = tuple((match, len(scores)) for match, scores in self._played.items() if scores)
        self._change(lambda pool: pool.without(so_far)._replace(dropped=dropped))

    def catch_up(self) -> None:
        """Another running copy may have entered scores too."""
        self.pool = self._file.current()

    def _change(self, change: Callable[[Pool], Pool]) -> None:
        self._file.change(change)
        self._session.try_to_save(self._file.save)
        self.catch_up()
