"""Corrections to the match that is on."""

from functools import partial

from classroom_dice.engine.events import Event, Finished, Joined, Left, Skipped
from classroom_dice.engine.log import Contest
from classroom_dice.engine.players import clean_name
from classroom_dice.engine.steps import Over
from classroom_dice.engine.table import Table
from classroom_dice.lesson import board, phrases, prompts
from classroom_dice.ui import widgets
from classroom_dice.ui.area import Area
from classroom_dice.ui.page import Page
from classroom_dice.ui.screens.panel.tab import CONTROL, NOTE, Tab, card
from classroom_dice.ui.widgets import SIZE, Button


class MatchTab(Tab):
    title = "Match"

    def lay_out(self, page: Page, area: Area) -> None:
        now, players = area.shared([76, 90], 2.2)
        table = self.session.director.beat.state  # what the class has seen, since the log may be ahead of it
        live = table if isinstance(table, Contest) and not isinstance(table.step, Over) else None
        self._now(page, card(page, now, "On the screen now"), live)
        self._players(page, card(page, players, "In this match"), live)

    def _now(self, page: Page, area: Area, live: Contest | None) -> None:
        director = self.session.director
        beat = director.beat
        status = board.status(beat, beat.state) if isinstance(beat.state, Table) else ""
        for words in filter(None, (phrases.own(self.session.game.title), status, prompts.prompt(director))):
            line, area = area.cut_top(4.6)
            page.text(line, words, SIZE, page.theme.soft)
        _, area = area.cut_top(2)
        row, area = area.cut_top(CONTROL + 1, 3)
        redo = director.redo if director.following or director.log.undone else None
        undo = director.back if director.log.cursor else None
        widgets.button_row(page, row, [Button("Undo", undo), Button("Redo", redo)], on_card=True)
        skippable = live and live.queue and director.progress.caught_up
        skip = partial(self._correct, Skipped(live.queue[0])) if live and skippable else None
        endless_or_over = director.log.rules.play == "free" or isinstance(director.log.state.step, Over)
        finish = None if endless_or_over else partial(self._correct, Finished())
        for button, note in (
            (Button("Skip this turn", skip), "The player sits this round out."),
            (Button("Finish the match", finish), "It is judged on whole rounds. Undo takes it back."),
        ):
            row, area = area.cut_top(CONTROL + 1, 0.6)
            button.draw(page, row, on_card=True)
            _, area = page.paragraph(area, note, NOTE, page.theme.soft).cut_top(2.4)

    def _players(self, page: Page, area: Area, live: Contest | None) -> None:
        if live is None or not live.players:
            note = "The match is over." if self.session.director.over else "This game has no players."
            page.paragraph(area, note, SIZE, page.theme.soft)
            return
        add, area = area.cut_bottom(CONTROL + 0.6, 1.2)
        for index, row in widgets.scrolled(
            page, self.panel, "playing", area, [page.roomy(CONTROL)] * len(live.playing), on_card=True
        ):
            player = live.playing[index]
            badge, row = row.cut_left(4, 1.6)
            button, name = row.cut_right(20, 1)
            page.badge(badge, player)
            page.text(name, phrases.own(live.players[player].name), SIZE + 0.2)
            leave = partial(self.session.director.correct, Left(player)) if live.playing[1:] else None
            Button("Take out", leave, id=f"take-out-{player}").draw(page, button, on_card=True)
        joining = partial(self.ask_for, "A name for the latecomer", self._join)
        Button("Add a latecomer", joining).draw(page, add, on_card=True)

    def _join(self, name: str) -> None:
        self.session.director.correct(Joined(clean_name(name)))

    def _correct(self, event: Event) -> None:
        self.session.director.correct(event)
        self.app.show_class()
