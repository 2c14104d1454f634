"""Everything else that can be done at this beat, for a finger or a clicker: back moves on, next presses."""

from functools import partial

from classroom_dice.messages import tr
from classroom_dice.ui.screens.common import frame
from classroom_dice.ui.toolkit import keys, widgets
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Host, Screen
from classroom_dice.ui.toolkit.widgets import Button

_ACROSS = 3


class More(Screen):
    """The next step comes first, so a clicker that opens this by mistake just plays on."""

    def __init__(self, host: Host, buttons: list[Button], title: str = "") -> None:
        super().__init__(host)
        self.buttons, self.title = buttons, title or tr("More")
        self._highlighted = 0

    def lay_out(self, page: Page) -> None:
        heading, body, bar = frame.frame(page)
        frame.heading(page, heading, self.title, [tr("With a clicker, back moves on and forward chooses.")])
        cells = widgets.scrolled_grid(
            page, self, "more", body.inset(0, 1), len(self.buttons), _ACROSS, 10.4, (1.6, 1.6)
        )
        for index, cell in cells:
            button = self.buttons[index]._replace(action=partial(self._choose, index))
            if button.label.endswith(f" {button.key}"):  # "Die 2" names its own key.
                button = button._replace(key="")
            size = page.fitting(button.label, cell.w - 2, (frame.SMALL, 2.5), bold=True)
            button._replace(primary=index == self._highlighted).draw(page, cell, size, radius=2.4)
        frame.bar(page, bar, [Button("close", tr("Close"), self.close, "escape")], None, [])

    def press(self, key: str) -> None:
        if key in (*keys.NEXT, "enter"):
            self._choose(self._highlighted)
        elif key in keys.BACK:
            self._highlighted = (self._highlighted + 1) % len(self.buttons)
            self.scrolls["more"] = self._highlighted // _ACROSS
        elif key in ("escape", "f5"):
            self.close()
        elif key in (shortcuts := [button.key for button in self.buttons]):
            self._choose(shortcuts.index(key))

    def _choose(self, index: int) -> None:
        self.close()
        if action := self.buttons[index].action:
            action()
