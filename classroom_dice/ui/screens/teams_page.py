"""The teams, for the class to read."""

from math import ceil

from classroom_dice.app.session.roster import today
from classroom_dice.drawing.area import Area
from classroom_dice.lesson.pupils.classes import Class
from classroom_dice.lesson.pupils.seats import place_of
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.messages import tr
from classroom_dice.ui.screens.common import frame
from classroom_dice.ui.screens.common.frame import SCORE, SMALL
from classroom_dice.ui.toolkit import keys, widgets
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Screen
from classroom_dice.ui.toolkit.widgets import Button

_HEAD = 10
_ROW = 5.6


class TeamsPage(Screen):
    for_the_class = True

    @property
    def _group(self) -> Class:
        return self.session.roster.current or Class("", "", ())

    def _columns(self, rows: int) -> list[tuple[int, list[str]]]:
        """A team too long for one column runs on into the next."""
        group, columns = self._group, []
        names = group.names()
        for number, team in enumerate(group.teams):
            members = [names[pupil.id] for pupil in group.present(today()) if pupil.team == team.id]
            count = max(1, ceil(len(members) / rows))
            length = ceil(len(members) / count)
            columns += [(number, members[part * length :][:length]) for part in range(count)]
        return columns

    def lay_out(self, page: Page) -> None:
        heading, body, bar = frame.frame(page)
        frame.heading(page, heading, tr("Our teams"))
        if self._group.teams:
            self._teams(page, body)
        else:
            page.text(body, tr("There are no teams just now"), SCORE, page.theme.soft, "centre")
        frame.more_then_close(page, bar, "teams-later", Button("next", tr("Done"), self.close, "space"))

    def _teams(self, page: Page, body: Area) -> None:
        across = int((body.w - widgets.ARROWS) // 31)
        short = self._columns(int((body.h / 2 - _HEAD - 2) // _ROW))
        tiers = 2 if across < len(short) <= 2 * across and len(short) == len(self._group.teams) else 1
        columns = short if tiers == 2 else self._columns(int((body.h - _HEAD - 2) // _ROW))
        shown, body = widgets.paged(page, self, "teams", body, len(columns), across * tiers, 0)
        across = ceil(len(shown) / tiers)
        cells = [
            cell
            for row in body.centred(min(body.w, across * 56), body.h).rows(tiers, 1.6)
            for cell in row.columns(across, 1.6)
        ]
        pitch = min(10.4, (cells[0].h - _HEAD - 2) / max(1, *(len(members) for _, members in columns)))
        longest = max((page.width(name, SCORE) for _, members in columns for name in members), default=1)
        size = max(SMALL, min(SCORE, pitch * 0.55, 0.97 * SCORE * (cells[0].w - 4.8) / longest))
        for index, cell in zip(shown, cells, strict=False):
            number, members = columns[index]
            page.box(cell, page.theme.card, 3)
            head, cell = cell.inset(2.4, 1).cut_top(_HEAD)
            badge, title = head.cut_start(min(_HEAD - 1, head.w / 4), 1.2)
            team = self._group.teams[number]
            page.badge(badge, place_of(team, self._group, self.session.settings.seats), team.name)
            page.text(
                title, own(team.name), page.fitting(own(team.name), title.w, (SCORE, SMALL), True), bold=True
            )
            for name in members:
                row, cell = cell.cut_top(pitch)
                page.text(row, own(name), size)

    def press(self, key: str) -> None:
        if key in (*keys.BACK, "escape"):
            self.close()
