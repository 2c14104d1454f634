"""One line of text, from a keyboard, the clipboard or keys on the screen."""

import contextlib
import unicodedata
from collections.abc import Callable
from functools import partial

import pygame

from classroom_dice.drawing import direction
from classroom_dice.drawing.area import Area
from classroom_dice.engine.errors import RulesError
from classroom_dice.engine.matches.players import LONGEST_NAME
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.messages import language, tr, tr_count
from classroom_dice.ui.screens.common import frame
from classroom_dice.ui.screens.common.entering import keyboards
from classroom_dice.ui.toolkit import keys, text
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Host, Screen
from classroom_dice.ui.toolkit.widgets import Button


def clipboard() -> str:
    with contextlib.suppress(pygame.error, UnicodeError):
        return pygame.scrap.get_text()
    return ""


class TextEntry(Screen):
    """`accept` may raise an error that is fit to show; the text then stays to be mended."""

    typing = True
    clicker_moves_focus = True
    longest_refusal = 50
    longest = LONGEST_NAME
    punctuation = "-."
    field_height = 12
    sizes: tuple[float, ...] = (4.4,)  # the line takes the first that it fits at, and then scrolls

    def __init__(self, host: Host, title: str, accept: Callable[[str], object], start: str = "") -> None:
        super().__init__(host)
        self.title, self._accept = title, accept
        self.words, self._caret = start, len(start)
        self._selected = bool(start)
        self._shift = False

    def tidied(self, words: str) -> str:
        """What is kept of the words as they were typed."""
        return unicodedata.normalize("NFC", words)

    def spaced(self, words: str) -> str:
        """The words as they are shown."""
        return words

    def wants_a_capital(self, before: str) -> bool:
        return before[-1:] in ("", " ", "-")

    def lay_out(self, page: Page) -> None:
        _, body, bar = frame.frame(page)
        title, body = body._replace(y=body.y - 7, h=body.h + 7).centred(140, 86)._replace(y=2).cut_top(11)
        frame.prompt(page, title, self.title, self.refusal)
        field, body = body.cut_top(self.field_height, 4)
        self.field(page, field)
        self._keyboard(page, body.centred(body.w, min(54, body.h)))
        self.bar(page, bar)

    def bar(self, page: Page, area: Area) -> None:
        cancel = Button("cancel", tr("Cancel"), self.close, "escape")
        frame.bar(page, area, [cancel], Button("next", tr("OK"), self._done, "enter"), [])

    @property
    def from_right(self) -> bool:
        """The line goes the way of its first letter. An empty one waits where the language starts."""
        return bool(direction.starts_from_right(self.words)) if self.words else language().right_to_left

    @property
    def on_show(self) -> tuple[str, str]:
        """The words with an input method's unfinished part, and as much of them as is before the caret."""
        if self._selected and self.composing:
            return self.composing, self.composing
        before = self.words[: self._caret] + self.composing
        return before + self.words[self._caret :], before

    def underline(self, page: Page, row: Area, start: float, end: float) -> None:
        """Marks what is not typed yet."""
        if self.composing:
            line = Area(min(start, end), row.y + row.h - 0.4, abs(end - start), 0.4)
            page.box(line, page.theme.accent, 0, id="composing")

    def field(self, page: Page, area: Area) -> None:
        with page.facing(area, self.from_right):
            self._line(page, area)

    def _line(self, page: Page, area: Area) -> None:
        theme = page.theme
        page.box(area, theme.card, 2, theme.accent)
        inside = area.inset(3, 2)
        line, before = map(self.spaced, self.on_show)
        size = page.fitting(own(line), inside.w - 6, self.sizes)
        first = next(at for at in range(len(before) + 1) if page.width(before[at:], size) < inside.w - 6)
        shown = own(line[first:])
        if self._selected and not self.composing:
            wide = min(inside.w, page.width(shown, size))
            page.box(inside._replace(w=wide).inset(-0.8, 0), theme.raised, 1)
        taken = page.text(inside, shown, size, id="field")

        def x_after(letters: int) -> float:
            along = text.caret(page.shortened(shown, size, inside.w), letters, page.pixels(size))
            return taken.end - along / page.unit if page.mirrored else taken.x + along / page.unit

        x = x_after(caret := len(before) - first)
        self.underline(page, inside, x_after(max(0, caret - len(self.composing))), x)
        page.box(inside._replace(x=x, w=0.4), theme.accent, 0, id="caret")

    def _keyboard(self, page: Page, area: Area) -> None:
        capitals = self._shift != (self._selected or self.wants_a_capital(self.words[: self._caret]))
        *rows, last = area.rows(5, 1.2)
        letters = keyboards.rows(self.punctuation)
        most = max(map(len, letters))
        with page.in_order(area):
            for signs, row in zip(letters, rows, strict=True):
                for sign, cell in zip(
                    signs, row.centred(row.w * len(signs) / most, row.h).columns(len(signs), 1.2), strict=True
                ):
                    shown = sign.upper() if capitals and sign != "ß" else sign
                    Button(f"key-{sign}", shown, partial(self.type, shown)).draw(page, cell, 3.4)
        buttons = [
            Button("shift", keys.caption("shift"), self._toggle_shift),
            Button("space", keys.caption("space"), partial(self.type, " ")),
            Button("paste", tr("Paste"), partial(self.press, "ctrl+v")),
            Button("delete", keys.caption("delete"), partial(self.press, "backspace")),
        ]
        for button, cell in zip(buttons, last.shared([1, 2.5, 1, 1], 1.2), strict=True):
            button.draw(page, cell, 3)

    def _toggle_shift(self) -> None:
        self._shift = not self._shift

    def compose(self, text: str) -> None:
        self.composing = self._on_one_line(text)

    def type(self, typed: str) -> None:
        self.composing = ""
        start, end = (0, len(self.words)) if self._selected else (self._caret, self._caret)
        self._replace(start, end, self._on_one_line(typed))

    def _on_one_line(self, typed: str) -> str:
        return text.drawable("".join(" " if c.isspace() else c for c in typed[: 4 * self.longest]))

    def _replace(self, start: int, end: int, typed: str = "") -> None:
        before = self.tidied(self.words[:start] + typed)
        if len(before + self.words[end:]) > self.longest:
            raise RulesError(
                tr_count("Use {count} character at most.", "Use {count} characters at most.", self.longest)
            )
        self.words, self._caret = before + self.words[end:], len(before)
        self._selected = self._shift = False

    def press(self, key: str) -> None:
        caret, end = self._caret, len(self.words)
        back, on = ("right", "left") if self.from_right else ("left", "right")
        moves = {back: max(0, caret - 1), on: min(end, caret + 1), "home": 0, "end": end}
        cuts = {"backspace": (moves[back], caret), "delete": (caret, moves[on])}
        if key in moves:
            self._caret, self._selected = moves[key], False
        elif key in cuts:
            self._replace(*((0, end) if self._selected else cuts[key]))
        elif key == "ctrl+a":
            self._selected = True
        elif key == "ctrl+v":
            self.type(clipboard().strip())
        elif key == "enter":
            self._done()
        elif key == "escape":
            self.close()

    def _done(self) -> None:
        if self.composing:  # A Korean name's last syllable is still open when OK is tapped.
            self.type(self.composing)
        self._accept(self.words)
        self.close()
