"""The list of keys."""

from classroom_dice.app.platform import has_command_key
from classroom_dice.ui.screens.common import frame
from classroom_dice.ui.toolkit import keys, widgets
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Screen
from classroom_dice.ui.toolkit.widgets import Button

KEYS = {
    "Space, Page Down, →": "The next step",
    "Page Up, ←, Ctrl+Z": "Back one step",
    "Ctrl+Y": "Redo",
    "0 to 9": "Pick dice, type an answer, enter real dice",
    "M": "Show how, then another way",
    "W": "Who answers?",
    "N, D": "Number pad, real dice",
    "Tab, Shift+Tab, Enter": "Move the focus, and press what has it",
    "T, R, O, H, ?": "Teacher panel, rules, odds, hint, this list",
    "+, −": "More or fewer dice in the roller",
    "B, full stop": "Blank the screen",
    "F5": "More, for a clicker",
    "Esc": "Close what is on top",
    "F11, Ctrl+Q": "Fullscreen, quit",
}


class KeysPage(Screen):
    least_width = 176

    def lay_out(self, page: Page) -> None:
        heading, body, bar = frame.frame(page)
        frame.heading(page, heading, "Keys", ["A clicker sends Page Down and Page Up."])
        page.box(body, page.theme.card, 3)
        entries = list(KEYS.items())
        for index, row in widgets.scrolled(
            page, self, "keys", body.inset(4, 2), [page.roomy(4.7)] * len(KEYS), 0, True
        ):
            names, does = entries[index]
            start, end = row.shared([2, 3])
            names = names.replace("Ctrl", "Cmd").replace("F11", "Cmd+F") if has_command_key() else names
            page.text(start, names, widgets.SIZE, page.theme.accent, bold=True)
            page.text(end, does, widgets.SIZE)
        frame.bar(page, bar, [], Button("next", "Close", self.close, "escape"), [])

    def press(self, key: str) -> None:
        if key in (*keys.NEXT, *keys.BACK, "enter", "escape", "?"):
            self.close()
