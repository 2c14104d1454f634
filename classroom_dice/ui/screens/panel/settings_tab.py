"""How the app looks and sounds, where its window goes, and backups."""

from classroom_dice import __version__
from classroom_dice.drawing.area import Area
from classroom_dice.engine.errors import IllegalMove
from classroom_dice.lesson.settings import SCREEN
from classroom_dice.messages import number, tr, tr_as, tr_later
from classroom_dice.ui.screens.keys_page import KeysPage
from classroom_dice.ui.screens.panel.tab import Tab, choice_row
from classroom_dice.ui.screens.teacher.screen import CONTROL, NOTE, card
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.widgets import Button


class SettingsTab(Tab):
    id = "settings"
    title = tr_later("Settings")

    def lay_out(self, page: Page, area: Area) -> None:
        about, area = area.cut_bottom(page.roomy(CONTROL), 1.2)
        look, window = area.columns(2, 2.2)
        backup, window = window.cut_top(page.roomy(CONTROL) + 9.4, 1.6)
        note, look = card(page, look, tr("Look and sound")).cut_bottom(4, 1)
        self.preferences(page, look, "look", SCREEN)
        if self.host.has_no_speaker:
            page.text(note, tr("No speaker was found, so there is no sound."), NOTE, page.theme.accent)
        buttons = [
            Button("back-up", tr("Back up"), self._back_up),
            Button("restore", tr("Restore"), self._restore),
        ]
        widgets.button_row(page, card(page, backup, tr("Classes, games and records")), buttons, on_card=True)
        self._window(page, card(page, window, tr("Window")))
        self._about(page, about)

    def _back_up(self) -> None:
        from classroom_dice.ui.screens import backup  # Late, as it is rare.

        backup.ask_where(self.host)

    def _restore(self) -> None:
        from classroom_dice.ui.screens import backup

        backup.choose_file(self.host)

    def _window(self, page: Page, area: Area) -> None:
        windows, screens = self.host.windows, self.host.windows.count
        sizes = {True: tr("Fullscreen"), False: tr("In a window")}
        area = choice_row(
            page,
            area,
            tr("The class view"),
            "fullscreen",
            sizes,
            windows.fullscreen,
            windows.set_fullscreen,
            gap=1.6,
        )
        if screens > 1:
            label = tr("Which screen the class sees")
            numbers = {index: number(index + 1) for index in range(screens)}
            area = choice_row(
                page, area, label, "display", numbers, windows.class_screen, windows.move_to, gap=1.6
            )
            states, is_open = (
                {True: tr_as("state of a window", "Open"), False: tr_as("state of a window", "Closed")},
                windows.has_presenter,
            )
            area = choice_row(
                page, area, tr("Presenter window"), "presenter", states, is_open, self._presenter, gap=0.6
            )
        row, area = area.cut_top(page.roomy(CONTROL) + 1.2, 0.6)
        Button("swap", tr("Swap screens"), windows.swap).draw(page, row.cut_top(1.2)[1], on_card=True)
        note = tr(
            "With the projector as a second screen, the laptop shows this panel and the hidden answers."
        )
        page.paragraph(area, note, NOTE, page.theme.soft)

    def _about(self, page: Page, area: Area) -> None:
        host = self.host
        row, version = area.cut_start(area.w / 2 - 1.1, 2)
        buttons = [
            Button("keys", tr("List of keys"), lambda: host.open(KeysPage(host))),
            Button("quit", tr("Quit"), host.quit, "ctrl+q"),
        ]
        widgets.button_row(page, row, buttons)
        page.label(version, tr("Classroom Dice {version}", version=__version__), NOTE, page.theme.soft, "end")

    def _presenter(self, wanted: bool) -> None:
        windows = self.host.windows
        self.session.change(presenter=wanted)
        windows.open_presenter() if wanted else windows.close_presenter()
        if wanted and not windows.has_presenter:
            raise IllegalMove(tr("The screens are mirrored. Extend the desktop to keep the answers private."))
