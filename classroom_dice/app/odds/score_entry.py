"""Typing in the scores that pairs made with real dice."""

from collections.abc import Callable

from classroom_dice.app.odds.class_results import ClassResults
from classroom_dice.app.odds.solved import model_of
from classroom_dice.engine.core.slow import Ask, Job, finished
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.turns.turn_rule import turn_rule
from classroom_dice.lesson.questions.replies import with_key
from classroom_dice.lesson.wording.phrases import with_commas
from classroom_dice.messages import tr


def _objection(rules: Rules, score: int) -> Job[str]:
    return model_of(rules).objection(score)


class ScoreEntry:
    """Typing never waits for the check, so scores queue for it."""

    def __init__(self, rules: Rules, results: ClassResults) -> None:
        self._rules, self._results = rules, results
        self.may_be_negative = turn_rule(rules).bounds()[0] < 0
        self.typed = ""
        self.objection = ""
        self._unchecked: list[int] = []

    def type(self, key: str) -> None:
        self.typed, self.objection = with_key(self.typed, key), ""

    def submit(self) -> None:
        if self.typed.strip("-"):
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
        self._check(lambda score: finished(_objection(self._rules, score)))

    def _check(self, objection_to: Callable[[int], str | None]) -> None:
        while self._unchecked and (objection := objection_to(self._unchecked[0])) is not None:
            score = self._unchecked.pop(0)
            if objection:
                self.objection = objection
            else:
                self._results.add(score)

    @property
    def words(self) -> str:
        recent = with_commas((*self._results.pool.entered[-4:], *self._unchecked)[-4:])
        if self.typed:
            return tr("Score: {score}", score=self.typed.replace("-", "−"))
        return tr("Last entered: {scores}", scores=recent) if recent else tr("Type each score, then Enter")
