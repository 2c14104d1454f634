"""One step of a lesson, set with the panel's own controls. The teacher's settings are left as they are."""

from collections.abc import Callable
from functools import partial
from typing import Any

from classroom_dice.app.jobs import Wishes
from classroom_dice.drawing.area import Area
from classroom_dice.engine.matches.mode import mode_of
from classroom_dice.lesson.game import Game
from classroom_dice.lesson.plans.plan import LONGEST_STEP_NOTE, MOST_MINUTES, LessonStep, StepKind
from classroom_dice.lesson.settings import MINUTES, QUESTIONS, Settings, minutes_label
from classroom_dice.messages import number, tr
from classroom_dice.ui.screens.chooser import Chooser, cards
from classroom_dice.ui.screens.common import frame
from classroom_dice.ui.screens.panel.lessons import parts
from classroom_dice.ui.screens.panel.lessons.note_entry import NoteEntry
from classroom_dice.ui.screens.panel.rules_editor import RulesEditor
from classroom_dice.ui.screens.panel.tab import Tab, TabHolder, beside, translated
from classroom_dice.ui.screens.teacher.screen import CONTROL, NOTE, card
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Host
from classroom_dice.ui.toolkit.widgets import Button


class StepEditor(TabHolder):
    def __init__(
        self, host: Host, step: LessonStep, place: int, keep: Callable[[LessonStep], object]
    ) -> None:
        super().__init__(host)
        self._step, self._place, self._keep = step, place, keep
        self._use(step.game)
        self._tab = Tab(self)
        self._editor = RulesEditor(self._tab)

    @property
    def step(self) -> LessonStep:
        return self._step._replace(game=self.game(self.together))

    @property
    def settings(self) -> Settings:
        return parts.settings_of(self._step, self.session.settings)

    def change(self, key: str, value: object) -> None:
        self._set(questions={**self._step.questions, key: value})

    @property
    def offers_together(self) -> bool:
        """Whoever plays today, since the lesson may be taught to any class."""
        return mode_of(self.draft.rules).may_play_together(self.draft.rules, 2)

    def update(self, wishes: Wishes) -> None:
        self._editor.update()
        self._keep(self.step)

    def lay_out(self, page: Page) -> None:
        heading, body, bar = parts.bands(page, self.refusal)
        title = tr("Step {number}", number=number(self._place + 1))
        parts.heading(page, heading, title, *parts.how_long(page, self.step, self.session.settings))
        what, how = body.shared([70, 96], 2.2)
        self._what(page, card(page, what))
        self._how(page, card(page, how))
        frame.bar(page, bar, [], Button("done", tr("Done"), self.close, "enter"), [])

    def _what(self, page: Page, area: Area) -> None:
        step, high = self._step, page.roomy(CONTROL + 0.6)
        row, area = area.cut_top(high, 1.6)
        kinds = translated(parts.KINDS)
        widgets.segmented(page, row, "kind", kinds, [step.kind], lambda kind: self._set(kind=kind))
        if step.kind is StepKind.PRACTICE:
            words = tr("Today's practice, for the class that is there. With no facts due, they play:")
            _, area = page.paragraph(area, words, NOTE, page.theme.soft).cut_top(1)
        row, area = area.cut_top(page.roomy(9), 1.6)
        cards.strip(page, row, cards.Card.of(self.draft)._replace(about=tr("Choose another game ›")))
        page.target(row, self._choose_game, "all-games")
        row, area = area.cut_top(high, 1.6)
        shown = minutes_label(step.minutes)
        widgets.stepper(page, beside(page, row, tr(MINUTES.label), 38), "minutes", shown, self._add_minutes)
        if self.offers_together and step.kind is StepKind.LED:
            row, area = area.cut_top(high, 1.6)
            ways = {False: tr("In turn"), True: tr("All at once")}
            widgets.segmented(
                page, row, "together", ways, [self.together], partial(setattr, self, "together")
            )
        parts.note_field(page, area, step.note, self._write_note)

    def _how(self, page: Page, area: Area) -> None:
        """At tables the screen asks nothing, so there are only rules to set."""
        asks = self._step.kind is not StepKind.TABLES
        if asks:
            row, area = area.cut_top(page.roomy(CONTROL + 0.6), 1.6)
            tabs = {"game": tr("Rules"), "questions": tr("Questions")}
            widgets.segmented(page, row, "part", tabs, [self.tab_id], self.turn_to)
        if asks and self.tab_id == "questions":
            self._tab.preferences(page, area, "questions", QUESTIONS)
        else:
            self._editor.lay_out(page, area)

    def _set(self, **changes: Any) -> None:
        self._step = self._step._replace(**changes)

    def _use(self, game: Game) -> None:
        self.together = False
        self.draft = game

    def _choose_game(self) -> None:
        self.host.open(Chooser(self.host, self._use, from_panel=True))

    def _add_minutes(self, more: int) -> None:
        self._set(minutes=min(MOST_MINUTES, max(0, self._step.minutes + more)))

    def _write_note(self) -> None:
        self.host.open(
            NoteEntry(self.host, lambda note: self._set(note=note), self._step.note, LONGEST_STEP_NOTE)
        )

    def press(self, key: str) -> None:
        if key in ("escape", "enter", "page down"):
            self.close()
