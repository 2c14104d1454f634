"""The topics that a quick-fire's `focus` can name. `bonds` is the first level, and `bonds-2` the second."""

from typing import Any, NamedTuple

from classroom_dice.engine.rules.options import Choice, spelling

# How many levels each has. What they ask is in the module of its name in `lesson.topics`.
LEVELS = {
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


class Stage(NamedTuple):
    """One level of one topic."""

    topic: str
    level: int

    @property
    def focus(self) -> str:
        return self.topic if self.level == 1 else f"{self.topic}-{self.level}"


_EVERY = [Stage(topic, at + 1) for topic, levels in LEVELS.items() for at in range(levels)]
STAGES = {stage.focus: stage for stage in _EVERY}


class Focus(Choice):
    """One of the choices, or a topic. Topics come with their games, so the panel does not list them."""

    def read(self, key: str, raw: object) -> Any:
        word = spelling(raw)
        levels = {each.focus: "" for each in _EVERY if word.startswith(each.topic)}
        return Choice(levels or self.labels).read(key, word.removesuffix("-1") if levels else raw)
