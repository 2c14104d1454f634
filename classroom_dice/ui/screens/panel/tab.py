"""What the panel's tabs have in common."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from classroom_dice.drawing.area import Area
from classroom_dice.engine.matches.mode import mode_of
from classroom_dice.engine.rules.rules import adjusted
from classroom_dice.lesson.game import Game
from classroom_dice.lesson.pupils.teams import MOST_TEAMS
from classroom_dice.lesson.settings import Preference, Settings
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.messages import number, tr
from classroom_dice.ui.screens.common.entering.text_entry import TextEntry
from classroom_dice.ui.screens.teacher.screen import CONTROL, NOTE, TeacherScreen
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.items import Action
from classroom_dice.ui.toolkit.page import LINE, Page
from classroom_dice.ui.toolkit.screen import Host
from classroom_dice.ui.toolkit.widgets import SIZE

ENTRY = 8.8
LABELLED = CONTROL + 4.2
_LABEL, _LABEL_LINE = 24, 3.3


class TabHolder(TeacherScreen):
    """The panel, as its tabs see it: which one is open, and the game that Start will play."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.together = False  # kept apart from the rules, so that it never stands in the way of a change
        self.draft = self.session.step_game or self.session.my_games.current(
            self.session.settings.game or self.session.game
        )
        self.tab_id, self.part = "game", ""

    @property
    def draft(self) -> Game:
        """As it is played in turn."""
        return self._draft

    @draft.setter
    def draft(self, game: Game) -> None:
        self.together |= game.rules.together
        self._draft = game._replace(rules=adjusted(game.rules, "together", False))

    @property
    def settings(self) -> Settings:
        """Those that the draft will be played with."""
        if (lesson := self.session.lesson) and self.stays_in_the_lesson:
            return self.session.settings._replace(minutes=lesson.minutes_for(self.draft))
        return self.session.settings

    def change(self, key: str, value: object) -> None:
        self.session.change(**{key: value})

    @property
    def offers_together(self) -> bool:
        """Two teams hardly wait for each other, so they are not asked."""
        rules, players = self.draft.rules, len(self.session.settings.players)
        return (players > 2 or self.together) and mode_of(rules).may_play_together(rules, players)

    @property
    def stays_in_the_lesson(self) -> bool:
        """Setting up teams or changing a rule must not cost the lesson. Choosing another game leaves it."""
        game = self.session.step_game
        return game is not None and game.is_same_as(self.draft)

    def game(self, together: bool) -> Game:
        """The draft, all at once if that is wanted and possible."""
        rules = self.draft.rules
        return (
            self.draft._replace(rules=adjusted(rules, "together", True))
            if together and self.offers_together
            else self.draft
        )

    def turn_to(self, place: str) -> None:
        """A tab's id, or a part that is folded away in one, such as "game/rules"."""
        self.tab_id, _, self.part = place.partition("/")

    def catch_up(self) -> None:
        """A saved game may have been changed by hand, or by another running copy."""
        self.draft = self.session.my_games.current(self.draft).reworded()

    def start(self) -> None:
        self.catch_up()
        start = self.session.go_on_with if self.stays_in_the_lesson else self.session.start
        start(self.game(self.together))
        self.host.show_class()


class Tab:
    """One page of the panel."""

    id: str
    title: str  # marked with `tr_later`
    icon = ""  # in place of its title
    has_start = False

    def __init__(self, panel: TabHolder) -> None:
        self.panel = panel
        self.host = panel.host
        self.session = panel.session

    def update(self) -> None:
        """Read what the layout needs from the disk, or catch up with the draft."""

    def lay_out(self, page: Page, area: Area) -> None:
        raise NotImplementedError

    def ask_for(self, title: str, accept: Callable[[str], object], start: str = "") -> None:
        self.host.open(TextEntry(self.host, title, accept, start))

    def preferences(self, page: Page, area: Area, name: str, preferences: Mapping[str, Preference]) -> None:
        """Each has its label at the start of its control, and any note below."""
        entries = list(preferences.items())
        labels = [page.lines(tr(each.label), NOTE, _LABEL) for _, each in entries]
        notes = [len(page.lines(tr(each.about), NOTE, area.w)) if each.about else 0 for _, each in entries]
        tops = [max(page.roomy(CONTROL + 0.6), len(lines) * _LABEL_LINE) for lines in labels]
        heights = [
            top + lines * NOTE * LINE + 0.4 * bool(lines) for top, lines in zip(tops, notes, strict=True)
        ]
        for index, row in widgets.scrolled(
            page, self.panel, name, area, heights, page.roomy(1.8), on_card=True
        ):
            (key, preference), lines = entries[index], labels[index]
            top, note = row.cut_top(tops[index], 0.4)
            label, control = top.cut_start(_LABEL, 1)
            for line, cell in zip(
                lines, label.centred(label.w, len(lines) * _LABEL_LINE).rows(len(lines)), strict=True
            ):
                page.text(cell, line, NOTE)
            chosen = [getattr(self.panel.settings, key)]
            choose = partial(self.panel.change, key)
            widgets.segmented(page, control, key, translated(preference.choices), chosen, choose)
            if preference.about:
                page.paragraph(note, tr(preference.about), NOTE, page.theme.soft)


def team_counts() -> dict[int, str]:
    return {count: number(count) for count in range(2, MOST_TEAMS + 1)}


def translated(labels: Mapping[Any, str]) -> dict[Any, str]:
    """A table of `tr_later` messages, ready to show."""
    return {value: tr(label) for value, label in labels.items()}


def labelled(page: Page, area: Area, label: str) -> Area:
    """Returns the room under the label."""
    caption, control = area.cut_top(4, 0.2)
    page.text(caption, label, SIZE - 0.2, page.theme.soft)
    return control


def beside(page: Page, area: Area, label: str, width: float) -> Area:
    """Returns the room beside the label."""
    control, caption = area.cut_end(width, 1)
    page.label(
        caption._replace(h=min(caption.h, page.roomy(CONTROL + 0.6))), label, SIZE - 0.2, page.theme.soft
    )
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
