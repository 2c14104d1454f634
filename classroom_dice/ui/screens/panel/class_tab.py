"""Saved classes, today's absences, and teams."""

from functools import partial

from classroom_dice.app.roster import today
from classroom_dice.engine.errors import IllegalMove
from classroom_dice.engine.matches.players import MOST_PLAYERS, clean_name
from classroom_dice.lesson import teams
from classroom_dice.lesson.classes import MOST_PUPILS, Class, Pupil, screen_names
from classroom_dice.lesson.seats import Seat, place_of
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.messages import number, tr, tr_count, tr_later
from classroom_dice.ui.screens.class_import import bringing_in
from classroom_dice.ui.screens.common.dialogs import confirm
from classroom_dice.ui.screens.common.menu import Menu
from classroom_dice.ui.screens.panel.tab import (
    CONTROL,
    ENTRY,
    NOTE,
    Tab,
    card,
    choice_row,
    list_entry,
)
from classroom_dice.ui.screens.teams_page import TeamsPage
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.area import Area
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.widgets import SIZE, Button

_ACROSS = 3
_WELCOME = tr_later(
    "Bring in a class without typing. Drop a list on this window, paste one, or choose a file: text, CSV "
    "or a spreadsheet from the school's system. Only the names are kept, and they are never sent anywhere."
)


