"""Corrections to the match that is on."""

from functools import partial

from classroom_dice.drawing.area import Area
from classroom_dice.engine.core.events import Event, Finished, Joined, Left, Skipped
from classroom_dice.engine.core.steps import Over
from classroom_dice.engine.matches.players import clean_name, still_playing
from classroom_dice.lesson.flow import prompts, time_left
from classroom_dice.lesson.wording import phrases
from classroom_dice.messages import tr
from classroom_dice.ui.screens.panel.tab import Tab
from classroom_dice.ui.screens.teacher.screen import CONTROL, NOTE, card
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.widgets import SIZE, Button


class ThisMatch(Tab):
    """The part of the Players tab that changes the match, and not the next one's players."""

    def lay_out(self, page: Page, area: Area) -> None:
        players, now = area.shared([90, 76], 2.2)
        self._players(page, card(page, players, tr("In this match")))
        self._now(page, card(page, now, tr("On the screen now")))

    def _now(self, page: Page, area: Area) -> None:
        flow = self.session.flow
        status = time_left.status(flow)
        for words in filter(None, (phrases.own(self.session.game.title), status, prompts.prompt(flow))):
            line, area = area.cut_top(4.6)
            page.text(line, words, page.fitting(words, line.w, (SIZE,)), page.theme.soft)
        _, area = area.cut_top(2)
        row, area = area.cut_top(CONTROL + 1, 3)
        redo = flow.redo if flow.following or flow.log.undone else None
        undo = flow.back if flow.log.cursor else None
        widgets.button_row(
            page, row, [Button("undo", tr("Undo"), undo), Button("redo", tr("Redo"), redo)], on_card=True
        )
        player = flow.whose_turn if flow.progress.caught_up else None
        skip = None if player is None else partial(self._correct, Skipped(player))
        finish = partial(self._correct, Finished()) if flow.may_finish else None
        for button, note in (
            (Button("skip", tr("Skip this turn"), skip), tr("The player sits this round out.")),
            (
                Button("finish", tr("Finish the match"), finish),
                tr("It is judged on whole rounds. Undo takes it back."),
            ),
        ):
            row, area = area.cut_top(CONTROL + 1, 0.6)
            button.draw(page, row, on_card=True)
            _, area = page.paragraph(area, note, NOTE, page.theme.soft).cut_top(2.4)

    def _players(self, page: Page, area: Area) -> None:
        state = self.session.flow.beat.state  # what the class has seen, since the log may be ahead of it
        players = () if isinstance(state.step, Over) else state.players
        if not (playing := still_playing(players)):
            note = tr("The match is over.") if self.session.flow.over else tr("This game has no players.")
            page.paragraph(area, note, SIZE, page.theme.soft)
            return
        add, area = area.cut_bottom(CONTROL + 0.6, 1.2)
        for index, row in widgets.scrolled(
            page, self.panel, "playing", area, [page.roomy(CONTROL)] * len(playing), on_card=True
        ):
            player = playing[index]
            badge, row = row.cut_start(4, 1.6)
            button, name = row.cut_end(20, 1)
            page.badge(badge, player, players[player].name)
            page.text(name, phrases.own(players[player].name), SIZE + 0.2)
            leave = partial(self.session.flow.correct, Left(player)) if playing[1:] else None
            Button(f"take-out-{player}", tr("Take out"), leave).draw(page, button, on_card=True)
        joining = partial(self.ask_for, tr("A name for the latecomer"), self._join)
        Button("latecomer", tr("Add a latecomer"), joining).draw(page, add, on_card=True)

    def _join(self, name: str) -> None:
        self.session.flow.correct(Joined(clean_name(name)))

    def _correct(self, event: Event) -> None:
        self.session.flow.correct(event)
        self.host.show_class()
