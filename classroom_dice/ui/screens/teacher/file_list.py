"""A simple list of files, since pygame has no file dialog."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from classroom_dice.app.platform.places import Entry, entries_in, places
from classroom_dice.drawing.area import Area
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.light_tuples import NamedTuple
from classroom_dice.messages import tr
from classroom_dice.storage.files import one_line
from classroom_dice.ui.screens.common import dates
from classroom_dice.ui.screens.teacher.screen import CONTROL, NOTE, TeacherScreen, card
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.items import Action
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Host
from classroom_dice.ui.toolkit.widgets import SIZE, Button


class Wanted(NamedTuple):
    """The kind of file to choose."""

    title: str
    endings: tuple[str, ...]
    if_none: str


class FileList(TeacherScreen):
    """The usual places, and beside them the files and folders in one."""

    def __init__(self, host: Host, wanted: Wanted, take: Callable[[Path, Action], None]) -> None:
        """`take` gets the file and a way to close the list, which stays in case it was the wrong one."""
        super().__init__(host)
        self._wanted, self._take = wanted, take
        self._go(next(iter(places()), Path.home()))

    def _go(self, folder: Path) -> None:
        self.folder, self.scrolls["files"] = folder, 0
        self._places = places()  # A memory stick may have been plugged in since.
        self._entries: list[Entry] = []
        self._if_empty = self._wanted.if_none
        try:
            self._entries = entries_in(folder, self._wanted.endings)
        except OSError:
            self._if_empty = tr(
                "This folder can't be opened. Choose another, or drop the file on this window."
            )
        if self.focus.startswith("file-"):
            self.focus = "file-0" if self._entries else "up"

    def lay_out(self, page: Page) -> None:
        body = self.frame(page, self._wanted.title, tr("Or drop the file on this window."))
        side, listing = body.shared([38, 128], 2.2)
        self._files(page, card(page, listing))
        self._shortcuts(page, card(page, side))
        widgets.scroll_by_keys(page, "files")

    def _shortcuts(self, page: Page, area: Area) -> None:
        folders = list(self._places)
        heights = [page.roomy(CONTROL + 1)] * len(folders)
        for index, row in widgets.scrolled(page, self, "places", area, heights, on_card=True):
            here = folders[index] == self.folder
            page.box(row, page.theme.ink if here else page.theme.page, 1.5)
            name = own(one_line(self._places[folders[index]]))
            page.text(row.inset(2, 0), name, SIZE, page.theme.page if here else None, bold=here)
            page.target(row, partial(self._go, folders[index]), f"place-{index}")

    def _files(self, page: Page, area: Area) -> None:
        top, area = area.cut_top(CONTROL, 1.6)
        up, top = top.cut_end(26, 2)
        page.text(top, own(one_line(self._where())), 2.7, bold=True)
        going_up = partial(self._go, self.folder.parent) if self.folder.parent != self.folder else None
        Button("up", tr("Up a folder"), going_up).draw(page, up, on_card=True)
        if not self._entries:
            page.paragraph(area.centred(area.w, 16), self._if_empty, SIZE, page.theme.soft, "centre")
        heights = [page.roomy(CONTROL)] * len(self._entries)
        for index, row in widgets.scrolled(page, self, "files", area, heights, 0.8, on_card=True):
            self._entry(page, row, index)

    def _where(self) -> str:
        trail = [self.folder, *self.folder.parents]
        known = next((at for at, folder in enumerate(trail) if folder in self._places), len(trail) - 1)
        steps = [self._places.get(folder) or folder.name or str(folder) for folder in trail[: known + 1]]
        return " › ".join(reversed(steps[:3]))

    def _entry(self, page: Page, area: Area, index: int) -> None:
        entry, theme = self._entries[index], page.theme
        page.box(area, theme.page, 1.5)
        page.target(area, partial(self._go if entry.is_folder else self._open, entry.path), f"file-{index}")
        end, area = area.inset(2, 0).cut_end(24, 2)
        page.text(area, own(one_line(entry.path.name)), SIZE, bold=not entry.is_folder)
        if entry.is_folder:
            arrow, end = end.cut_end(2.4, 1.2)
            page.icon(arrow, "end", theme.soft)
        page.text(end, tr("Folder") if entry.is_folder else _day(entry.changed), NOTE, theme.soft, "end")

    def _open(self, path: Path) -> None:
        self._take(path, self.close)

    def press(self, key: str) -> None:
        if key == "backspace":
            self._go(self.folder.parent)
        else:
            super().press(key)


def _day(timestamp: float) -> str:
    try:
        day = date.fromtimestamp(timestamp)
    except (OverflowError, OSError, ValueError):
        return ""
    return {0: tr("Today"), 1: tr("Yesterday")}.get((date.today() - day).days, dates.day(day))
