"""The roller's board: its count, kind of dice and sum change right on the screen."""

from functools import partial
from typing import Any

from classroom_dice.engine.core.dice import SIDES
from classroom_dice.engine.modes.roller import Changed
from classroom_dice.engine.rules.rules import MOST_FREE_DICE, Rules
from classroom_dice.lesson.flow.lesson_flow import LessonFlow
from classroom_dice.messages import tr, tr_count
from classroom_dice.ui.screens.common.frame import SMALL
from classroom_dice.ui.screens.play.modes.board import Board
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.area import Area
from classroom_dice.ui.toolkit.items import Action
from classroom_dice.ui.toolkit.page import Page


def _change(flow: LessonFlow, **changes: Any) -> None:
    rules = flow.beat.state.rules
    now = Changed.nothing(rules)
    wanted = now._replace(**changes)
    if wanted != now and 1 <= wanted.dice <= MOST_FREE_DICE:
        flow.play(wanted)


class RollerBoard(Board):
    def keys(self) -> dict[str, Action]:
        if self.flow.may_be_negative:  # The minus key is then part of a number.
            return {}
        return {
            key: partial(_change, self.flow, dice=self.rules.dice + by) for key, by in (("+", 1), ("-", -1))
        }

    def strip(self, area: Area) -> bool:
        _controls(self.page, area, self.flow, self.rules)
        return True


def _controls(page: Page, area: Area, flow: LessonFlow, rules: Rules) -> None:
    area = area.centred(min(area.w, 156), area.h)
    page.box(area, page.theme.card, 2.2)
    count, sides, score = area.inset(0.7).shared([36, 66, 42], 1.4)

    def step(by: int) -> None:
        _change(flow, dice=rules.dice + by)

    widgets.stepper(
        page, count, "dice", tr_count("{count} die", "{count} dice", rules.dice), step, size=SMALL
    )
    kinds = {each: tr("d{sides}", sides=each) for each in SIDES}
    widgets.segmented(
        page,
        sides,
        "sides",
        kinds,
        [Changed.nothing(rules).sides],
        lambda to: _change(flow, sides=to),
        size=SMALL,
    )
    sums = {"add": tr("Add"), "multiply": tr("Multiply")}
    widgets.segmented(
        page, score, "score", sums, [rules.score], lambda to: _change(flow, score=to), size=SMALL
    )


MODE = RollerBoard
