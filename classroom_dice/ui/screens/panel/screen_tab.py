"""How the app looks and sounds, and where its window goes."""

from classroom_dice import __version__
from classroom_dice.lesson.settings import SCREEN
from classroom_dice.ui import display, widgets
from classroom_dice.ui.area import Area
from classroom_dice.ui.page import Page
from classroom_dice.ui.screens.keys_page import KeysPage
from classroom_dice.ui.screens.panel.tab import CONTROL, LABELLED, NOTE, Tab, card, labelled
from classroom_dice.ui.widgets import Button


class ScreenTab(Tab):
    title = "Screen"

    def lay_out(self, page: Page, area: Area) -> None:
        look, window = area.columns(2, 2.2)
        self.preferences(page, card(page, look, "Look and sound"), "look", SCREEN)
        self._window(page, card(page, window, "Window"))

    def _window(self, page: Page, area: Area) -> None:
        app, screens = self.app, display.count()
        row, area = area.cut_top(page.roomy(LABELLED), 1.6)
        sizes = {True: "Fullscreen", False: "In a window"}
        widgets.segmented(
            page, labelled(page, row, "Size"), "fullscreen", sizes, [app.fullscreen], app.set_fullscreen
        )
        row, area = area.cut_top(page.roomy(LABELLED), 0.6)
        numbers = {number: str(number + 1) for number in range(screens)}
        current = min(self.session.settings.display, screens - 1)
        widgets.segmented(
            page, labelled(page, row, "Which screen"), "display", numbers, [current], app.move_to
        )
        note = "If a projector that was plugged in late is missing here, start the app again."
        page.paragraph(area, note, NOTE, page.theme.soft)
        about, area = area.cut_bottom(4, 1)
        page.text(about, f"Classroom Dice {__version__}", NOTE, page.theme.soft)
        row, _ = area.cut_bottom(CONTROL + 0.6)
        buttons = [
            Button("List of keys", lambda: app.open(KeysPage(app))),
            Button("Quit", app.quit, "Ctrl+Q"),
        ]
        widgets.button_row(page, row, buttons, on_card=True)
