"""A lesson at a glance. Everything on it can be tapped and changed, and Save stores it."""

from functools import partial
from pathlib import Path
from typing import Any

from classroom_dice.drawing.area import Area
from classroom_dice.lesson.game import Game
from classroom_dice.lesson.plans import wording
from classroom_dice.lesson.plans.plan import LONGEST_NOTE, MOST_STEPS, LessonPlan, LessonStep, StepKind
from classroom_dice.lesson.settings import Settings
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.messages import number, tr, tr_as
from classroom_dice.storage.games.game_file import clean_title
from classroom_dice.storage.games.store import preset
from classroom_dice.ui.screens.chooser import Chooser, cards
from classroom_dice.ui.screens.common import frame
from classroom_dice.ui.screens.common.dialogs import Choice, Dialog, confirm
from classroom_dice.ui.screens.common.entering.text_entry import TextEntry
from classroom_dice.ui.screens.common.printing import print_lesson
from classroom_dice.ui.screens.panel.lessons import parts
from classroom_dice.ui.screens.panel.lessons.note_entry import NoteEntry
from classroom_dice.ui.screens.panel.lessons.step_editor import StepEditor
from classroom_dice.ui.screens.panel.tab import beside
from classroom_dice.ui.screens.teacher import saving_a_copy
from classroom_dice.ui.screens.teacher.screen import CONTROL, TeacherScreen, card
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Host
from classroom_dice.ui.toolkit.widgets import SIZE, Button

_YOUNGEST, _OLDEST = 4, 18
_USUAL_MINUTES = 5
_STEP_HEIGHTS = (22.2, 18.5, 15)  # with room for three, two and one line of the note


def open_lesson(host: Host, plan: LessonPlan | None) -> None:
    """A new one, for None."""
    host.open(LessonEditor(host, plan or _new_lesson(host.session.game, host.session.settings)))


def _new_lesson(game: Game, settings: Settings) -> LessonPlan:
    """It begins with what is on now. A set list of sums can't be kept, but each day's practice can."""
    step = LessonStep(preset("quick-fire"), kind=StepKind.PRACTICE) if game.sums else LessonStep(game)
    usual = step.applied_to(settings)._asdict()
    asked = {key: value for key, value in settings._asdict().items() if value != usual[key]}
    return LessonPlan("", "", (step._replace(minutes=_USUAL_MINUTES, questions=asked),), game.age)


