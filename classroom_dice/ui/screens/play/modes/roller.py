"""The roller's board: its count, kind of dice and sum change right on the screen."""

from typing import Any

from classroom_dice.drawing.area import Area
from classroom_dice.engine.modes.roller import Changed
from classroom_dice.lesson.flow.lesson_flow import LessonFlow
from classroom_dice.messages import tr
from classroom_dice.ui.screens.common.frame import SMALL
from classroom_dice.ui.screens.play.modes.board import Board
from classroom_dice.ui.screens.play.modes.dice_chooser import DiceChooser, solids
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.items import Action


def _change(flow: LessonFlow, **changes: Any) -> None:
    rules = flow.beat.state.rules
    now = Changed.nothing(rules)
    wanted = now._replace(**changes)
    if wanted != now:
        flow.play(wanted)


class RollerBoard(Board):
    @property
    def _chooser(self) -> DiceChooser:
        flow = self.flow
        return DiceChooser(flow, lambda to: _change(flow, dice=to), lambda to: _change(flow, sides=to))

    def keys(self) -> dict[str, Action]:
        return self._chooser.keys()

    def strip(self, area: Area) -> bool:
        page, rules = self.page, self.rules
        area = area.centred(min(area.w, 156), area.h)
        page.box(area, page.theme.card, 2.2)
        count, sides, score = area.inset(0.7).shared([36, 66, 42], 1.4)
        self._chooser.lay_out(page, count, sides, solids(), [Changed.nothing(rules).sides])
        sums = {"add": tr("Add"), "multiply": tr("Multiply")}
        widgets.segmented(
            page, score, "score", sums, [rules.score], lambda to: _change(self.flow, score=to), size=SMALL
        )
        return True


MODE = RollerBoard
