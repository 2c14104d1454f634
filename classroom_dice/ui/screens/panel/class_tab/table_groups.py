"""Setting up teams by hand: pick a team, then tap its pupils."""

from collections.abc import Callable
from functools import partial

from classroom_dice.app.session import Session
from classroom_dice.drawing.area import Area
from classroom_dice.engine.errors import IllegalMove
from classroom_dice.lesson.pupils.classes import Class, Team
from classroom_dice.lesson.pupils.seats import Seat, place_of
from classroom_dice.lesson.pupils.teams import (
    TEAM_IDS,
    with_pupil_moved,
    with_pupils_unseated,
    with_team_count,
    with_team_renamed,
)
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.messages import number, tr, tr_count
from classroom_dice.ui.screens.common.dialogs import confirm
from classroom_dice.ui.screens.panel.class_tab.asking import ask_to_rename
from classroom_dice.ui.screens.panel.tab import choice_row, team_counts
from classroom_dice.ui.screens.teacher.screen import CONTROL, NOTE, TeacherScreen, card
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Host
from classroom_dice.ui.toolkit.widgets import SIZE, Button

_ACROSS = 4
_GAP = 0.9


def use_teams(session: Session, class_id: str) -> None:
    """The class's teams play the next match."""
    if (group := session.roster.register.classes.get(class_id)) and group.teams:
        session.use_seats([Seat(team.name, team=team.id) for team in group.teams])


