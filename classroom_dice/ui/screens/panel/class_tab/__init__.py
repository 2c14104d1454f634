"""Saved classes, today's absences, and teams."""

from functools import partial

from classroom_dice.drawing.area import Area
from classroom_dice.engine.errors import IllegalMove
from classroom_dice.engine.matches.players import clean_name
from classroom_dice.lesson.pupils.classes import MOST_PUPILS, Class, Pupil
from classroom_dice.messages import tr, tr_count, tr_later
from classroom_dice.ui.screens.class_import import bringing_in
from classroom_dice.ui.screens.common.dialogs import confirm
from classroom_dice.ui.screens.panel.class_tab import playing, pupils
from classroom_dice.ui.screens.panel.class_tab.asking import ask_to_rename
from classroom_dice.ui.screens.panel.tab import ENTRY, Tab, labelled, list_entry
from classroom_dice.ui.screens.teacher.screen import CONTROL, card
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.widgets import SIZE, Button

_WELCOME = tr_later(
    "Bring in a class without typing. Drop a list on this window, paste one, or choose a file: text, CSV "
    "or a spreadsheet from the school's system. Only the names are kept, and they are never sent anywhere."
)


class ClassTab(Tab):
    id = "class"
    title = tr_later("Class")
    has_start = True

    def lay_out(self, page: Page, area: Area) -> None:
        if not self.session.roster.classes:
            self._welcome(page, card(page, area))
            return
        classes, area = area.cut_start(34, 2)
        self._classes(page, classes)
        if group := self.session.roster.current:
            register, side = area.shared([80, 50], 2)
            pupils.lay_out(page, self.panel, register, group)
            side = card(page, side, tr("Teams"))
            playing.lay_out(page, self.host, side, group)
            self._edits(page, side, group)
        else:
            words = tr("Choose a class from the list, or bring in another.")
            page.paragraph(card(page, area, tr("Your class")), words, SIZE)

    def _welcome(self, page: Page, area: Area) -> None:
        picture, area = area.centred(120, 60).cut_top(10, 2)
        for colour, cell in zip(page.theme.teams, picture.centred(56, 10).columns(5), strict=False):
            page.icon(cell, "person", colour)
        title, area = area.cut_top(7, 1)
        page.text(title, tr("Your class"), 4, align="centre", bold=True)
        below = page.paragraph(area, tr(_WELCOME), SIZE, align="centre")
        row = below.cut_top(3)[1].cut_top(9)[0].centred(100, 9)
        for button, cell in zip(self._ways_in(), row.columns(2, 2), strict=True):
            button.draw(page, cell, 2.8, on_card=True)

    def _ways_in(self) -> list[Button]:
        return [
            Button("choose-file", tr("Choose a file"), partial(bringing_in.choose_file, self.host)),
            Button("paste", tr("Paste a list"), partial(bringing_in.paste, self.host)),
        ]

    def _classes(self, page: Page, area: Area) -> None:
        ways_in, area = area.cut_bottom(2 * page.roomy(CONTROL) + 5.2, 1)
        classes = self.session.roster.classes
        for index, row in widgets.scrolled(page, self.panel, "classes", area, [ENTRY] * len(classes)):
            group = classes[index]
            chosen = group.id == self.session.settings.class_id
            choose = partial(self.session.change, class_id="" if chosen else group.id)
            list_entry(
                page,
                row,
                f"class-{group.id}",
                group.title,
                tr_count("{count} pupil", "{count} pupils", len(group.pupils)),
                chosen,
                choose,
            )
        rows = labelled(page, ways_in, tr("Another class")).rows(2, 1)
        for button, row in zip(self._ways_in(), rows, strict=True):
            button.draw(page, row)

    def _edits(self, page: Page, area: Area, group: Class) -> None:
        add = partial(self.ask_for, tr("The pupil's name"), partial(self._add, group.id))
        rename = partial(
            ask_to_rename, self.host, tr("A name for the class"), group.title, partial(self._rename, group.id)
        )
        for button in (
            Button("delete-class", tr("Delete this class"), partial(self._ask_to_delete, group.id)),
            Button("rename-class", tr("Rename the class"), rename),
            Button("add-pupil", tr("Add a pupil"), add if len(group.pupils) < MOST_PUPILS else None),
        ):
            row, area = area.cut_bottom(page.roomy(CONTROL), 1)
            button.draw(page, row, on_card=True)

    def _ask_to_delete(self, class_id: str) -> None:
        detail = tr("Its names also go from saved matches. This can't be undone.")
        delete = partial(self.session.roster.delete, class_id)
        confirm(self.host, tr("Delete this class for good?"), detail, tr("Delete"), delete)

    def _rename(self, class_id: str, title: str) -> None:
        roster = self.session.roster
        if any(each.id != class_id and each.title.casefold() == title.casefold() for each in roster.classes):
            raise IllegalMove(tr("Another class has that name."))
        roster.change(class_id, lambda group: group._replace(title=title))

    def _add(self, class_id: str, name: str) -> None:
        given, _, family = clean_name(name).partition(" ")
        self.session.roster.add_pupils(class_id, [Pupil(given, family)])
