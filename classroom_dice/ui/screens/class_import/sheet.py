"""What the file list and the preview have in common: the panel's frame, without its tabs."""

from classroom_dice.messages import tr
from classroom_dice.ui.toolkit.area import Area
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Screen
from classroom_dice.ui.toolkit.widgets import SIZE, Button

NOTE = 2.1
CONTROL = 6


class Sheet(Screen):
    """A screen for the teacher with a title, a hint and Cancel."""

    least_width = 176
    for_the_teacher = True
    longest_refusal = 95
    arrows_move_focus = True

    def frame(self, page: Page, title: str, hint: str) -> Area:
        """Returns the room inside it."""
        top, body = page.area.inset(4, 0).cut_top(2.2)[1].cut_top(6.4, 2)
        status, body = body.cut_bottom(5)
        cancel, top = top.cut_end(25, 3)
        _, top = top.cut_start(page.text(top, title, 3.4, bold=True).w, 4)
        page.label(top, hint, SIZE, page.theme.soft)
        Button("cancel", tr("Cancel"), self.close, "escape").draw(page, cancel, 2.6)
        page.label(status, self.refusal, SIZE, page.theme.accent, "centre", id="prompt")
        return body


def card(page: Page, area: Area) -> Area:
    page.box(area, page.theme.card, 2.4)
    return area.inset(2.6, 2)