class LessonEditor(TeacherScreen):
    def __init__(self, host: Host, plan: LessonPlan) -> None:
        super().__init__(host)
        self._plan = self._opened = plan
        self.session.my_lessons.rescue_unsaved()

    @property
    def _unsaved(self) -> bool:
        return self._plan != self._opened or not self._plan.id

    def lay_out(self, page: Page) -> None:
        heading, body, bar = parts.bands(page, self.refusal)
        title = own(self._plan.title) if self._plan.title else tr("A new lesson")
        parts.heading(page, heading, title, cards.length(self._plan))
        about, steps = body.shared([54, 112], 2.2)
        self._about(page, card(page, about))
        self._steps(page, steps)
        self._bar(page, bar)

    def _about(self, page: Page, area: Area) -> None:
        plan, high = self._plan, page.roomy(CONTROL + 0.6)
        row, area = area.cut_top(high, 1.6)
        Button("rename", tr("Rename") if plan.title else tr("Give it a title"), self._rename).draw(
            page, row, on_card=True
        )
        row, area = area.cut_top(high, 1.6)
        age = number(plan.age) if plan.age else tr_as("age", "Any")
        widgets.stepper(page, beside(page, row, tr("Age"), 30), "age", age, self._add_to_age)
        parts.note_field(page, area, plan.note, self._write_note)

    def _steps(self, page: Page, area: Area) -> None:
        steps = self._plan.steps
        add, area = area.cut_bottom(page.roomy(CONTROL + 0.6), 1.2)
        high = next(
            (each for each in _STEP_HEIGHTS if each <= area.rows(len(steps), 1.2)[0].h), min(_STEP_HEIGHTS)
        )
        for at, row in widgets.scrolled(page, self, "steps", area, [high] * len(steps), 1.2):
            self._step(page, row, at)
        Button("add-step", tr("Add a step"), self._choose_game if len(steps) < MOST_STEPS else None).draw(
            page, add
        )

    def _step(self, page: Page, area: Area, at: int) -> None:
        steps, theme = self._plan.steps, page.theme
        step = steps[at]
        page.box(area, theme.card, 2.1)
        controls, area = area.cut_end(22)
        page.target(area, partial(self._open_step, at), f"step-{at}")
        place, area = area.inset(1.6, 1).cut_start(4.6, 1.6)
        title, area = area.cut_top(4.8)
        about, note = area.cut_top(3.9)
        page.text(place._replace(h=title.h), number(at + 1), 3.2, theme.accent, "centre", bold=True)
        page.text(title, tr("{choice} ›", choice=own(step.title)), 2.6, bold=True)
        words, warning = parts.how_long(page, step, self.session.settings)
        if not (words and (warning or not step.minutes)):
            words = wording.length(step.minutes)
        line = " · ".join(filter(None, (tr(parts.KINDS[step.kind]), words)))
        page.text(about, line, page.fitting(line, about.w, (2,)), theme.accent if warning else theme.soft)
        parts.as_much_as_fits(page, note, step.note, 2, faint=False)
        self._controls(page, controls.inset(1.2, 0).centred(controls.w - 2.4, 2 * CONTROL + 0.8), at)

    def _controls(self, page: Page, area: Area, at: int) -> None:
        count = len(self._plan.steps)
        arrows, remove = area.rows(2, 0.8)
        for cell, direction, to in zip(arrows.columns(2, 0.8), ("up", "down"), (at - 1, at + 1), strict=True):
            move = partial(self._move, at, to, direction) if 0 <= to < count else None
            widgets.arrow(page, cell, direction, move, f"{direction}-{at}", on_card=True)
        button = Button(f"remove-{at}", tr("Remove"), partial(self._replace_step, at) if count > 1 else None)
        button.draw(page, remove, page.fitting(button.label, remove.w - 2, (SIZE,)), on_card=True)

    def _bar(self, page: Page, area: Area) -> None:
        start = [Button("close", tr("Close"), self._leave, "escape")]
        if self._plan.mine:
            start.append(Button("delete", tr("Delete"), self._delete))
        if self._unsaved:
            main = Button(
                "save", tr("Save") if self._plan.mine else tr("Save as my lesson"), self._save, "enter"
            )
        else:
            main = Button("start", tr("Start"), self._start, "enter")
        end = [] if self._unsaved else [Button("hand-on", tr("Hand it on"), self._ask_where)]
        if self._plan.title:
            end.append(Button("print", tr("Print a note"), partial(print_lesson, self.host, self._plan)))
        frame.bar(page, area, start, main, end)

    def _set(self, **changes: Any) -> None:
        self._plan = plan = self._plan._replace(**changes)
        titled = plan._replace(title=plan.title or tr("A new lesson"))
        self.session.my_lessons.unsaved = None if plan == self._opened else titled

    def close(self) -> None:
        self.session.my_lessons.unsaved = None
        super().close()

    def _rename(self, then_save: bool = False) -> None:
        def accept(title: str) -> None:
            self._set(title=clean_title(title))
            if then_save:
                self._save()

        self.host.open(TextEntry(self.host, tr("A title for your lesson"), accept, self._plan.title))

    def _add_to_age(self, more: int) -> None:
        """Below the youngest is any age."""
        age = (self._plan.age or _YOUNGEST - 1) + more
        self._set(age=min(age, _OLDEST) if age >= _YOUNGEST else None)

    def _write_note(self) -> None:
        self.host.open(NoteEntry(self.host, lambda note: self._set(note=note), self._plan.note, LONGEST_NOTE))

    def _choose_game(self) -> None:
        self.host.open(Chooser(self.host, self._add_step, from_panel=True))

    def _add_step(self, game: Game) -> None:
        self.scrolls["steps"] = at = len(self._plan.steps)
        self._replace_step(at, LessonStep(game, _USUAL_MINUTES))
        self._open_step(at)

    def _open_step(self, at: int) -> None:
        self.host.open(StepEditor(self.host, self._plan.steps[at], at, partial(self._replace_step, at)))

    def _replace_step(self, at: int, *instead: LessonStep) -> None:
        steps = self._plan.steps
        self._set(steps=(*steps[:at], *instead, *steps[at + 1 :]))

    def _move(self, at: int, to: int, direction: str) -> None:
        steps = list(self._plan.steps)
        steps.insert(to, steps.pop(at))
        self._set(steps=tuple(steps))
        self.focus = self.focus and f"{direction}-{to}"
        self.scrolls["steps"] = max(0, to - 1)

    def _save(self) -> None:
        if self._plan.title:
            self._plan = self._opened = self.session.my_lessons.save(self._plan)
            self.session.my_lessons.unsaved = None
        else:
            self._rename(then_save=True)

    def _start(self) -> None:
        self.session.start_lesson(self._plan)
        self.host.show_class()

    def _leave(self) -> None:
        def save_and_close() -> None:
            self._save()
            if not self._unsaved:
                self.close()

        if self._plan == self._opened:
            self.close()
            return
        choices: list[Choice] = [
            (tr("Cancel"), None),
            (tr("Don't save"), self.close),
            (tr("Save"), save_and_close),
        ]
        self.host.open(Dialog(self.host, tr("Save this lesson?"), [tr("It has been changed.")], choices))

    def _delete(self) -> None:
        def delete() -> None:
            self.session.my_lessons.delete(self._opened)
            self.close()

        detail = tr("Matches of {game} stay under Results.", game=own(self._opened.title))
        confirm(self.host, tr("Delete this lesson?"), detail, tr("Delete"), delete)

    def _ask_where(self) -> None:
        saving_a_copy.ask_where(self.host, tr("Where shall the copy go?"), self._hand_on)

    def _hand_on(self, folder: Path) -> None:
        path = self.session.my_lessons.hand_on(self._plan, folder)
        words = [
            tr("Give this file to a colleague, who drops it on the Classroom Dice window:"),
            own(str(path)),
        ]
        self.host.open(Dialog(self.host, tr("The copy is ready"), words, [(tr("OK"), None)]))

    def press(self, key: str) -> None:
        if key == "escape":
            self._leave()
        elif key in ("enter", "page down"):
            self._save() if self._unsaved else self._start()
