"""The plainest board: dice above their sum."""

from collections.abc import Callable

from classroom_dice.drawing.area import Area
from classroom_dice.lesson.beats.dice_row import Tally
from classroom_dice.lesson.flow import on_show
from classroom_dice.ui.screens.common import frame, sum_line
from classroom_dice.ui.screens.play import dice_tray
from classroom_dice.ui.toolkit.items import Action
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Screen
from classroom_dice.ui.toolkit.widgets import Button

STRIP_HEIGHT = 7.8
_MARGIN = 4  # the least beside the dice and their sum, as a projector may lose the edges


class Board:
    """Made afresh for each layout. `tap` takes the place of a die that is tapped."""

    sum_outlives_a_roll = False  # whether the sum is still true while the next dice tumble
    has_prompt = True  # otherwise the middle has its room, and what must be said goes in the heading

    def __init__(self, page: Page, screen: Screen, tap: Callable[[int], object]) -> None:
        self.page, self.screen, self.tap = page, screen, tap
        self.flow = screen.session.flow
        self.beat = self.flow.beat
        self.rules = self.beat.state.rules
        self.buttons: list[Button] = []
        self.by_clicker: list[Button] = []  # what is otherwise done by tapping the board

    def keys(self) -> dict[str, Action]:
        """Shortcuts of its own. Ask once it is laid out, since that may add buttons."""
        return frame.shortcuts([*self.buttons, *self.by_clicker])

    def strip_height(self, width: float) -> float:
        return self.page.roomy(STRIP_HEIGHT)

    def strip(self, area: Area) -> bool:
        """Fill the strip above the buttons, or return False to leave it to the middle."""
        return False

    def middle(self, area: Area) -> None:
        dice, tally = on_show.dice_row(self.flow), self.tally()
        area = area.inset(max(0, _MARGIN - area.x), 0)
        if dice:
            dice_tray.lay_out(
                self.page, area, dice, self.rules.die, self.tap, tally, not self.sum_outlives_a_roll
            )
        elif tally:
            with self.page.fleeting():
                sum_line.lay_out(self.page, area, tally, (18, 14, *sum_line.LARGE))

    def tally(self) -> Tally | None:
        tally, question = on_show.tally(self.flow), self.beat.question
        just_right = self.flow.verdict and not self.beat.asking and question and question.working is not None
        return tally._replace(after=f"{tally.after} ✓".strip()) if tally and just_right else tally
