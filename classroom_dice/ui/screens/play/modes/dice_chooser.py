"""Changing the count and kind of dice right on the class view."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from classroom_dice.drawing.area import Area
from classroom_dice.engine.core.dice import SIDES
from classroom_dice.engine.rules.rules import MOST_FREE_DICE
from classroom_dice.lesson.flow.lesson_flow import LessonFlow
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import tr, tr_count
from classroom_dice.ui.screens.common.frame import SMALL
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.items import Action
from classroom_dice.ui.toolkit.page import Page


def solids() -> dict[Any, str]:
    return {each: tr("d{sides}", sides=each) for each in SIDES}


class DiceChooser(NamedTuple):
    flow: LessonFlow
    set_count: Callable[[int], object]
    set_kind: Callable[[Any], object]

    def step(self, by: int) -> None:
        if 1 <= (count := self.flow.beat.state.rules.dice + by) <= MOST_FREE_DICE:
            self.set_count(count)

    def keys(self) -> dict[str, Action]:
        if self.flow.may_be_negative:  # The minus key is then part of a number.
            return {}
        return {"+": partial(self.step, 1), "-": partial(self.step, -1)}

    def lay_out(
        self, page: Page, count: Area, kind: Area, kinds: Mapping[Any, str], chosen: Sequence[object]
    ) -> None:
        dice = tr_count("{count} die", "{count} dice", self.flow.beat.state.rules.dice)
        widgets.stepper(page, count, "dice", dice, self.step, size=SMALL)
        widgets.segmented(page, kind, "sides", kinds, chosen, self.set_kind, size=SMALL)
