"""One match in the week's list. The chosen one opens out, to be reopened, exported or deleted."""

from functools import partial

from classroom_dice.app.platform.region import list_separator
from classroom_dice.drawing.area import Area
from classroom_dice.lesson.beats.progress import Progress
from classroom_dice.lesson.modes import lesson_of
from classroom_dice.lesson.wording import phrases
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.messages import number, tr, tr_as, tr_count
from classroom_dice.storage.files import StorageError, explained
from classroom_dice.storage.matches.export import export_match
from classroom_dice.storage.matches.store import Summary
from classroom_dice.ui.screens import reopening
from classroom_dice.ui.screens.common import dates
from classroom_dice.ui.screens.common.dialogs import Dialog, confirm
from classroom_dice.ui.screens.recap import QuestionsPage
from classroom_dice.ui.screens.teacher.screen import CONTROL
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.items import Action
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Host
from classroom_dice.ui.toolkit.widgets import Button

_TITLE, _SMALL = 2.1, 1.8
_LINE = 3.1
CLOSED = 2 * _LINE + 1
OPEN = CLOSED + _LINE + CONTROL + 1.2


class MatchRow:
    def __init__(self, host: Host, match: Summary, class_title: str) -> None:
        self._host, self._match, self._class_title = host, match, class_title
        self._current = match.path == host.session.file.path

    def lay_out(self, page: Page, area: Area, chosen: bool, choose: Action) -> None:
        theme, match = page.theme, self._match
        page.box(area, theme.raised if chosen else theme.card, 1.5, theme.accent if chosen else None, 0.25)
        top, rest = area.cut_top(CLOSED)
        page.target(top, choose, f"match-{match.path.name}")
        first, second = top.inset(1.8, 0.5).rows(2)
        when = page.text(first, dates.weekday_and_time(match.started), _SMALL, theme.soft, "end")
        first = first.cut_end(when.w, 2)[1]
        topic = lesson_of(match.rules).topic(match.game)
        room = max(first.w * 0.75, first.w - page.width(topic, _SMALL) - 2)
        title = page.text(first._replace(w=room), own(match.title), _TITLE, bold=True)
        page.text(first.cut_start(title.w, 1.6)[1], topic and own(topic), _SMALL, theme.soft)
        state = tr("On the screen now") if self._current else _outcome(match)
        taken = page.text(second.cut_end(second.w / 2)[0], state, _SMALL, theme.soft, "end")
        lesson = match.lesson and tr("Lesson: {title}", title=own(match.lesson))
        whose = _dotted(self._class_title and own(self._class_title), lesson)
        page.text(second.cut_end(taken.w, 2)[1], whose, _SMALL, id="whose")
        if chosen:
            details, buttons = rest.inset(1.8, 0).cut_top(_LINE - 1, 1)
            players = "" if match.free else phrases.names(match.players)
            page.text(details, _dotted(_length(match), players), _SMALL, theme.soft)
            widgets.button_row(page, buttons.cut_top(CONTROL)[0], self._buttons(), _TITLE, on_card=True)

    def _buttons(self) -> list[Button]:
        reopen = partial(reopening.reopen, self._host, self._match)
        return [
            Button("match-recap", tr("Recap"), self._questions),
            Button("match-reopen", tr("Reopen"), None if self._current else reopen),
            Button("match-export", tr("Export"), self._export),
            Button("match-delete", tr("Delete"), None if self._current else self._delete),
        ]

    def _progress(self) -> Progress:
        session = self._host.session
        return session.flow.progress if self._current else session.matches.open(self._match.path)[0]

    def _questions(self) -> None:
        self._host.open(QuestionsPage(self._host, self._progress()))

    def _export(self) -> None:
        try:
            path = export_match(self._progress(), self._match.started, self._current, list_separator())
        except OSError as error:
            raise StorageError(tr("Can't export the match: {problem}", problem=explained(error))) from error
        self._host.open(
            Dialog(self._host, tr("Exported for a spreadsheet"), [own(str(path))], [(tr("OK"), None)])
        )

    def _delete(self) -> None:
        match = self._match
        detail = tr(
            "{game}, {date}. This can't be undone.", game=own(match.title), date=dates.day(match.started)
        )
        delete = partial(self._host.session.matches.delete, match.path)
        confirm(self._host, tr("Delete this match?"), detail, tr("Delete"), delete)


def _dotted(*parts: str) -> str:
    return tr_as("between details", " · ").join(filter(None, parts))


def _length(match: Summary) -> str:
    if match.free:
        return tr_count("{count} roll", "{count} rolls", match.turns)
    return tr_count("{count} turn", "{count} turns", match.turns)


def _outcome(match: Summary) -> str:
    if match.over:
        return (
            tr("Won by {winners}", winners=phrases.names(match.winners)) if match.winners else tr("Finished")
        )
    return "" if match.free else tr("Stopped in round {round}", round=number(match.round))
