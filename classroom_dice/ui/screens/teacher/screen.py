"""A screen for the teacher alone, and the small controls that it is made of."""

from classroom_dice.drawing.area import Area
from classroom_dice.messages import tr
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Screen
from classroom_dice.ui.toolkit.widgets import SIZE, Button

NOTE = 2.1  # the size of an explanation
CONTROL = 6  # the height of a button or a choice


class TeacherScreen(Screen):
    """With two windows it opens on the laptop. A finger, the arrows or a clicker can reach all of it."""

    least_width = 176
    for_the_teacher = True
    longest_refusal = 105
    arrows_move_focus = True
    clicker_moves_focus = True

    def bands(self, page: Page) -> tuple[Area, Area]:
        """The top line and the body. Any refusal goes below them."""
        top, body = page.area.inset(4, 0).cut_top(1.8)[1].cut_top(6.4, 1.6)
        status, body = body.cut_bottom(5)
        page.label(status, self.refusal, SIZE, page.theme.accent, "centre", id="prompt")
        return top, body

    def frame(self, page: Page, title: str, hint: str, way_out: Button | None = None) -> Area:
        """Returns the body. The way out is Cancel unless another is given."""
        top, body = self.bands(page)
        corner, top = top.cut_end(26, 3)
        _, top = top.cut_start(page.text(top, title, 3.2, bold=True).w, 4)
        page.label(top, hint, SIZE, page.theme.soft)
        (way_out or Button("cancel", tr("Cancel"), self.close, "escape")).draw(page, corner)
        return body


def card(page: Page, area: Area, title: str = "") -> Area:
    """Returns the room inside it."""
    page.box(area, page.theme.card, 2.4)
    inside = area.inset(2.6, 1.8)
    if not title:
        return inside
    heading, inside = inside.cut_top(4.6, 1)
    page.text(heading, title, 2.7, bold=True)
    return inside