class ClassTab(Tab):
    id = "class"
    title = tr_later("Class")
    has_start = True
    _group: Class | None = None

    def update(self) -> None:
        self._group = self.session.roster.current

    def lay_out(self, page: Page, area: Area) -> None:
        classes, area = area.cut_start(34, 2)
        self._classes(page, classes)
        if group := self._group:
            pupils, side = area.shared([84, 46], 2)
            here = tr_count(
                "{count} of {pupils} here today",
                "{count} of {pupils} here today",
                len(group.present(today())),
                pupils=len(group.pupils),
            )
            self._pupils(page, card(page, pupils, here), group)
            self._teams(page, card(page, side, tr("Teams")), group)
        else:
            words = (
                tr("Choose a class from the list, or bring in another.")
                if self.session.roster.classes
                else tr(_WELCOME)
            )
            page.paragraph(card(page, area, tr("Your class")), words, SIZE)

    def _classes(self, page: Page, area: Area) -> None:
        for button in (
            Button("paste", tr("Paste a list"), partial(bringing_in.paste, self.host)),
            Button("choose-file", tr("Choose a file"), partial(bringing_in.choose_file, self.host)),
        ):
            row, area = area.cut_bottom(page.roomy(CONTROL), 1)
            button.draw(page, row)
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

    def _pupils(self, page: Page, area: Area, group: Class) -> None:
        note, area = area.cut_bottom(4, 0.4)
        page.text(note, tr("Tap a name to mark away, or the sign by it for more."), NOTE, page.theme.soft)
        names = screen_names(group.pupils)
        cells = widgets.scrolled_grid(
            page, self.panel, "pupils", area, len(names), _ACROSS, page.roomy(5.6), (1, 0.7), on_card=True
        )
        for index, cell in cells:
            self._pupil(page, cell, group, index, names[index])

    def _pupil(self, page: Page, area: Area, group: Class, index: int, name: str) -> None:
        pupil, theme = group.pupils[index], page.theme
        away = pupil.away_on == today()
        page.box(area, None if away else theme.page, 1.4, theme.greyed if away else None, 0.2)
        badge, words = area.cut_start(5.4)
        page.target(badge, partial(self._pupil_menu, group, pupil, name), f"pupil-{index}")
        team = next((team for team in group.teams if team.id == pupil.team), None)
        if team and not away:
            page.badge(badge.centred(3.2, 3.2), place_of(team, group, self.session.settings.seats), team.name)
        else:
            page.icon(badge.centred(3.2, 3.2), "down", theme.soft)
        page.target(
            words,
            partial(self.session.roster.change_pupil, group.id, pupil.id, away_on="" if away else today()),
            f"away-{index}",
        )
        page.text(
            words.cut_end(0.6)[1],
            tr("{name} (away)", name=own(name)) if away else own(name),
            1.9 if away else 2.2,
            theme.soft if away else None,
        )

    def _pupil_menu(self, group: Class, pupil: Pupil, name: str) -> None:
        roster = self.session.roster
        moves = [
            (
                tr("Move to {team}", team=team.name),
                partial(roster.change_pupil, group.id, pupil.id, team=team.id),
            )
            for team in group.teams
            if team.id != pupil.team
        ]

        def rename(given: str) -> None:
            roster.change(group.id, partial(Class.with_given_name, id=pupil.id, given=clean_name(given)))

        remove = partial(roster.remove_pupils, group.id, [pupil.id])
        others = [
            (tr("Change the given name"), partial(self.ask_for, tr("The name to show"), rename, pupil.given)),
            (
                tr("Remove from the class"),
                partial(
                    confirm,
                    self.host,
                    tr("Remove this pupil?"),
                    tr("{name} also goes from saved matches.", name=own(name)),
                    tr("Remove"),
                    remove,
                ),
            ),
        ]
        self.host.open(Menu(self.host, name, [*moves, *others]))

    def _teams(self, page: Page, area: Area, group: Class) -> None:
        counts = {count: number(count) for count in range(2, teams.MOST_TEAMS + 1)}
        area = choice_row(
            page, area, tr("Deal into"), "deal", counts, len(group.teams), partial(self._deal, group), gap=1.2
        )
        show = partial(self.host.open, TeamsPage(self.host)) if group.teams else None
        for button in (
            Button("show-teams", tr("Show the teams"), show),
            Button("each-plays", tr("Each pupil plays"), partial(self._everyone, group)),
        ):
            row, area = area.cut_top(page.roomy(CONTROL), 1.2)
            button.draw(page, row, on_card=True)
        page.text(area.cut_top(4.6)[0], self._next_match(group), NOTE, page.theme.soft)
        detail = tr("Its names also go from saved matches. This can't be undone.")
        for button in (
            Button(
                "delete-class",
                tr("Delete this class"),
                partial(
                    confirm,
                    self.host,
                    tr("Delete this class for good?"),
                    detail,
                    tr("Delete"),
                    partial(self.session.roster.delete, group.id),
                ),
            ),
            Button(
                "rename-class",
                tr("Rename the class"),
                partial(self.ask_for, tr("A name for the class"), partial(self._rename, group), group.title),
            ),
            Button(
                "add-pupil",
                tr("Add a pupil"),
                partial(self.ask_for, tr("The pupil's name"), partial(self._add, group))
                if len(group.pupils) < MOST_PUPILS
                else None,
            ),
        ):
            row, area = area.cut_bottom(page.roomy(CONTROL), 1.2)
            button.draw(page, row, on_card=True)

    def _next_match(self, group: Class) -> str:
        players = self.session.settings.players
        if {seat.team for seat in self.session.settings.seats} == {team.id for team in group.teams}:
            return tr_count("Next match: {count} team", "Next match: {count} teams", len(players))
        return tr_count("Next match: {count} player", "Next match: {count} players", len(players))

    def _deal(self, group: Class, count: int) -> None:
        self.session.roster.deal(group, count)
        self.session.use_seats(
            [Seat(team.name, team=team.id) for team in teams.with_teams(group, count, {}).teams]
        )

    def _everyone(self, group: Class) -> None:
        here = [Seat("", pupil.id) for pupil in group.present(today())]
        if not here:
            raise IllegalMove(tr("Everyone in this class is marked as away."))
        if len(here) > MOST_PLAYERS:
            raise IllegalMove(
                tr_count(
                    "A match takes {count} player at most. Deal the class into teams.",
                    "A match takes {count} players at most. Deal the class into teams.",
                    MOST_PLAYERS,
                )
            )
        self.session.use_seats(self.session.roster.register.named(here), each_plays=True)
        self.session.roster.deal(group, 0)

    def _rename(self, group: Class, title: str) -> None:
        title = clean_name(title)
        self.session.roster.change(group.id, lambda group: group._replace(title=title))

    def _add(self, group: Class, name: str) -> None:
        given, _, family = clean_name(name).partition(" ")
        self.session.roster.add_pupils(group.id, [Pupil(given, family)])
