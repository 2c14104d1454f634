"""A list to choose one thing from."""

from collections.abc import Sequence
from functools import partial

from classroom_dice.lesson.wording.phrases import own
from classroom_dice.messages import tr
from classroom_dice.ui.screens.common import frame
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.items import Action
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Host, Screen
from classroom_dice.ui.toolkit.widgets import Button


class Menu(Screen):
    arrows_move_focus = True
    clicker_moves_focus = True

    def __init__(self, host: Host, title: str, entries: Sequence[tuple[str, Action]]) -> None:
        super().__init__(host)
        self.title, self.entries = title, entries

    def lay_out(self, page: Page) -> None:
        heading, body, bar = frame.frame(page)
        frame.heading(page, heading, self.title)
        for index, cell in widgets.scrolled_grid(
            page, self, "menu", body, len(self.entries), 2, 7.6, (1.6, 1)
        ):
            label, action = self.entries[index]
            Button(f"menu-{index}", own(label), partial(self._choose, action)).draw(page, cell, frame.SMALL)
        frame.bar(page, bar, [Button("cancel", tr("Cancel"), self.close, "escape")], None, [])

    def _choose(self, action: Action) -> None:
        self.close()
        action()
