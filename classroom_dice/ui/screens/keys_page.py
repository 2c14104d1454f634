"""The list of keys."""

from classroom_dice.app.platform import has_command_key
from classroom_dice.messages import tr
from classroom_dice.ui.screens.common import frame
from classroom_dice.ui.toolkit import keys, widgets
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Screen
from classroom_dice.ui.toolkit.widgets import Button


def _keys() -> list[tuple[str, str]]:
    """The keys as they are written, and what they do."""
    fullscreen = "ctrl+f" if has_command_key() else "f11"
    return [
        (_written(*keys.NEXT), tr("The next step")),
        (_written(*keys.BACK), tr("Back one step")),
        (_written("ctrl+y"), tr("Redo")),
        (tr("0 to 9"), tr("Pick dice, type an answer, enter real dice")),
        (_written("m"), tr("Show how, then another way")),
        (_written("k"), tr("Mark the sum as tricky, or clear the mark")),
        (_written("w"), tr("Who answers?")),
        (_written("n", "d"), tr("Number pad, real dice")),
        (_written("tab", "shift+tab", "enter"), tr("Move the focus, and press what has it")),
        (_written("t", "r", "o", "h", "?"), tr("Teacher panel, rules, odds, hint, this list")),
        (_written("p"), tr("Play at your tables")),
        (_written("+", "-"), tr("More or fewer dice, in the roller and Just dice")),
        (_written("c", "v", "h"), tr("In Just dice: cover all, cover one, hold one")),
        ("+ − × / ( )", tr("In Hit the target: write an answer")),
        (_written("b", "."), tr("Blank the screen")),
        (_written("f5"), tr("More, for a clicker. Twice marks the sum as tricky")),
        (_written("escape"), tr("Close what is on top")),
        (_written(fullscreen, "ctrl+q"), tr("Fullscreen, quit")),
    ]


def _written(*names: str) -> str:
    return ", ".join(map(keys.caption, names))


class KeysPage(Screen):
    least_width = 176

    def lay_out(self, page: Page) -> None:
        heading, body, bar = frame.frame(page)
        frame.heading(page, heading, tr("Keys"), [tr("A clicker sends Page Down and Page Up.")])
        page.box(body, page.theme.card, 3)
        entries = _keys()
        for index, row in widgets.scrolled(
            page, self, "keys", body.inset(4, 2), [page.roomy(4.5)] * len(entries), 0, True
        ):
            names, does = entries[index]
            start, end = row.shared([2, 3])
            page.text(start, names, widgets.SIZE, page.theme.accent, bold=True)
            page.text(end, does, widgets.SIZE)
        frame.bar(page, bar, [], Button("next", tr("Close"), self.close, "escape"), [])

    def press(self, key: str) -> None:
        if key in (*keys.NEXT, *keys.BACK, "enter", "escape", "?", "/"):
            self.close()
