"""Everything else that can be done at this beat, for a finger or a clicker: back moves on, next presses."""

import re
from collections.abc import Sequence
from functools import partial
from math import ceil

from classroom_dice.drawing.area import Area
from classroom_dice.messages import tr
from classroom_dice.ui.screens.common import frame
from classroom_dice.ui.toolkit import keys, widgets
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Host, Screen
from classroom_dice.ui.toolkit.widgets import Button

_ACROSS = 3
_MOST_TILES = 12
_GAP = 1.6
_LOWEST, _TALLEST = 10.4, 27  # of a tile
_ROOM_FOR_A_PICTURE = 14
_USUAL = (3.4, frame.SMALL, 2.8)  # sizes of label
# By the first word of a button's id.
_ICONS = {
    **dict.fromkeys(("next", "turn", "skip", "move", "onward", "none", "no"), "end"),
    **dict.fromkeys(("start", "carry", "simulate"), "play"),
    **dict.fromkeys(("longer", "shorter"), "clock"),
    **dict.fromkeys(("pause", "stop"), "pause"),
    **dict.fromkeys(("tricky", "practise"), "flag"),
    **dict.fromkeys(("how", "hint", "look", "ways"), "bulb"),
    **dict.fromkeys(("dice", "swap", "which", "sides", "faces"), "die"),
    **dict.fromkeys(("rules", "notes", "table"), "page"),
    **dict.fromkeys(("who", "sit", "everyone", "all"), "person"),
    **dict.fromkeys(("hold", "locked"), "lock"),
    "another": "cards",
    "tables": "table",
    **dict.fromkeys(("blank", "cover"), "screen"),
    **dict.fromkeys(("undo", "leave", "back", "done", "afresh"), "start"),
    **dict.fromkeys(("answer", "enter"), "pad"),
    "level": "star",
    **dict.fromkeys(("odds", "scores", "compare", "chart", "our"), "bars"),
    "print": "printer",
    "finish": "cup",
    "keys": "keyboard",
    "teacher": "cog",
    "other": "down",
}


class More(Screen):
    """The next step comes first, so a clicker that opens this by mistake just plays on."""

    holds_words = True

    def __init__(
        self, host: Host, buttons: Sequence[Button], title: str = "", out_of_sight: Sequence[Button] = ()
    ) -> None:
        super().__init__(host)
        self.buttons, self.title = buttons, title or tr("More")
        self._by_key = {each.key: each for each in (*out_of_sight, *buttons) if each.key}
        # A clicker has no key to spare, so the one that opened this marks the sum when it is pressed again.
        self._again = next((each for each in buttons if each.id == "tricky"), None)
        self._highlighted = 0  # one past the last button is Close

    def lay_out(self, page: Page) -> None:
        heading, body, bar = frame.frame(page)
        frame.heading(page, heading, self.title, [tr("With a clicker, back moves on and forward chooses.")])
        cells = self._cells(page, body.inset(0, 1))
        # One size for all looks calm, but a very long label shrinks by itself.
        size = max(_USUAL[-1], min(_fitting(page, self.buttons[at], cell, _USUAL) for at, cell in cells))
        for index, cell in cells:
            button = self.buttons[index]
            key = "f5" if button is self._again else button.key
            if button.label.endswith(f" {key}"):  # "Die 2" names its own key.
                key = ""
            lit = index == self._highlighted
            _tile(
                page, cell, size, button._replace(action=partial(self._choose, button), key=key, primary=lit)
            )
        close = Button("close", tr("Close"), self.close, "escape", self._highlighted == len(self.buttons))
        frame.bar(page, bar, [close], None, [])

    def _cells(self, page: Page, area: Area) -> list[tuple[int, Area]]:
        """Full rows that share out the screen, the widest tiles first. Only a long list scrolls."""
        count = len(self.buttons)
        down = ceil(count / _ACROSS)
        if down * (_LOWEST + _GAP) > area.h + _GAP:
            return widgets.scrolled_grid(page, self, "more", area, count, _ACROSS, _LOWEST, (_GAP, _GAP))
        rows = area.centred(area.w, min(area.h, down * (_TALLEST + _GAP))).rows(down, _GAP)
        cells = (cell for at, row in enumerate(rows) for cell in row.columns((count + at) // down, _GAP))
        return list(enumerate(cells))

    def press(self, key: str) -> None:
        if key in (*keys.NEXT, "enter"):
            self._choose([*self.buttons, None][self._highlighted])
        elif key in keys.BACK:
            self._highlighted = (self._highlighted + 1) % (len(self.buttons) + 1)
            self.scrolls["more"] = self._highlighted // _ACROSS
        elif key == "f5" and self._again:
            self._choose(self._again)
        elif key in ("escape", "f5"):
            self.close()
        elif key in self._by_key:
            self._choose(self._by_key[key])

    def _choose(self, button: Button | None) -> None:
        self.close()
        if button and button.action:
            button.action()


def more_button(host: Host, usual: Sequence[Button], rare: Sequence[Button] = ()) -> Button:
    return Button("more", "…", lambda: host.open(_folded(host, usual, rare)))


def _folded(host: Host, usual: Sequence[Button], rare: Sequence[Button]) -> More:
    """The last tile leads to the rare buttons, and to any others that would crowd the screen."""
    if not rare and len(usual) <= _MOST_TILES:
        return More(host, usual)
    rest = [*usual[_MOST_TILES - 1 :], *rare]
    other = Button("other", tr("Something else…"), lambda: host.open(More(host, rest)))
    return More(host, [*usual[: _MOST_TILES - 1], other], out_of_sight=rest)


def _fitting(page: Page, button: Button, area: Area, sizes: tuple[float, ...]) -> float:
    return page.fitting(button.label, area.w - 3, sizes, bold=True)


def _tile(page: Page, area: Area, size: float, button: Button) -> None:
    """A picture above the words, where it has one and there is room."""
    size = _fitting(page, button, area, (size, 2.5))
    icon = _ICONS.get(re.split("[-=]", button.id)[0])
    if not icon or area.h < _ROOM_FOR_A_PICTURE:
        button.draw(page, area, size, radius=2.4)
        return
    button._replace(label="", key="").draw(page, area, radius=2.4)
    theme, side = page.theme, min(9, area.h * 0.36)
    picture, words = area.centred(area.w - 2, side + 7).cut_top(side, 1.6)
    page.icon(picture, icon, theme.on_button if button.primary else theme.accent)
    ink = theme.on_button if button.primary else theme.ink
    page.text(words, button.label, size, ink, "centre", button.primary)
    if button.key:
        corner = area.inset(2, 1.4).cut_top(3.4)[0]
        page.text(corner, keys.caption(button.key), 2.3, ink if button.primary else theme.soft, "end")
