"""Where the odds screen's numbers come from. Simulated and class results never mix."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from pathlib import Path
from random import Random
from typing import NamedTuple

from classroom_dice.engine import chances
from classroom_dice.engine.rules import Rules
from classroom_dice.lesson import chart, class_results
from classroom_dice.lesson.chart import Group, Series
from classroom_dice.lesson.progress import Progress
from classroom_dice.storage.files import StorageError
from classroom_dice.storage.pooled import Pool, PoolFile
from classroom_dice.ui.session import Session

Pause = Callable[[], None]
RECENT_MATCHES = 30
_RUNNING_TIME = 3.0


class Solved(NamedTuple):
    groups: list[Group]
    series: list[Series]
    exact: list[bool]
    likeliest: list[int]
    played: str


def solved(games: tuple[tuple[str, Rules], ...], pause: Pause) -> Solved:
    """The odds of each set of rules, on one axis."""
    odds = [chances.odds(rules, pause) for _, rules in games]
    ends = [end for _, rules in games for end in chances.score_range(rules, pause)]
    groups = chart.groups_for([each.distribution for each in odds], min(ends), max(ends))
    series = [
        chart.series(name, each.distribution, groups, pause)
        for (name, _), each in zip(games, odds, strict=True)
    ]
    most = max(odds[0].distribution.values())
    likeliest = [score for score, chance in odds[0].distribution.items() if chance == most]
    return Solved(groups, series, [each.exact for each in odds], likeliest, odds[0].played)


class ClassResults:
    """Turns played on the screen in recent matches, and scores entered from real dice."""

    def __init__(self, session: Session, rules: Rules) -> None:
        self._session, self._rules = session, rules
        self._file = PoolFile(session.folder, session.notices.append, rules)
        self.pool = self._file.load()
        self._unsaved = False
        self._played: dict[str, list[int]] = {}
        self._faces: Counter[int] = Counter()
        self._count(session.director.progress, str(session.file.started))
        self._earlier = [
            path for path in session.matches.paths()[:RECENT_MATCHES] if path != session.file.path
        ]

    def read_earlier_matches(self, pause: Pause) -> bool:
        while self._earlier:
            self._read(self._earlier[-1], pause)
            self._earlier.pop()
        return True

    def _read(self, path: Path, pause: Pause) -> None:
        try:
            progress, file = self._session.matches.open(path, pause)
        except StorageError as error:
            self._session.notices.append(str(error))
        else:
            self._count(progress, str(file.started))

    def _count(self, progress: Progress, started: str) -> None:
        # Replaced rather than changed, since the screen may be reading them on the other thread.
        self._played = self._played | {
            f"{started} {progress.log.seed}": class_results.played_scores(progress, self._rules)
        }
        self._faces = self._faces + class_results.faces_rolled(progress, self._rules.sides)

    @property
    def complete(self) -> bool:
        return not self._earlier

    @property
    def faces(self) -> Counter[int]:
        return self._faces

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
        self._change(lambda pool: pool._replace(entered=pool.entered[:-1]))

    def start_afresh(self) -> None:
        dropped = tuple((match, len(scores)) for match, scores in self._played.items() if scores)
        self._change(lambda pool: Pool((), dropped))

    def _change(self, change: Callable[[Pool], Pool]) -> None:
        """Made to what is on the disk now, in case another copy of the app has added to it."""
        self.pool = change(self.pool if self._unsaved else self._file.load())
        self._unsaved = not self._session.try_to_save(lambda: self._file.save(self.pool))


class Simulation:
    """The worker plays the turns as fast as it can; they are shown at a pace that a class can follow."""

    def __init__(self, rules: Rules, turns: int) -> None:
        self.turns = turns
        self.counts: Counter[int] = Counter()
        self._rules = rules
        self._scores: list[int] = []
        self._started: float | None = None

    @property
    def running(self) -> bool:
        return self.counts.total() < self.turns

    def play(self, pause: Pause) -> bool:
        stream = chances.scores(self._rules, Random(), pause)
        while len(self._scores) < self.turns:
            self._scores.append(next(stream))
        return True

    def stop(self) -> None:
        self.turns = self.counts.total()

    def tick(self, now: float, paced: bool) -> bool:
        self._started = now if self._started is None else self._started
        share = min(1, (now - self._started) / _RUNNING_TIME) if paced else 1
        new = self._scores[self.counts.total() : round(self.turns**share)] if self.running else []
        self.counts.update(new)
        return bool(new)


def fair_share(sides: int) -> dict[int, Fraction]:
    return dict.fromkeys(range(1, sides + 1), Fraction(1, sides))
