"""A few sentences, typed as a title is but shown on several lines."""

from collections.abc import Callable

from classroom_dice.drawing.area import Area
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.messages import tr
from classroom_dice.ui.screens.common.entering.text_entry import TextEntry
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Host

_SIZE = 3
_LINES = 4


class NoteEntry(TextEntry):
    punctuation = ",.?"
    field_height = 26

    def __init__(self, host: Host, accept: Callable[[str], object], start: str, longest: int) -> None:
        super().__init__(
            host, tr("A note for whoever teaches it"), lambda words: accept(words.strip()), start
        )
        self.longest = longest
        self._selected = False  # One stray key should not wipe out a paragraph.

    def wants_a_capital(self, before: str) -> bool:
        return not before or before.endswith((". ", "? ", "! "))

    def field(self, page: Page, area: Area) -> None:
        page.box(area, page.theme.card, 2, page.theme.accent)
        inside = area.inset(3, 2)
        words, before = self.on_show
        lines = page.lines(words, _SIZE, inside.w - 3) or [""]
        at, before = _caret_in(lines, before)
        first, rows = max(0, at + 1 - _LINES), inside.rows(_LINES)
        for line, row in zip(lines[first:], rows, strict=False):
            if self._selected:
                page.box(row._replace(w=page.width(line, _SIZE)).inset(-0.8, 0), page.theme.raised, 1)
            page.text(row, own(line), _SIZE, id="field")
        row = rows[at - first]
        x = row.x + page.width(before, _SIZE)
        self.underline(page, row, max(row.x, x - page.width(self.composing, _SIZE)), x)
        page.box(row._replace(x=x, w=0.3), page.theme.accent, 0, id="caret")


def _caret_in(lines: list[str], before: str) -> tuple[int, str]:
    """Its line, and what is before it there. Wrapping has dropped the spaces between lines."""
    for at, line in enumerate(lines):
        before = before.lstrip()
        if len(before) <= len(line) or at == len(lines) - 1:
            break
        before = before[len(line) :]
    return at, before[: len(line) + 1]
