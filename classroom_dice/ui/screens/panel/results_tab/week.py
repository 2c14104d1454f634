"""What was played in one week. Only the rows near those in view are read, and nothing is replayed."""

from collections import Counter
from datetime import date, timedelta
from functools import partial
from pathlib import Path

from classroom_dice.app.session.roster import today
from classroom_dice.drawing.area import Area
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.messages import number, tr, tr_count
from classroom_dice.storage.matches.weeks import Played, monday_of
from classroom_dice.ui.screens.common import dates
from classroom_dice.ui.screens.common.menu import Menu
from classroom_dice.ui.screens.panel.results_tab.match_row import CLOSED, OPEN, MatchRow
from classroom_dice.ui.screens.panel.tab import TabHolder
from classroom_dice.ui.screens.teacher.screen import CONTROL, NOTE, card
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.widgets import SIZE, Button

_LIST = "results"
_MOST_ROWS = 14  # in view at once, however tall the window is
_GAP = 0.6
_SCHOOL_DAYS = 5


class Week:
    """It opens on the week of the last match, which on a Monday morning is the one worth seeing."""

    def __init__(self, panel: TabHolder) -> None:
        self._panel, self._session = panel, panel.session
        self._monday = self._this_monday = monday_of(date.fromisoformat(today()))
        self._turned = False  # to a week of the teacher's choosing
        self._mondays: list[date] = []
        self._class_id = ""
        self._mixed = False  # whether other classes than that one played
        self._only_theirs = False
        self._played: list[Played] = []
        self._rows: dict[int, MatchRow] = {}
        self._chosen: Path | None = None
        self._open_row = 0

    def update(self, class_id: str) -> None:
        """`class_id` is the class that the list can be narrowed to."""
        weeks = self._session.weeks
        weeks.catch_up()
        self._class_id, self._this_monday = class_id, monday_of(date.fromisoformat(today()))
        if not self._turned:
            latest = self._session.matches.latest()
            self._monday = monday_of(latest.started) if latest else self._this_monday
        self._mondays = sorted({*weeks.mondays(), self._this_monday, self._monday})
        played = weeks.played_in(self._monday)
        theirs = [each for each in played if each.class_id == class_id]
        self._mixed = bool(class_id) and len(theirs) < len(played)
        self._played = theirs if self._mixed and self._only_theirs else played
        while not self._read_rows():
            pass
        self._open_row = self._row_of(self._chosen or self._session.file.path)

    def _row_of(self, path: Path | None) -> int:
        """The first, if the match is not in the list."""
        return next((at for at, each in enumerate(self._played) if each.path == path), 0) if path else 0

    def _read_rows(self) -> bool:
        """False if a match could not be read, which is then taken off the list."""
        first = max(0, min(self._panel.scrolls.get(_LIST, 0), len(self._played) - _MOST_ROWS))
        classes, self._rows = self._session.roster.register.classes, {}
        for index, played in enumerate(self._played[first : first + _MOST_ROWS], first):
            if not (summary := self._session.matches.summary(played.path)):
                del self._played[index]
                return False
            group = classes.get(played.class_id)
            self._rows[index] = MatchRow(self._panel.host, summary, group.title if group else "")
        return True

    def lay_out(self, page: Page, area: Area) -> None:
        heading, area = area.cut_top(page.roomy(CONTROL), 1)
        self._heading(page, heading)
        days, area = area.cut_top(page.roomy(CONTROL), 1)
        self._days(page, days)
        if not self._played:
            words = (
                tr("No matches in this week.")
                if len(self._mondays) > 1 or self._mixed
                else tr("Every match is kept here from its first roll.")
            )
            page.paragraph(card(page, area), words, SIZE, page.theme.soft)
        heights = [OPEN if at == self._open_row else CLOSED for at in range(len(self._played))]
        area = area._replace(h=min(area.h, _MOST_ROWS * (CLOSED + _GAP)))
        for index, row in widgets.scrolled(page, self._panel, _LIST, area, heights, _GAP):
            self._rows[index].lay_out(
                page, row, index == self._open_row, partial(self._choose, index, area.h)
            )

    def _heading(self, page: Page, area: Area) -> None:
        if self._mixed:
            narrow, area = area.cut_end(32, 1)
            title = own(self._session.roster.register.classes[self._class_id].title)
            label = tr("Show all classes") if self._only_theirs else tr("Only {group}", group=title)
            Button("only-class", label, self._narrow).draw(page, narrow, NOTE)
        place = self._mondays.index(self._monday)
        start, area = area.cut_start(area.h * 1.2, 1)
        end, area = area.cut_end(area.h * 1.2, 1)
        earlier, later = (
            partial(self._turn_to, self._mondays[at]) if 0 <= at < len(self._mondays) else None
            for at in (place - 1, place + 1)
        )
        widgets.arrow(page, start, "start", earlier, "week-earlier")
        page.box(area, page.theme.card, 1.5)
        name = self._name(self._monday)
        page.text(area, name, page.fitting(name, area.w - 2, (SIZE, NOTE), True), align="centre", bold=True)
        page.target(area, self._choose_week, "weeks")
        widgets.arrow(page, end, "end", later, "week-later")

    def _days(self, page: Page, area: Area) -> None:
        """Each has its number of matches, and leads to them. A weekend shows only if it has any."""
        days = [each.started.date() for each in self._played]
        counts = Counter(days)
        played = (day for day in counts if monday_of(day) == self._monday)
        shown = sorted({*played, *(self._monday + timedelta(day) for day in range(_SCHOOL_DAYS))})
        cells = area.columns(len(shown), _GAP)
        dates_fit = all(page.width(dates.weekday(day), 1.8) <= cells[0].w - 1 for day in shown)
        name_of = dates.weekday if dates_fit else dates.day_name
        for day, cell in zip(shown, cells, strict=True):
            is_today = day.isoformat() == today()
            page.box(cell, page.theme.card, 1.5, page.theme.ink if is_today else None, 0.2)
            name, count = cell.inset(0, 0.3).rows(2)
            page.text(name, name_of(day), 1.8, page.theme.soft, "centre")
            words = tr_count("{count} match", "{count} matches", counts[day])
            if page.width(words, 1.8, True) > count.w - 1:
                words = number(counts[day])
            page.text(count, words if counts[day] else "–", 1.8, None, "centre", True, "played")
            if counts[day]:
                page.target(cell, partial(self._scroll_to, days.index(day)), f"day-{day}")

    def _name(self, monday: date) -> str:
        near = {0: tr("This week"), 7: tr("Last week")}
        return near.get((self._this_monday - monday).days) or tr("Week of {date}", date=dates.day(monday))

    def _choose_week(self) -> None:
        weeks = [(self._name(each), partial(self._turn_to, each)) for each in reversed(self._mondays)]
        self._panel.host.open(Menu(self._panel.host, tr("Which week?"), weeks))

    def _turn_to(self, monday: date) -> None:
        self._monday, self._turned, self._panel.scrolls[_LIST] = monday, True, 0

    def _narrow(self) -> None:
        self._only_theirs, self._chosen, self._panel.scrolls[_LIST] = not self._only_theirs, None, 0

    def _scroll_to(self, index: int) -> None:
        self._chosen, self._panel.scrolls[_LIST] = self._played[index].path, index

    def _choose(self, index: int, room: float) -> None:
        """The list moves on if the row would not fit once it has opened out."""
        self._chosen = self._played[index].path
        above = int((room - widgets.SCROLL_BUTTONS - _GAP - OPEN) // (CLOSED + _GAP))
        self._panel.scrolls[_LIST] = max(self._panel.scrolls.get(_LIST, 0), index - above)
