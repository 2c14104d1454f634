"""The roller's board: its count, kind of dice and sum change right on the screen."""

from typing import Any

from classroom_dice.engine.events import Changed
from classroom_dice.engine.rules import MOST_FREE_DICE, SIDES, Rules
from classroom_dice.lesson import phrases
from classroom_dice.lesson.director import Director
from classroom_dice.ui import widgets
from classroom_dice.ui.area import Area
from classroom_dice.ui.page import Page
from classroom_dice.ui.screens.frame import SMALL
from classroom_dice.ui.screens.play.boards.board import Board


def change(director: Director, **changes: Any) -> None:
    rules = director.beat.state.rules
    now = Changed(rules.dice, rules.sides, rules.score)
    wanted = now._replace(**changes)
    if wanted != now and 1 <= wanted.dice <= MOST_FREE_DICE:
        director.play(wanted)


class RollerBoard(Board):
    def strip(self, area: Area) -> bool:
        _controls(self.page, area, self.director, self.rules)
        return True


def _controls(page: Page, area: Area, director: Director, rules: Rules) -> None:
    area = area.centred(min(area.w, 156), 10.4)
    page.box(area, page.theme.card, 2.6)
    count, sides, score = area.inset(1.2).shared([36, 66, 42], 2)

    def step(by: int) -> None:
        change(director, dice=rules.dice + by)

    widgets.stepper(page, count, "dice", phrases.dice(rules.dice), step, size=SMALL)
    kinds = {each: f"d{each}" for each in SIDES}
    widgets.segmented(
        page, sides, "sides", kinds, [rules.sides], lambda to: change(director, sides=to), size=SMALL
    )
    sums = {"add": "Add", "multiply": "Multiply"}
    widgets.segmented(
        page, score, "score", sums, [rules.score], lambda to: change(director, score=to), size=SMALL
    )
