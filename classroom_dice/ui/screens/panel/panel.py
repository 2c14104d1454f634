"""The panel's row of tabs."""

from functools import partial
from typing import TYPE_CHECKING

from classroom_dice.lesson.wording.phrases import own
from classroom_dice.ui.screens.panel.class_tab import ClassTab
from classroom_dice.ui.screens.panel.game_tab import GameTab
from classroom_dice.ui.screens.panel.lesson_tab import LessonTab
from classroom_dice.ui.screens.panel.match_tab import MatchTab
from classroom_dice.ui.screens.panel.players_tab import PlayersTab
from classroom_dice.ui.screens.panel.results_tab import ResultsTab
from classroom_dice.ui.screens.panel.screen_tab import ScreenTab
from classroom_dice.ui.screens.panel.tab import Tab
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.area import Area
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Screen
from classroom_dice.ui.toolkit.widgets import Button

if TYPE_CHECKING:
    from classroom_dice.ui.shell.app import App


class Panel(Screen):
    least_width = 176
    for_the_teacher = True
    longest_refusal = 105
    arrows_move_focus = True

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.draft = self.session.settings.game or self.session.game  # what Start will play
        self.tabs: list[Tab] = [
            kind(self) for kind in (GameTab, PlayersTab, ClassTab, MatchTab, LessonTab, ScreenTab, ResultsTab)
        ]
        self.tab = self.tabs[0]

    def turn_to(self, title: str) -> None:
        self.tab = next((tab for tab in self.tabs if tab.title == title), self.tab)

    def lay_out(self, page: Page) -> None:
        top, body = page.area.inset(4, 0).cut_top(2.2)[1].cut_top(6.4, 2)
        status, body = body.cut_bottom(5)
        self._tabs(page, top)
        self.tab.lay_out(page, body)
        page.text(status, self.refusal, widgets.SIZE, page.theme.accent, "centre", id="prompt")

    def _tabs(self, page: Page, area: Area) -> None:
        title, area = area.cut_start(page.width("Teacher panel", 3, True), 3)
        page.text(title, "Teacher panel", 3, bold=True)
        close, area = area.cut_end(20, 2)
        for tab, cell in zip(self.tabs, area.columns(len(self.tabs), 0.5), strict=True):
            chosen = tab is self.tab
            if chosen:
                page.box(cell, page.theme.raised, 1.5, page.theme.ink, 0.25)
            page.text(cell, tab.title, 2.4, None if chosen else page.theme.soft, "centre", chosen)
            page.target(cell, partial(setattr, self, "tab", tab), f"tab-{tab.title}")
        Button("Close", self.close, "Esc").draw(page, close)

    def press(self, key: str) -> None:
        if key in ("escape", "t"):
            self.close()
        elif key == "enter":
            self.tab.enter()
        elif key in ("page down", "page up"):
            step = 1 if key == "page down" else -1
            self.tab = self.tabs[(self.tabs.index(self.tab) + step) % len(self.tabs)]

    def start(self) -> None:
        self.session.start(self.draft)
        self.app.show_class()

    def start_button(self, page: Page, area: Area) -> None:
        label = "Start" if self.tab is self.tabs[0] else f"Start {own(self.draft.title)}"
        Button(label, self.start, "Enter", primary=True, id="Start").draw(
            page, area, widgets.SIZE + 0.5, area.h / 2
        )
