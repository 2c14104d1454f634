"""Earlier matches, to reopen or export. Only the rows near those in view are read from the disk."""

from functools import partial

from classroom_dice.lesson.beats.progress import Progress
from classroom_dice.lesson.wording import phrases
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.messages import number, tr, tr_count, tr_later
from classroom_dice.storage.files import StorageError, explained
from classroom_dice.storage.matches.export import export_match
from classroom_dice.storage.matches.store import Summary
from classroom_dice.ui.screens import reopening
from classroom_dice.ui.screens.common import dates
from classroom_dice.ui.screens.common.dialogs import Dialog, confirm
from classroom_dice.ui.screens.panel.tab import CONTROL, NOTE, Tab, TabHolder, card
from classroom_dice.ui.screens.recap import QuestionsPage
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.area import Area
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.widgets import SIZE, Button

_ROW = 9.6
_MOST_ROWS = 16  # in view at once, however tall the window is


class ResultsTab(Tab):
    id = "results"
    title = tr_later("Results")

    def __init__(self, panel: TabHolder) -> None:
        super().__init__(panel)
        self._count = 0
        self._read: dict[int, Summary | None] = {}

    def update(self) -> None:
        matches = self.session.matches
        names = matches.names()
        first = max(0, min(self.panel.scrolls.get("results", 0), len(names) - _MOST_ROWS))
        near = enumerate(names[first : first + _MOST_ROWS], first)
        self._count = len(names)
        self._read = {index: matches.summary(matches.folder / name) for index, name in near}

    def lay_out(self, page: Page, area: Area) -> None:
        if not self._count:
            page.paragraph(
                card(page, area), tr("Every match is kept here from its first roll."), SIZE, page.theme.soft
            )
        area = area._replace(h=min(area.h, _MOST_ROWS * (_ROW + 1)))
        for index, row in widgets.scrolled(page, self.panel, "results", area, [_ROW] * self._count):
            if summary := self._read[index]:
                self._match(page, row, summary)

    def _match(self, page: Page, area: Area, match: Summary) -> None:
        current = match.path == self.session.file.path
        page.box(area, page.theme.card, 1.8, page.theme.accent if current else None)
        buttons, area = area.inset(2.2, 0.8).cut_end(70, 2)
        what, outcome = area.shared([44, 50], 2)
        title, players = what.rows(2)
        page.text(title, own(match.title), SIZE, bold=True)
        page.text(players, "" if match.free else phrases.names(match.players), NOTE, page.theme.soft)
        state, when = outcome.rows(2)
        page.text(state, tr("On the screen now") if current else _outcome(match), SIZE)
        page.text(when, _when_and_length(match), NOTE, page.theme.soft)
        name, reopen = match.path.name, partial(reopening.reopen, self.host, match)
        row = [
            Button(f"questions-{name}", tr("Questions"), partial(self._questions, match)),
            Button(f"reopen-{name}", tr("Reopen"), None if current else reopen),
            Button(f"export-{name}", tr("Export"), partial(self._export, match)),
            Button(f"delete-{name}", tr("Delete"), None if current else partial(self._delete, match)),
        ]
        widgets.button_row(page, buttons.centred(buttons.w, CONTROL), row, on_card=True)

    def _progress(self, match: Summary) -> Progress:
        current = match.path == self.session.file.path
        return self.session.flow.progress if current else self.session.matches.open(match.path)[0]

    def _questions(self, match: Summary) -> None:
        self.host.open(QuestionsPage(self.host, self._progress(match)))

    def _export(self, match: Summary) -> None:
        try:
            path = export_match(self._progress(match), match.started, match.path == self.session.file.path)
        except OSError as error:
            raise StorageError(tr("Can't export the match: {problem}", problem=explained(error))) from error
        self.host.open(
            Dialog(self.host, tr("Exported for a spreadsheet"), [own(str(path))], [(tr("OK"), None)])
        )

    def _delete(self, match: Summary) -> None:
        detail = tr(
            "{game}, {date}. This can't be undone.", game=own(match.title), date=dates.day(match.started)
        )
        confirm(
            self.host,
            tr("Delete this match?"),
            detail,
            tr("Delete"),
            partial(self.session.matches.delete, match.path),
        )


def _when_and_length(match: Summary) -> str:
    when = dates.day_and_time(match.started)
    if match.free:
        return tr_count("{when} · {count} roll", "{when} · {count} rolls", match.turns, when=when)
    return tr_count("{when} · {count} turn", "{when} · {count} turns", match.turns, when=when)


def _outcome(match: Summary) -> str:
    if match.free:
        return ""
    if not match.over:
        return tr("Stopped in round {round}", round=number(match.round))
    return tr("Won by {winners}", winners=phrases.names(match.winners)) if match.winners else tr("Finished")
