"""The week at a glance: what was played, and what the class knows."""

from datetime import date
from functools import partial

from classroom_dice.app.session.roster import today
from classroom_dice.drawing.area import Area
from classroom_dice.lesson.practice.todays import States
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.messages import tr, tr_later
from classroom_dice.ui.screens.common.menu import Menu
from classroom_dice.ui.screens.common.printing import print_tricky_facts
from classroom_dice.ui.screens.panel.results_tab import grids, tricky_facts
from classroom_dice.ui.screens.panel.results_tab.week import Week
from classroom_dice.ui.screens.panel.tab import Tab, TabHolder
from classroom_dice.ui.screens.teacher.screen import CONTROL, NOTE
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.widgets import SIZE, Button

_FACTS_WIDTH = 86


class ResultsTab(Tab):
    """It shows the class in the room. Looking at another changes nothing until its practice is started."""

    id = "results"
    title = tr_later("Results")

    def __init__(self, panel: TabHolder) -> None:
        super().__init__(panel)
        self._week = Week(panel)
        self._titles: dict[str, str] = {}
        self._in_the_room = self._class_id = ""
        self._states: States = {}
        self._today = 0

    def update(self) -> None:
        roster = self.session.roster
        self._titles = {group.id: group.title for group in roster.classes} | {"": tr("No class list")}
        in_the_room = roster.current.id if roster.current else ""
        if in_the_room != self._in_the_room or self._class_id not in self._titles:
            self._in_the_room = self._class_id = in_the_room
        self._states, self._today = (
            self.session.practice.states(self._class_id),
            date.fromisoformat(today()).toordinal(),
        )
        self._week.update(self._class_id)

    def lay_out(self, page: Page, area: Area) -> None:
        facts, played = area.cut_end(_FACTS_WIDTH, 2)
        self._week.lay_out(page, played)
        page.box(facts, page.theme.card, 2.4)
        heading, rest = facts.inset(2, 1.2).cut_top(CONTROL, 0.2)
        buttons, rest = rest.cut_bottom(page.roomy(CONTROL), 1)
        self._heading(page, heading)
        tricky_facts.lay_out(
            page, grids.lay_out(page, rest, self._states), self.host, self._states, self._today
        )
        widgets.button_row(page, buttons, self._buttons(), on_card=True)

    def _heading(self, page: Page, area: Area) -> None:
        if len(self._titles) > 1:
            button = Button("results-class", tr("Another class"), self._choose_class)
            cell, area = area.cut_end(button.width(page, NOTE), 2)
            button.draw(page, cell, NOTE, on_card=True)
        words = (
            tr("What {group} knows", group=own(self._titles[self._class_id]))
            if self._class_id
            else tr("With no class list")
            if len(self._titles) > 1
            else tr("What the class knows")
        )
        page.text(area, words, SIZE, bold=True)

    def _buttons(self) -> list[Button]:
        practise = self._practise if self._states else None
        any_tricky = any(state.tricky for state in self._states.values())
        return [
            Button("todays-practice", tr("Today's practice"), practise, primary=True),
            Button("print-practice", tr("Print a sheet"), self._print if any_tricky else None),
        ]

    def _choose_class(self) -> None:
        entries = [(title, partial(self._show_class, id)) for id, title in self._titles.items()]
        self.host.open(Menu(self.host, tr("Which class?"), entries))

    def _show_class(self, class_id: str) -> None:
        self._class_id = class_id

    def _practise(self) -> None:
        """The class changes last, or the match that is being left could be taken for theirs."""
        self.session.start(self.session.practice.game(self._class_id))
        self.session.change(class_id=self._class_id)
        self.host.show_class()

    def _print(self) -> None:
        """Those that are due come first, in case there are more than a sheet holds."""
        facts = tricky_facts.in_order(self._states, self._today)
        title = self._titles[self._class_id] if self._class_id else ""
        print_tricky_facts(self.host, facts, title)
