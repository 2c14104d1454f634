"""The topics that a quick-fire's `focus` can name. `bonds` is the first level, and `bonds-2` the second."""

from typing import Any

from classroom_dice.engine.rules.options import Choice, spelling
from classroom_dice.light_tuples import NamedTuple

# How many levels each has. What they ask is in the module of its name in `lesson.topics`.
LEVEL_COUNTS = {
    "subitise": 3,
    "one-more-less": 3,
    "bonds": 4,
    "take-away": 3,
    "times-tables": 3,
    "divide": 3,
    "rounding": 3,
    "fractions-of": 3,
    "negatives": 3,
    "order-of-operations": 3,
}


class TopicLevel(NamedTuple):
    """One level of one topic."""

    topic: str
    level: int

    @property
    def focus(self) -> str:
        return self.topic if self.level == 1 else f"{self.topic}-{self.level}"


_EVERY = [TopicLevel(topic, at + 1) for topic, levels in LEVEL_COUNTS.items() for at in range(levels)]
TOPIC_LEVELS = {each.focus: each for each in _EVERY}


def _levels(raw: object) -> dict[str, str]:
    """Those of the topic that this names, if it names one. Their labels are in `lesson.topics`."""
    return {each.focus: "" for each in _EVERY if spelling(raw).startswith(each.topic)}


class Focus(Choice):
    """One of the choices, or a level of a topic."""

    def beside(self, focus: object) -> "Focus":
        """A topic comes with its game, so there only its levels are offered."""
        return Focus(_levels(focus) or self.labels)

    def read(self, key: str, raw: object) -> Any:
        if levels := _levels(raw):
            return Choice(levels).read(key, spelling(raw).removesuffix("-1"))
        return super().read(key, raw)
