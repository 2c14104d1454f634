"""The names that were found, to check before they become a class."""

from collections.abc import Callable
from functools import partial

from classroom_dice.drawing.area import Area
from classroom_dice.drawing.direction import starts_from_right
from classroom_dice.engine.matches.players import clean_name
from classroom_dice.lesson.pupils.classes import MOST_PUPILS, Pupil, screen_names
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.messages import number, tr, tr_count
from classroom_dice.storage.class_lists import Choices, Reading
from classroom_dice.storage.files import StorageError
from classroom_dice.ui.screens.class_import.adjusting import controls
from classroom_dice.ui.screens.class_import.asking import ask, ask_for_name
from classroom_dice.ui.screens.common.entering.text_entry import TextEntry
from classroom_dice.ui.screens.teacher.screen import CONTROL, NOTE, TeacherScreen, card
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.page import LINE, Page
from classroom_dice.ui.toolkit.screen import Host
from classroom_dice.ui.toolkit.widgets import SIZE, Button

Done = Callable[[str, list[Pupil]], object]
_ACROSS = 2


class Preview(TeacherScreen):
    """The names to tick or untick, beside the controls for how the list is read."""

    def __init__(self, host: Host, reading: Reading, done: Done) -> None:
        super().__init__(host)
        self._done, self._title = done, ""
        self._adopt(reading)

    @property
    def title(self) -> str:
        return self._title or self.reading.title

    def lay_out(self, page: Page) -> None:
        body = self.frame(
            page, tr("Check the names"), tr("Only the ticked names are kept, and never sent anywhere.")
        )
        listing, side = body.shared([104, 62], 2.2)
        self._names(page, card(page, listing))
        widgets.scroll_by_keys(page, "names")
        accept, side = side.cut_bottom(8, 1.6)
        self._settings(page, card(page, side))
        Button("accept", tr("Add this class"), self._accept, "enter", primary=True).draw(
            page, accept, SIZE + 0.5, accept.h / 2
        )

    def _names(self, page: Page, area: Area) -> None:
        rows, ticked = self.reading.rows, len(self.reading.pupils)
        top, area = area.cut_top(5.4, 1.4)
        every, top = top.cut_end(22, 2)
        _, top = top.cut_start(
            page.text(top, tr_count("{count} pupil", "{count} pupils", ticked), 2.7, bold=True).w, 3
        )
        if ticked < len(rows):
            page.text(
                top,
                tr_count("{count} left out", "{count} left out", len(rows) - ticked),
                SIZE,
                page.theme.soft,
            )
        label = tr("Untick all") if ticked else tr("Tick all")
        Button("every", label, partial(self._tick_all, not ticked)).draw(page, every, on_card=True)
        if self.reading.question:
            area = ask(page, area, self.host, self.reading.question, self._answer)
        area = self._doubts(page, area)
        for index, cell in widgets.scrolled_grid(
            page, self, "names", area, len(rows), _ACROSS, 5.2, (1, 0.7), on_card=True
        ):
            self._name(page, cell, index)

    def _doubts(self, page: Page, area: Area) -> Area:
        remarks = [doubt.words for doubt in self.reading.doubts if not doubt.question]
        lines = [line for words in remarks[:3] for line in page.lines(words, NOTE, area.w - 4)]
        if not lines:
            return area
        note, area = area.cut_top(len(lines) * NOTE * LINE + 2, 1.4)
        page.box(note, page.theme.page, 1.5, page.theme.accent, 0.25)
        for line, row in zip(lines, note.inset(2, 1).rows(len(lines)), strict=True):
            page.text(row, line, NOTE, id="doubt")
        return area

    def _name(self, page: Page, area: Area, index: int) -> None:
        """What the class will see is bold, so that names the wrong way round stand out."""
        row, theme = self.reading.rows[index], page.theme
        page.box(area, theme.page if row.ticked else None, 1.2, None if row.ticked else theme.raised, 0.2)
        edit, rest = area.cut_end(page.width(tr("Edit"), NOTE - 0.2) + 3)
        area = rest if row.ticked else area
        if row.pupil.full:
            page.target(area, partial(self._tick, index, not row.ticked), f"row-{index}")
        mark, area = area.inset(1.2, 0).cut_start(3, 1.4)
        _tick_box(page, mark.centred(3, 3), row.ticked)
        if not row.ticked:
            _, area = area.cut_end(page.text(area, row.why, NOTE - 0.2, theme.soft, "end").w, 1.5)
            name = own(row.pupil.full) if row.pupil.full else tr("Row {number}", number=number(row.number))
            page.text(area, name, SIZE - 0.1, theme.soft)
            return
        page.target(
            edit, partial(ask_for_name, self.host, row.pupil, partial(self._rename, index)), f"edit-{index}"
        )
        page.text(edit, tr("Edit"), NOTE - 0.2, theme.soft, "centre")
        shown = self._shown.get(index, row.pupil.given or row.pupil.family)
        family = row.pupil.family if row.pupil.given and not shown.endswith(row.pupil.family) else ""
        wide = page.width(shown, SIZE - 0.1, True) + (max(5, page.width(family, NOTE)) + 1.3) * bool(family)
        area = area._replace(w=min(area.w, wide))
        with page.facing(area, bool(starts_from_right(shown))):
            _, area = area.cut_start(page.text(area, own(shown), SIZE - 0.1, bold=True).w, 1.2)
            if family and area.w > 5:
                page.text(area, own(family), NOTE, theme.soft)

    def _settings(self, page: Page, area: Area) -> None:
        caption, area = area.cut_top(4, 0.2)
        page.text(caption, tr("Name of the class"), SIZE - 0.2, page.theme.soft)
        field, area = area.cut_top(CONTROL, 2)
        page.box(field, page.theme.page, 1.5)
        page.target(field, self._ask_for_title, "title")
        change = page.text(field.inset(2, 0), tr("Change"), NOTE, page.theme.soft, "end")
        page.text(field.inset(2, 0).cut_end(change.w, 2)[1], own(self.title), SIZE + 0.2, bold=True)
        shown = controls(self.host, self.reading, self._adopt)
        heights = [CONTROL + 3.6] * len(shown)
        for index, row in widgets.scrolled(page, self, "settings", area, heights, 1.4, on_card=True):
            caption, control = row.cut_top(4, 0.2)
            page.text(caption, shown[index].label, SIZE - 0.2, page.theme.soft)
            shown[index].draw(page, control)

    def _adopt(self, reading: Reading) -> None:
        self.reading = reading
        ticked = [index for index, row in enumerate(reading.rows) if row.ticked]
        self._shown = dict(zip(ticked, screen_names(reading.pupils[:MOST_PUPILS]), strict=False))

    def _answer(self, choices: Choices) -> None:
        self._adopt(self.reading.with_choices(choices))
        self.scrolls.pop("names", None)

    def _rename(self, index: int, pupil: Pupil) -> None:
        self._adopt(self.reading.with_name(index, pupil))

    def _tick(self, index: int, ticked: bool) -> None:
        self._adopt(self.reading.with_tick(index, ticked))

    def _tick_all(self, ticked: bool) -> None:
        """Rows that were left out for a reason come back only one by one."""
        rows = tuple(row._replace(ticked=ticked and not row.why) for row in self.reading.rows)
        self._adopt(self.reading._replace(rows=rows))

    def _ask_for_title(self) -> None:
        self.host.open(TextEntry(self.host, tr("A name for the class"), self._set_title, self.title))

    def _set_title(self, title: str) -> None:
        self._title = clean_name(title)

    def _accept(self) -> None:
        pupils = self.reading.pupils
        if not pupils:
            raise StorageError(tr("No names are ticked. Tick at least one."))
        if (extra := len(pupils) - MOST_PUPILS) > 0:
            raise StorageError(
                tr_count(
                    "A class has {count} pupil at most. Untick {extra}, or use a shorter list.",
                    "A class has {count} pupils at most. Untick {extra}, or use a shorter list.",
                    MOST_PUPILS,
                    extra=number(extra),
                )
            )
        self.close()
        self._done(self.title, pupils)

    def press(self, key: str) -> None:
        if key == "enter":
            self._accept()
        else:
            super().press(key)


def _tick_box(page: Page, area: Area, ticked: bool) -> None:
    if ticked:
        page.box(area, page.theme.button, 0.7)
        page.text(area, "✓", 1.8, page.theme.on_button, "centre", bold=True)
    else:
        page.box(area, None, 0.7, page.theme.soft, 0.25)
