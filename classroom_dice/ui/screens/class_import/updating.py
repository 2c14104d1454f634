"""What a newer list would change in a class, to check before it does."""

from collections.abc import Callable, Sequence
from functools import partial

from classroom_dice.app.jobs import Wishes
from classroom_dice.drawing.area import Area
from classroom_dice.engine.errors import IllegalMove
from classroom_dice.lesson.pupils.classes import Pupil
from classroom_dice.lesson.pupils.new_list import Comparison, Pair, compare
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.messages import tr, tr_count
from classroom_dice.ui.screens.teacher.screen import NOTE, TeacherScreen, card
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.page import LINE, Page
from classroom_dice.ui.toolkit.screen import Host
from classroom_dice.ui.toolkit.widgets import SIZE, Button


class Updating(TeacherScreen):
    """Who has joined and who has left, with the choice of updating the class or adding another."""

    def __init__(self, host: Host, comparison: Comparison, add_as_new: Callable[[], object]) -> None:
        super().__init__(host)
        self._guessed, self._add_as_new = comparison, add_as_new
        self._answers: dict[str, bool] = {}

    @property
    def _comparison(self) -> Comparison:
        return self._guessed.answered(self._answers)

    @property
    def _has_gone(self) -> bool:
        return self._guessed.group.id not in self.session.roster.register.classes

    def update(self, wishes: Wishes) -> None:
        self._catch_up()

    def _catch_up(self) -> None:
        group = self.session.roster.register.classes.get(self._guessed.group.id)
        if group and group != self._guessed.group:
            self._guessed = compare(group, self._guessed.listed)

    def lay_out(self, page: Page) -> None:
        body = self.frame(page, tr("Update the class?"), tr("Nothing has changed yet."))
        buttons, body = body.cut_bottom(8, 1.6)
        if self._has_gone:
            page.text(card(page, body), tr("The class has been deleted."), SIZE, align="centre")
        else:
            summary, body = body.cut_top(13, 1.6)
            self._summary(page, card(page, summary))
            self._changes(page, body)
        self._choices(page, buttons)

    def _summary(self, page: Page, area: Area) -> None:
        comparison, (top, bottom) = self._comparison, area.rows(2)
        page.text(top, tr("This list looks like {title}", title=own(comparison.group.title)), 2.7, bold=True)
        staying = tr_count(
            "{count} pupil stays, and keeps their team and goes.",
            "{count} pupils stay, and keep their teams and goes.",
            len(comparison.staying),
        )
        page.text(bottom, staying, SIZE, page.theme.soft)

    def _changes(self, page: Page, area: Area) -> None:
        joined, left, doubts = self._comparison.joined, self._comparison.left, self._comparison.doubts
        cards = [card(page, each) for each in area.shared([1, 1, 1.5] if doubts else [1, 1], 1.6)]
        title = tr_count("{count} has joined", "{count} have joined", len(joined))
        note = tr("They go into the smallest teams.") if joined and self._guessed.group.teams else ""
        room = _headed(page, cards[0], title if joined else tr("Nobody has joined"), note)
        self._names(page, room, "joined", joined)
        title = tr_count("{count} has left", "{count} have left", len(left))
        note = tr("Their names also go from saved matches. This can't be undone.") if left else ""
        room = _headed(page, cards[1], title if left else tr("Nobody has left"), note, warns=True)
        self._names(page, room, "left", left)
        if doubts:
            room = _headed(page, cards[2], tr("Is it the same pupil?"), "")
            for index, row in widgets.scrolled(page, self, "doubts", room, [9.4] * len(doubts), on_card=True):
                self._doubt(page, row, index, doubts[index])

    def _names(self, page: Page, area: Area, id: str, pupils: Sequence[Pupil]) -> None:
        for index, row in widgets.scrolled(page, self, id, area, [5.4] * len(pupils), 0.7, on_card=True):
            page.box(row, page.theme.page, 1.2)
            page.text(row.inset(1.8, 0), own(pupils[index].full), SIZE - 0.1, id=id)

    def _doubt(self, page: Page, area: Area, index: int, pair: Pair) -> None:
        answer, names = area.cut_end(21, 1.5)
        before, after = names.inset(0, 0.6).rows(2)
        page.text(before, own(pair.pupil.full), SIZE - 0.1, bold=True)
        page.text(after, tr("On the list: {name}", name=own(pair.listed.full)), NOTE, page.theme.soft)
        labels, choose = {True: tr("Yes"), False: tr("No")}, partial(self._answer, pair.pupil.id)
        widgets.segmented(page, answer.centred(answer.w, 6.4), f"same-{index}", labels, [pair.same], choose)

    def _answer(self, pupil_id: str, same: bool) -> None:
        self._answers[pupil_id] = same

    def _choices(self, page: Page, area: Area) -> None:
        """A doubled press on the preview must remove nobody, so these avoid its button's place and key."""
        comparison = self._comparison
        update = None if self._has_gone else partial(self._update, comparison)
        key = "enter" if update and not comparison.left else ""
        if update and key:
            page.keys[key] = update
        buttons = (
            Button("update", tr("Update the class"), update, key, primary=True),
            Button("add-as-new", tr("Add as a new class"), self._add_as_new),
        )
        for button, cell in zip(buttons, area.cut_start(102)[0].columns(2, 1.6), strict=True):
            button.draw(page, cell, SIZE + 0.5, cell.h / 2)

    def _update(self, shown: Comparison) -> None:
        roster, class_id = self.session.roster, shown.group.id
        roster.refresh()
        self._catch_up()
        if self._has_gone or _who_moves(self._comparison) != _who_moves(shown):
            raise IllegalMove(tr("The class has just changed. Check these names again."))
        roster.change(class_id, shown.respelt)
        if shown.left:
            roster.remove_pupils(class_id, [pupil.id for pupil in shown.left])
        roster.add_pupils(class_id, shown.joined)
        self.session.change(class_id=class_id)
        self.host.open_panel("class")


def _who_moves(comparison: Comparison) -> tuple[list[Pupil], list[str]]:
    return comparison.joined, [pupil.id for pupil in comparison.left]


def _headed(page: Page, area: Area, title: str, note: str, warns: bool = False) -> Area:
    """Returns the room between the title and the note."""
    heading, area = area.cut_top(4.6, 1)
    page.text(heading, title, 2.7, bold=True)
    if note:
        foot, area = area.cut_bottom(len(page.lines(note, NOTE, area.w)) * NOTE * LINE, 1)
        page.paragraph(foot, note, NOTE, page.theme.accent if warns else page.theme.soft)
    return area
