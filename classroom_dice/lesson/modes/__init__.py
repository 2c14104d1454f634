"""What each way to play asks and says. Each is a module here, named as in the engine."""

from typing import Any

from classroom_dice.engine.modes import MODE_MODULES
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.engine.turns.turn import Turn
from classroom_dice.lesson.modes.mode import LessonMode
from classroom_dice.messages import cached
from classroom_dice.registry import Registry

LESSON_MODES: Registry[LessonMode[Any]] = Registry()
LESSON_MODES.include(__name__, MODE_MODULES)


def lesson_of(rules: Rules) -> LessonMode[Any]:
    return LESSON_MODES[rules.play].for_rules(rules)


def rules_in_words(rules: Rules, minutes: int) -> list[str]:
    mode = lesson_of(rules)
    return mode.sentences(rules) + (mode.timed_sentences(rules, minutes) if minutes else [])


@cached(16)  # The panel asks at every layout.
def example(rules: Rules, avoid: frozenset[int] = frozenset()) -> Turn:
    """A turn that shows the rules at work. It steers clear of scores that are being asked for."""
    return lesson_of(rules).example_turn(rules, avoid)