class TableGroups(TeacherScreen):
    """Each tap is saved as it is made, so there is nothing to cancel.

    The roster keeps everyone in some team. Those whom it has had to place are shown here with none.
    """

    def __init__(self, host: Host, class_id: str) -> None:
        super().__init__(host)
        self._class_id, self._picked_id = class_id, ""
        self._waiting: dict[str, str] = {}  # the team that each has for now, by pupil id

    @property
    def _group(self) -> Class:
        return self.session.roster.register.classes.get(self._class_id) or Class("", "", ())

    @property
    def _picked(self) -> Team | None:
        teams = self._group.teams
        return next((team for team in teams if team.id == self._picked_id), teams[0] if teams else None)

    @property
    def _places(self) -> dict[str, Team]:
        """Of those who are shown in a team, by pupil id."""
        teams = {team.id: team for team in self._group.teams}
        placed = (pupil for pupil in self._group.pupils if self._waiting.get(pupil.id) != pupil.team)
        return {pupil.id: teams[pupil.team] for pupil in placed if pupil.team in teams}

    def lay_out(self, page: Page) -> None:
        done = Button("done", tr("Done"), self.close, "escape", primary=True)
        body = self.frame(page, tr("Table groups"), tr("Pick a team, then tap its pupils."), done)
        if self._group.id:
            teams, pupils = body.shared([48, 118], 2)
            self._teams(page, card(page, teams))
            self._pupils(page, card(page, pupils))
        else:
            page.text(card(page, body), tr("The class has been deleted."), SIZE, align="centre")

    def _teams(self, page: Page, area: Area) -> None:
        teams, picked = self._group.teams, self._picked
        area = choice_row(
            page, area, tr("How many teams?"), "count", team_counts(), len(teams), self._recount, 1.6
        )
        rename, area = area.cut_bottom(page.roomy(CONTROL), 1.2)
        rows = area.rows(max(6, len(teams)), 0.7)
        for team, row in zip(teams, rows, strict=False):
            self._team(page, row, team, team == picked)
        renaming = picked and partial(
            ask_to_rename, self.host, tr("A name for the team"), picked.name, partial(self._rename, picked.id)
        )
        Button("rename-team", tr("Rename this team"), renaming).draw(page, rename, on_card=True)

    def _team(self, page: Page, area: Area, team: Team, picked: bool) -> None:
        theme = page.theme
        page.box(area, theme.raised if picked else theme.page, 1.5, theme.accent if picked else None)
        page.target(area, partial(self._pick, team.id), f"team-{team.id}")
        badge, area = area.inset(1.6, 0).cut_start(4.4, 1.4)
        self._badge(page, badge.centred(4.4, 4.4), team)
        size = number(list(self._places.values()).count(team))
        _, area = area.cut_end(page.text(area, size, SIZE, theme.soft, "end", id="size").w, 1.5)
        page.text(area, own(team.name), SIZE, bold=picked)

    def _pupils(self, page: Page, area: Area) -> None:
        group, picked, places = self._group, self._picked, self._places
        heading, area = area.cut_top(page.roomy(CONTROL), 1.6)
        clear, heading = heading.cut_end(34, 2)
        title = (
            tr("Who is in {team}?", team=own(picked.name)) if picked else tr("First choose how many teams")
        )
        page.text(heading, title, 2.7, page.theme.accent, bold=True, id="heading")
        emptying = self._ask_to_empty if places else None
        Button("empty-teams", tr("Empty the teams"), emptying).draw(page, clear, on_card=True)
        note, area = area.cut_bottom(4, 0.6)
        if picked:
            page.text(note, _still_to_place(len(group.pupils) - len(places)), NOTE, page.theme.soft)
        names, rows = group.names(), max(7, -(-len(group.pupils) // _ACROSS))
        height = max(CONTROL, area.rows(rows, _GAP)[0].h)
        for index, cell in widgets.scrolled_grid(
            page, self, "pupils", area, len(names), _ACROSS, height, (1, _GAP), on_card=True
        ):
            id = group.pupils[index].id
            self._pupil(page, cell, id, names[id], places.get(id))
        widgets.scroll_by_keys(page, "pupils")

    def _pupil(self, page: Page, area: Area, id: str, name: str, team: Team | None) -> None:
        theme, picked = page.theme, self._picked
        inside = team is not None and team == picked
        page.box(area, theme.raised if inside else theme.page, 1.4, theme.accent if inside else None)
        if picked:
            tap = partial(self._take_out, id) if inside else partial(self._put_in, id, picked.id)
            page.target(area, tap, f"member-{id}")
        badge, words = area.inset(1.2, 0).cut_start(3.8, 1.2)
        if team:
            self._badge(page, badge.centred(3.8, 3.8), team)
        else:
            page.box(badge.centred(3, 3), None, 1.5, theme.greyed, 0.25)
        page.text(words, own(name), 2.2, bold=inside)

    def _badge(self, page: Page, area: Area, team: Team) -> None:
        page.badge(area, place_of(team, self._group, self.session.settings.seats), team.name)

    def _pick(self, team_id: str) -> None:
        self._picked_id = team_id

    def _put_in(self, pupil_id: str, team_id: str) -> None:
        self._change(lambda group: with_pupil_moved(group, pupil_id, team_id), self._unplaced() - {pupil_id})

    def _take_out(self, *pupil_ids: str) -> None:
        self._change(lambda group: group, self._unplaced().union(pupil_ids))

    def _ask_to_empty(self) -> None:
        question, detail = tr("Empty the teams?"), tr("You can then put each pupil in a team afresh.")
        confirm(self.host, question, detail, tr("Empty them"), lambda: self._take_out(*self._places))

    def _recount(self, count: int) -> None:
        unplaced = self._unplaced()
        ousted = (id for id, team in self._places.items() if team.id not in TEAM_IDS[:count])
        self._change(partial(with_team_count, count=count), unplaced.union(ousted))
        use_teams(self.session, self._class_id)

    def _unplaced(self) -> set[str]:
        self.session.roster.refresh()
        return {pupil.id for pupil in self._group.pupils}.difference(self._places)

    def _change(self, change: Callable[[Class], Class], unplaced: set[str]) -> None:
        """Those who are still to be placed are shared out afresh, so the teams are as even as can be."""
        before = self._teams_of(unplaced)
        self.session.roster.change(self._class_id, lambda group: change(with_pupils_unseated(group, before)))
        self._waiting = self._teams_of(unplaced)

    def _teams_of(self, pupil_ids: set[str]) -> dict[str, str]:
        return {pupil.id: pupil.team for pupil in self._group.pupils if pupil.id in pupil_ids}

    def _rename(self, team_id: str, name: str) -> None:
        if any(team.id != team_id and team.name.casefold() == name.casefold() for team in self._group.teams):
            raise IllegalMove(tr("Another team has that name."))
        self.session.roster.change(self._class_id, partial(with_team_renamed, id=team_id, name=name))


def _still_to_place(count: int) -> str:
    if not count:
        return tr("Everyone has a team.")
    return tr_count(
        "{count} pupil has no team yet. Anyone left over joins the smallest team.",
        "{count} pupils have no team yet. Anyone left over joins the smallest team.",
        count,
    )
