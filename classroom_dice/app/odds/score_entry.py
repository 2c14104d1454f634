"""Typing in the scores that pairs made with real dice."""

from collections.abc import Callable

from classroom_dice.app.jobs import Ask
from classroom_dice.app.odds.class_results import ClassResults
from classroom_dice.engine import solver
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.solver.work import Pause
from classroom_dice.messages import number


def _objection(rules: Rules, score: int, pause: Pause) -> str:
    low, high = solver.score_range(rules, pause)
    if not low <= score <= high:
        return f"{number(score)} is not possible: scores go from {number(low)} to {number(high)}."
    return (
        ""
        if solver.can_score(rules, score, pause)
        else f"{number(score)} is not possible: these dice can't make it."
    )


class ScoreEntry:
    """Typing never waits for the check, so scores queue for it."""

    def __init__(self, rules: Rules, results: ClassResults) -> None:
        self._rules, self._results = rules, results
        self.typed = ""
        self.objection = ""
        self._unchecked: list[int] = []

    def type(self, digit: str) -> None:
        self.typed, self.objection = (self.typed + digit)[:15], ""

    def submit(self) -> None:
        if self.typed:
            self._unchecked.append(int(self.typed))
            self.typed = ""

    def undo(self) -> None:
        self.objection = ""
        if self.typed:
            self.typed = self.typed[:-1]
        elif self._unchecked:
            self._unchecked.pop()
        else:
            self._results.undo()

    def check(self, ask: Ask) -> None:
        self._check(lambda score: ask(_objection, self._rules, score))

    def check_now(self) -> None:
        """For when the screen closes, so that nothing typed is lost."""
        self._check(lambda score: _objection(self._rules, score, lambda: None))

    def _check(self, objection_to: Callable[[int], str | None]) -> None:
        while self._unchecked and (objection := objection_to(self._unchecked[0])) is not None:
            score = self._unchecked.pop(0)
            if objection:
                self.objection = objection
            else:
                self._results.add(score)

    @property
    def words(self) -> str:
        recent = ", ".join(map(number, (*self._results.pool.entered[-4:], *self._unchecked)[-4:]))
        if self.typed:
            return f"Score: {self.typed}"
        return f"Last entered: {recent}" if recent else "Type each score, then Enter"
