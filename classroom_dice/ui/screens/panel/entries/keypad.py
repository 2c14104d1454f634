"""What the formula's screen and the faces' screen have in common."""

from collections.abc import Callable, Sequence
from functools import partial

from classroom_dice.drawing.area import Area
from classroom_dice.drawing.facing import keeps_order
from classroom_dice.engine.errors import RulesError
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.messages import tr
from classroom_dice.ui.screens.common import frame
from classroom_dice.ui.screens.common.entering.text_entry import TextEntry
from classroom_dice.ui.toolkit import keys, widgets
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Host
from classroom_dice.ui.toolkit.widgets import Button

_GAP = 1.2


class KeypadEntry(TextEntry):
    """A line to type or tap together, over a preview of the rules that it would make."""

    least_width = 176
    longest_refusal = 130
    sizes = (6, 5, 4.4, 3.6, 3)
    usual: Sequence[str]  # whole lines that take one tap

    def __init__(
        self, host: Host, title: str, rules: Rules, adopt: Callable[[Rules], object], start: str
    ) -> None:
        super().__init__(host, title, lambda _: adopt(self.read()), self.tidied(start))
        self.rules = rules

    @property
    def from_right(self) -> bool:
        return bool(self.words) and super().from_right

    def read(self) -> Rules:
        """The rules with this line in them. Raises RulesError with the cause and the fix."""
        raise NotImplementedError

    def hint(self) -> str:
        raise NotImplementedError

    def key_rows(self) -> list[list[Button]]:
        """Delete is added to the last."""
        raise NotImplementedError

    def preview(self, page: Page, area: Area) -> None:
        raise NotImplementedError

    def sign_keys(self, signs: str) -> list[Button]:
        return [Button(f"key-{sign}", sign, partial(self.type, sign)) for sign in signs]

    def problem(self) -> str:
        try:
            self.read()
        except RulesError as error:
            return str(error)
        return ""

    def lay_out(self, page: Page) -> None:
        heading, body, bar = frame.frame(page)
        frame.heading(page, heading, self.title, [self.hint()])
        field, body = body.cut_top(page.roomy(12), 0.4)
        self.field(page, field)
        line, body = body.cut_top(page.roomy(5.2), 0.4)
        self._say_what_is_wrong(page, line)
        rows = self.key_rows()
        keypad, body = body.cut_bottom(page.roomy(10.6 * len(rows)), _GAP)
        shortcuts, card = body.cut_bottom(page.roomy(7), 2)
        page.box(card, page.theme.card, 2.4)
        self.preview(page, card.inset(3, 1.6))
        self._shortcuts(page, shortcuts)
        rows[-1].append(Button("delete", keys.caption("delete"), partial(self.press, "backspace")))
        for buttons, row in zip(rows, keypad.rows(len(rows), _GAP), strict=True):
            _key_row(page, row, buttons)
        self.bar(page, bar)

    def _say_what_is_wrong(self, page: Page, area: Area) -> None:
        """Softly while the line is still being written, and in colour once OK has been refused."""
        words = self.refusal or (self.problem() if self.words else "")
        colour = page.theme.accent if self.refusal else page.theme.soft
        area = area.inset(3, 0)
        page.text(area, words, page.fitting(words, area.w, (2.7, 2.4, 2.1, 1.7)), colour, id="prompt")

    def _shortcuts(self, page: Page, area: Area) -> None:
        arrows, area = area.cut_end(18 + _GAP, _GAP)
        back, on = arrows.columns(2, _GAP)
        with page.in_order(arrows):
            widgets.arrow(page, on, "end", partial(self.press, "right"), "caret-end")
            widgets.arrow(page, back, "start", partial(self.press, "left"), "caret-start")
        clear, area = area.cut_end(20, 4)
        Button("clear", tr("Clear"), self._start_from).draw(page, clear, 2.7)
        cells = area.shared([page.width(words, 2.7) + 8 for words in self.usual], _GAP)
        for index, (words, cell) in enumerate(zip(self.usual, cells, strict=True)):
            page.box(cell, None, cell.h / 2, page.theme.accent, 0.25)
            page.text(cell, words, 2.7, page.theme.accent, "centre")
            page.target(cell, partial(self._start_from, words), f"usual-{index}")

    def _start_from(self, words: str = "") -> None:
        self.press("ctrl+a")
        self.type(words)


@keeps_order
def _key_row(page: Page, area: Area, buttons: Sequence[Button]) -> None:
    """A key with a word on it is wider than one with a sign, and its text is smaller."""
    widths = [1 if len(button.label) == 1 else 1.8 for button in buttons]
    for button, cell in zip(buttons, area.shared(widths, _GAP), strict=True):
        size = 4.4 if len(button.label) == 1 else page.fitting(button.label, cell.w - 2, (3, 2.4, 2))
        button.draw(page, cell, size, radius=2)
