"""The panel's row of tabs."""

from functools import partial

from classroom_dice.app.jobs import Wishes
from classroom_dice.drawing.area import Area
from classroom_dice.messages import language, tr
from classroom_dice.ui.screens.panel import start_bar
from classroom_dice.ui.screens.panel.class_tab import ClassTab
from classroom_dice.ui.screens.panel.game_tab import GameTab
from classroom_dice.ui.screens.panel.language_tab import LanguageTab
from classroom_dice.ui.screens.panel.players_tab import PlayersTab
from classroom_dice.ui.screens.panel.questions_tab import QuestionsTab
from classroom_dice.ui.screens.panel.results_tab import ResultsTab
from classroom_dice.ui.screens.panel.settings_tab import SettingsTab
from classroom_dice.ui.screens.panel.tab import Tab, TabHolder
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Host
from classroom_dice.ui.toolkit.widgets import Button

_TABS: tuple[type[Tab], ...] = (
    GameTab,
    PlayersTab,
    ClassTab,
    QuestionsTab,
    ResultsTab,
    SettingsTab,
    LanguageTab,
)


class Panel(TabHolder):
    """Everything that the teacher sets, one tab at a time."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._make_tabs()

    def _make_tabs(self) -> None:
        self._language = language()
        self.tabs = [kind(self) for kind in _TABS]

    @property
    def tab(self) -> Tab:
        return next(tab for tab in self.tabs if tab.id == self.tab_id)

    def update(self, wishes: Wishes) -> None:
        if self._language != language():  # Tabs hold on to lists that have words in them.
            self._make_tabs()
        self.catch_up()
        self.tab.update()

    def lay_out(self, page: Page) -> None:
        top, body = self.bands(page)
        self._tabs(page, top)
        if self.tab.has_start:
            bar, body = body.cut_bottom(start_bar.HEIGHT, 1.2)
        self.tab.lay_out(page, body)
        if self.tab.has_start:
            start_bar.lay_out(page, self, bar)

    def _tabs(self, page: Page, area: Area) -> None:
        close, area = area.cut_end(20, 2)
        widths = [8 if tab.icon else page.width(tr(tab.title), 2.4, bold=True) + 4 for tab in self.tabs]
        title = tr("Teacher panel")
        # The tabs can give up a unit each. Longer names take the title's place.
        if page.width(title, 3, bold=True) + sum(widths) - len(widths) <= area.w:
            _, area = area.cut_start(page.text(area, title, 3, bold=True).w, 3)
        for tab, cell in zip(self.tabs, area.shared(widths, 0.5), strict=True):
            chosen = tab is self.tab
            if chosen:
                page.box(cell, page.theme.raised, 1.5, page.theme.ink, 0.25)
            if tab.icon:
                page.icon(cell.centred(4.2, 4.2), tab.icon, page.theme.accent)
            else:
                page.text(cell, tr(tab.title), 2.4, None if chosen else page.theme.soft, "centre", chosen)
            page.target(cell, partial(self.turn_to, tab.id), f"tab-{tab.id}")
        Button("close", tr("Close"), self.close, "escape").draw(page, close)

    def press(self, key: str) -> None:
        if key in ("escape", "t"):
            self.close()
        elif key == "enter" and self.tab.has_start:
            self.start()
        elif key == "page down":
            self.turn_to(self.tabs[(self.tabs.index(self.tab) + 1) % len(self.tabs)].id)
