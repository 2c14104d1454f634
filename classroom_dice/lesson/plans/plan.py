"""A lesson, as it is planned. It says nothing of who plays."""

from collections.abc import Mapping
from enum import StrEnum
from types import MappingProxyType
from typing import Any

from classroom_dice.lesson.built_in import reworded
from classroom_dice.lesson.game import Game
from classroom_dice.lesson.settings import QUESTIONS, Settings
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import tr

MOST_STEPS = 8
MOST_MINUTES = 60  # for one step
LONGEST_NOTE = 600
LONGEST_STEP_NOTE = 240
# These are how a teacher likes to lead, whatever is being taught.
_HABITS = ("pace", "pick_pupil")


class StepKind(StrEnum):
    """Lesson files hold the values."""

    LED = "led"  # on the screen, with the whole class
    TABLES = "tables"  # in pairs, with real dice
    PRACTICE = "practice"  # the class's tricky facts; the step's game stands in when none are due


class LessonStep(NamedTuple):
    """One game of a lesson."""

    game: Game
    minutes: int = 0  # 0 is until the game's own end
    questions: Mapping[str, Any] = MappingProxyType({})  # some of `QUESTIONS`, by key
    note: str = ""
    kind: StepKind = StepKind.LED

    @property
    def title(self) -> str:
        return tr("Today's practice") if self.kind is StepKind.PRACTICE else self.game.title

    def applied_to(self, settings: Settings) -> Settings:
        """What the step leaves unsaid is as in a new app, so that a lesson asks the same in every room."""
        usual = {key: Settings._field_defaults[key] for key in QUESTIONS if key not in _HABITS}
        return settings._replace(**{**usual, **self.questions})


class LessonPlan(NamedTuple):
    """Steps under a title, with a note for whoever teaches them."""

    id: str
    title: str
    steps: tuple[LessonStep, ...]
    age: int | None = None
    note: str = ""
    mine: bool = False  # in the teacher's folder, so it can be changed and deleted

    @property
    def minutes(self) -> int:
        """Of the steps that are timed."""
        return sum(step.minutes for step in self.steps)

    def reworded(self) -> "LessonPlan":
        steps = (step._replace(game=step.game.reworded(), note=reworded(step.note)) for step in self.steps)
        return self._replace(title=reworded(self.title), note=reworded(self.note), steps=tuple(steps))
