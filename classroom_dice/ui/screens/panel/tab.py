"""What the panel's tabs have in common."""

from collections.abc import Callable, Mapping
from typing import Any

from classroom_dice.lesson.settings import Preference
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.messages import tr
from classroom_dice.ui.screens.common.text_entry import TextEntry
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.area import Area
from classroom_dice.ui.toolkit.items import Action
from classroom_dice.ui.toolkit.page import LINE, Page
from classroom_dice.ui.toolkit.screen import Host, Screen
from classroom_dice.ui.toolkit.widgets import SIZE, Button

NOTE = 2.1
CONTROL = 6
ENTRY = 8.8
LABELLED = CONTROL + 4.2


class TabHolder(Screen):
    """The panel, as its tabs see it: which one is open, and the game that Start will play."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.draft = self.session.settings.game or self.session.game
        self.tab_id = "game"

    def turn_to(self, tab_id: str) -> None:
        self.tab_id = tab_id

    def start(self) -> None:
        self.session.start(self.draft)
        self.host.show_class()

    def start_button(self, page: Page, area: Area) -> None:
        label = tr("Start") if self.tab_id == "game" else tr("Start {game}", game=own(self.draft.title))
        Button("start", label, self.start, "enter", primary=True).draw(
            page, area, widgets.SIZE + 0.5, area.h / 2
        )


class Tab:
    """One page of the panel."""

    id: str
    title: str  # marked with `tr_later`

    def __init__(self, panel: TabHolder) -> None:
        self.panel = panel
        self.host = panel.host
        self.session = panel.session

    def update(self) -> None:
        """Read what the layout needs from the disk, or catch up with the draft."""

    def lay_out(self, page: Page, area: Area) -> None:
        raise NotImplementedError

    def enter(self) -> None:
        """Enter was pressed with nothing in focus."""

    def ask_for(self, title: str, accept: Callable[[str], object], start: str = "") -> None:
        self.host.open(TextEntry(self.host, title, accept, start))

    def preferences(self, page: Page, area: Area, name: str, preferences: Mapping[str, Preference]) -> None:
        entries = list(preferences.items())
        notes = [len(page.lines(tr(each.about), NOTE, area.w)) if each.about else 0 for _, each in entries]
        heights = [page.roomy(LABELLED) + lines * NOTE * LINE + 0.6 * bool(lines) for lines in notes]
        for index, row in widgets.scrolled(page, self.panel, name, area, heights, 1.6, on_card=True):
            key, preference = entries[index]
            control, rest = labelled(page, row, tr(preference.label)).cut_top(
                CONTROL + page.roomy(LABELLED) - LABELLED, 0.6
            )
            chosen = [getattr(self.session.settings, key)]
            widgets.segmented(page, control, key, translated(preference.choices), chosen, self._setter(key))
            if preference.about:
                page.paragraph(rest, tr(preference.about), NOTE, page.theme.soft)

    def _setter(self, key: str) -> Callable[[object], None]:
        return lambda value: self.session.change(**{key: value})


def card(page: Page, area: Area, title: str = "") -> Area:
    """Returns the room inside it."""
    page.box(area, page.theme.card, 2.4)
    inside = area.inset(2.6, 1.8)
    if not title:
        return inside
    heading, inside = inside.cut_top(4.6, 1)
    page.text(heading, title, 2.7, bold=True)
    return inside


def translated(labels: Mapping[Any, str]) -> dict[Any, str]:
    """A table of `tr_later` messages, ready to show."""
    return {value: tr(label) for value, label in labels.items()}


def labelled(page: Page, area: Area, label: str, value: str = "", id: str = "") -> Area:
    """Returns the room under the label. The value, beside it, is one that the control can't show."""
    caption, control = area.cut_top(4, 0.2)
    _, rest = caption.cut_start(page.text(caption, label, SIZE - 0.2, page.theme.soft).w, 2)
    if value:
        page.text(rest, own(value), SIZE - 0.2, page.theme.accent, "end", bold=True, id=id)
    return control


def choice_row(
    page: Page,
    area: Area,
    label: str,
    id: str,
    labels: Mapping[Any, str],
    chosen: object,
    choose: Callable[[Any], object],
    gap: float,
) -> Area:
    """A labelled choice at the top of the area. Returns the room below it."""
    row, rest = area.cut_top(page.roomy(LABELLED), gap)
    widgets.segmented(page, labelled(page, row, label), id, labels, [chosen], choose)
    return rest


def list_entry(page: Page, area: Area, id: str, title: str, about: str, chosen: bool, choose: Action) -> None:
    theme = page.theme
    page.box(area, theme.raised if chosen else theme.card, 1.8, theme.accent if chosen else None)
    page.target(area, choose, id)
    top, bottom = area.inset(2, 0.7).rows(2)
    page.text(top, own(title), 2.3, bold=True)
    page.text(bottom, about, 1.9, theme.soft)
