"""What a backup holds and how it compares with this computer, before anything is changed."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from classroom_dice.drawing.area import Area
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import number, tr, tr_later
from classroom_dice.storage.backup.restoring import Comparison, State
from classroom_dice.storage.files import one_line
from classroom_dice.ui.screens.common import dates
from classroom_dice.ui.screens.teacher.screen import CONTROL, TeacherScreen, card
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Host
from classroom_dice.ui.toolkit.widgets import SIZE, Button

_KINDS = {
    "classes": tr_later("Class"),
    "games": tr_later("Game"),
    "lessons": tr_later("Lesson"),
    "matches": tr_later("Matches"),
    "practice": tr_later("Tricky facts"),
    "results": tr_later("Entered results"),
    "languages": tr_later("Language"),
}
_STATES = {
    State.DIFFERENT: tr_later("Different here"),
    State.NEW: tr_later("Will be added"),
    State.HERE: tr_later("Already here"),
}
_ROW = 5.4


class _Row(NamedTuple):
    """One thing by its title, or the number of those that have none."""

    state: State
    kind: str
    what: str | int


class Preview(TeacherScreen):
    """Enter takes the safe way, which changes nothing that is here."""

    def __init__(self, host: Host, comparison: Comparison, restore: Callable[[bool], None]) -> None:
        """`restore` is told whether the backup's is preferred where the two differ."""
        super().__init__(host)
        self._comparison, self._restore = comparison, restore
        self._rows = _rows(comparison)

    def lay_out(self, page: Page) -> None:
        title = tr("Backup of {date}", date=dates.day(self._comparison.made))
        body = self.frame(page, title, own(one_line(self._comparison.path.name)))
        words, buttons = self._choice()
        bar, body = body.cut_bottom(page.roomy(CONTROL + 1.5), 1.4)
        note, body = body.cut_bottom(9, 1.4)
        heights = [_ROW] * len(self._rows)
        for index, row in widgets.scrolled(
            page, self, "backup", card(page, body), heights, 0.7, on_card=True
        ):
            _lay_out_row(page, row, self._rows[index])
        page.label(note, words, SIZE, align="centre")
        cells = bar.centred(min(bar.w, 78 * len(buttons)), bar.h).columns(len(buttons), 2)
        for button, cell in zip(buttons, cells, strict=True):
            button.draw(page, cell, 2.6)
        widgets.scroll_by_keys(page, "backup")

    def _choice(self) -> tuple[str, list[Button]]:
        keep = Button("restore", tr("Restore"), partial(self._go, False), "enter", primary=True)
        if self._comparison.has(State.DIFFERENT):
            words = tr(
                "Some things are different here. Nothing is lost either way: "
                "whatever is replaced is copied to the set-aside folder."
            )
            return words, [
                Button("prefer-backup", tr("Restore, and use the backup's"), partial(self._go, True)),
                keep._replace(label=tr("Restore, but keep this computer's")),
            ]
        if self._comparison.has(State.NEW):
            return tr("Everything on this computer stays as it is."), [keep]
        return tr("There is nothing new in this backup."), [keep._replace(label=tr("OK"), action=self.close)]

    def _go(self, prefer_backup: bool) -> None:
        self.close()
        self._restore(prefer_backup)

    def press(self, key: str) -> None:
        if key == "enter" and (safe := self._choice()[1][-1].action):
            safe()
        else:
            super().press(key)


def _rows(comparison: Comparison) -> list[_Row]:
    untitled = Counter({(state, "matches"): count for state, count in comparison.matches.items()})
    rows = []
    for file, title, amount, state in comparison.items:
        if title:
            rows.append(_Row(state, file.kind.folder, title))
        else:
            untitled[state, file.kind.folder] += amount
    rows += [_Row(*key, count) for key, count in untitled.items()]
    return sorted(rows, key=lambda row: (row.state.value, list(_KINDS).index(row.kind), str(row.what)))


def _lay_out_row(page: Page, area: Area, row: _Row) -> None:
    theme, differs = page.theme, row.state is State.DIFFERENT
    page.box(area, theme.page, 1.5, theme.accent if differs else None, 0.25)
    kind, what, state = area.inset(2, 0).shared([36, 84, 38], 2)
    page.label(kind, tr(_KINDS[row.kind]), SIZE, theme.soft)
    page.text(what, own(row.what) if isinstance(row.what, str) else number(row.what), SIZE, bold=True)
    colour = theme.accent if differs else theme.soft if row.state is State.HERE else theme.ink
    page.label(state, tr(_STATES[row.state]), SIZE, colour, "end", row.state is not State.HERE)
