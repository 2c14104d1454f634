"""The pupils of the class: a tap marks one away, and a menu has the rest."""

from functools import partial

from classroom_dice.app.session.roster import today
from classroom_dice.drawing.area import Area
from classroom_dice.lesson.pupils.classes import Class, Pupil
from classroom_dice.lesson.pupils.seats import place_of
from classroom_dice.lesson.pupils.teams import with_pupil_moved
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.messages import tr, tr_count
from classroom_dice.ui.screens.common.dialogs import confirm
from classroom_dice.ui.screens.common.menu import Menu
from classroom_dice.ui.screens.panel.class_tab.asking import ask_to_rename
from classroom_dice.ui.screens.teacher.screen import NOTE, card
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Host, Screen

_ACROSS = 3


def lay_out(page: Page, panel: Screen, area: Area, group: Class) -> None:
    here = tr_count(
        "{count} of {pupils} here today",
        "{count} of {pupils} here today",
        len(group.present(today())),
        pupils=len(group.pupils),
    )
    note, area = card(page, area, here).cut_bottom(4, 0.4)
    page.text(note, tr("Tap a name to mark away, or its sign for more."), NOTE, page.theme.soft)
    names = group.names()
    for index, cell in widgets.scrolled_grid(
        page, panel, "pupils", area, len(names), _ACROSS, page.roomy(5.6), (1, 0.7), on_card=True
    ):
        _pupil(page, panel.host, cell, group, index, names[group.pupils[index].id])


def _pupil(page: Page, host: Host, area: Area, group: Class, index: int, name: str) -> None:
    pupil, theme = group.pupils[index], page.theme
    away = pupil.away_on == today()
    page.box(area, None if away else theme.page, 1.4, theme.greyed if away else None, 0.2)
    badge, words = area.cut_start(5.4)
    page.target(badge, partial(_open_menu, host, group, pupil, name), f"pupil-{index}")
    team = next((team for team in group.teams if team.id == pupil.team), None)
    if team and not away:
        page.badge(badge.centred(3.2, 3.2), place_of(team, group, page.settings.seats), team.name)
    else:
        page.icon(badge.centred(3.2, 3.2), "down", theme.soft)
    page.target(words, partial(_mark, host, group.id, pupil.id, not away), f"away-{index}")
    page.text(
        words.cut_end(0.6)[1],
        tr("{name} (away)", name=own(name)) if away else own(name),
        1.9 if away else 2.2,
        theme.soft if away else None,
    )


def _mark(host: Host, class_id: str, pupil_id: str, away: bool) -> None:
    """The date is that of the tap: the tab may have been open since yesterday."""
    host.session.roster.change_pupil(class_id, pupil_id, away_on=today() if away else "")


def _open_menu(host: Host, group: Class, pupil: Pupil, name: str) -> None:
    change = partial(host.session.roster.change, group.id)

    def move(team_id: str) -> None:
        change(lambda group: with_pupil_moved(group, pupil.id, team_id))

    def rename(given: str) -> None:
        change(lambda group: group.with_given_name(pupil.id, given))

    others = (team for team in group.teams if team.id != pupil.team)
    entries = [
        *((tr("Move to {team}", team=team.name), partial(move, team.id)) for team in others),
        (
            tr("Change the given name"),
            partial(ask_to_rename, host, tr("The name to show"), pupil.given, rename),
        ),
        (tr("Remove from the class"), partial(_ask_to_remove, host, group.id, pupil.id)),
    ]
    host.open(Menu(host, name, entries))


def _ask_to_remove(host: Host, class_id: str, pupil_id: str) -> None:
    roster = host.session.roster
    group = roster.register.classes.get(class_id)
    if group and (name := group.names().get(pupil_id)):
        detail = tr("{name} also goes from saved matches.", name=own(name))
        remove = partial(roster.remove_pupils, class_id, [pupil_id])
        confirm(host, tr("Remove this pupil?"), detail, tr("Remove"), remove)
