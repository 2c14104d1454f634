"""How the class plays: dealt into teams, in its table groups, or each pupil alone."""

from functools import partial

from classroom_dice.app.session import Session
from classroom_dice.app.session.roster import today
from classroom_dice.drawing.area import Area
from classroom_dice.engine.errors import IllegalMove
from classroom_dice.engine.matches.players import MOST_PLAYERS
from classroom_dice.lesson.pupils.classes import Class
from classroom_dice.lesson.pupils.seats import Seat
from classroom_dice.messages import tr, tr_count
from classroom_dice.ui.screens.common.dialogs import confirm
from classroom_dice.ui.screens.panel.class_tab.table_groups import TableGroups, use_teams
from classroom_dice.ui.screens.panel.tab import choice_row, team_counts
from classroom_dice.ui.screens.teacher.screen import CONTROL, NOTE
from classroom_dice.ui.screens.teams_page import TeamsPage
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Host
from classroom_dice.ui.toolkit.widgets import Button


def lay_out(page: Page, host: Host, area: Area, group: Class) -> None:
    """What can be done with teams is offered once there are some."""
    session = host.session
    deal = partial(_ask_to_deal, host, group.id)
    area = choice_row(page, area, tr("Deal into"), "deal", team_counts(), len(group.teams), deal, gap=1.2)
    buttons = [
        Button("table-groups", tr("Set up table groups"), lambda: host.open(TableGroups(host, group.id)))
    ]
    if group.teams:
        buttons.append(_show_or_hide(host))
    if group.teams and not _teams_play(session, group):
        buttons.append(Button("teams-play", tr("The teams play"), partial(use_teams, session, group.id)))
    if not session.settings.each_plays:
        buttons.append(Button("each-plays", tr("Each pupil plays"), partial(_each_plays, session, group.id)))
    for button in buttons:
        row, area = area.cut_top(page.roomy(CONTROL), 1)
        button.draw(page, row, on_card=True)
    page.text(area.cut_top(4)[0], _next_match(session, group), NOTE, page.theme.soft)


def _show_or_hide(host: Host) -> Button:
    """With two windows, the teams stay on the projector while the panel is in use."""
    if isinstance(shown := host.windows.main.screens[-1], TeamsPage):
        return Button("show-teams", tr("Hide the teams"), shown.close)
    return Button("show-teams", tr("Show the teams"), lambda: host.open(TeamsPage(host)))


def _teams_play(session: Session, group: Class) -> bool:
    return {seat.team for seat in session.settings.seats} == {team.id for team in group.teams}


def _next_match(session: Session, group: Class) -> str:
    seats = session.settings.seats
    if _teams_play(session, group):
        return tr_count("Next match: {count} team", "Next match: {count} teams", len(seats))
    return tr_count("Next match: {count} player", "Next match: {count} players", len(seats))


def _live(session: Session, class_id: str) -> Class:
    session.roster.refresh()
    if group := session.roster.register.classes.get(class_id):
        return group
    raise IllegalMove(tr("The class has been deleted."))


def _ask_to_deal(host: Host, class_id: str, count: int) -> None:
    """The teams may be table groups that took a while to set up."""
    deal = partial(_deal, host.session, class_id, count)
    if _live(host.session, class_id).teams:
        detail = tr("The pupils are shuffled, and the teams that they are in now are lost.")
        confirm(host, tr("Deal new teams?"), detail, tr("Deal"), deal)
    else:
        deal()


def _deal(session: Session, class_id: str, count: int) -> None:
    session.roster.deal(_live(session, class_id), count)
    use_teams(session, class_id)


def _each_plays(session: Session, class_id: str) -> None:
    group = _live(session, class_id)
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
    session.use_seats(session.roster.register.named(here), each_plays=True)
