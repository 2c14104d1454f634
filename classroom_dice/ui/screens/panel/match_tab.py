"""Corrections to the match that is on."""

from functools import partial

from classroom_dice.engine.core.events import Event, Finished, Joined, Left, Skipped
from classroom_dice.engine.core.steps import Over
from classroom_dice.engine.matches.log import Contest
from classroom_dice.engine.matches.players import clean_name
from classroom_dice.engine.modes.in_turns import TurnMatch
from classroom_dice.lesson.beats import scoreboard
from classroom_dice.lesson.flow import prompts
from classroom_dice.lesson.wording import phrases
from classroom_dice.ui.screens.panel.tab import CONTROL, NOTE, Tab, card
from classroom_dice.ui.toolkit import widgets
from classroom_dice.ui.toolkit.area import Area
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.widgets import SIZE, Button


class MatchTab(Tab):
    id = "match"
    title = "Match"

    def lay_out(self, page: Page, area: Area) -> None:
        now, players = area.shared([76, 90], 2.2)
        table = self.session.flow.beat.state  # what the class has seen, since the log may be ahead of it
        live = table if isinstance(table, Contest) and not isinstance(table.step, Over) else None
        self._now(page, card(page, now, "On the screen now"), live)
        self._players(page, card(page, players, "In this match"), live)

    def _now(self, page: Page, area: Area, live: Contest | None) -> None:
        flow = self.session.flow
        beat = flow.beat
        status = scoreboard.status(beat, beat.state) if isinstance(beat.state, TurnMatch) else ""
        for words in filter(None, (phrases.own(self.session.game.title), status, prompts.prompt(flow))):
            line, area = area.cut_top(4.6)
            page.text(line, words, SIZE, page.theme.soft)
        _, area = area.cut_top(2)
        row, area = area.cut_top(CONTROL + 1, 3)
        redo = flow.redo if flow.following or flow.log.undone else None
        undo = flow.back if flow.log.cursor else None
        widgets.button_row(
            page, row, [Button("undo", "Undo", undo), Button("redo", "Redo", redo)], on_card=True
        )
        skippable = live and live.queue and flow.progress.caught_up
        skip = partial(self._correct, Skipped(live.queue[0])) if live and skippable else None
        endless_or_over = flow.log.rules.play == "free" or isinstance(flow.log.state.step, Over)
        finish = None if endless_or_over else partial(self._correct, Finished())
        for button, note in (
            (Button("skip", "Skip this turn", skip), "The player sits this round out."),
            (
                Button("finish", "Finish the match", finish),
                "It is judged on whole rounds. Undo takes it back.",
            ),
        ):
            row, area = area.cut_top(CONTROL + 1, 0.6)
            button.draw(page, row, on_card=True)
            _, area = page.paragraph(area, note, NOTE, page.theme.soft).cut_top(2.4)

    def _players(self, page: Page, area: Area, live: Contest | None) -> None:
        if live is None or not live.players:
            note = "The match is over." if self.session.flow.over else "This game has no players."
            page.paragraph(area, note, SIZE, page.theme.soft)
            return
        add, area = area.cut_bottom(CONTROL + 0.6, 1.2)
        for index, row in widgets.scrolled(
            page, self.panel, "playing", area, [page.roomy(CONTROL)] * len(live.playing), on_card=True
        ):
            player = live.playing[index]
            badge, row = row.cut_start(4, 1.6)
            button, name = row.cut_end(20, 1)
            page.badge(badge, player)
            page.text(name, phrases.own(live.players[player].name), SIZE + 0.2)
            leave = partial(self.session.flow.correct, Left(player)) if live.playing[1:] else None
            Button(f"take-out-{player}", "Take out", leave).draw(page, button, on_card=True)
        joining = partial(self.ask_for, "A name for the latecomer", self._join)
        Button("latecomer", "Add a latecomer", joining).draw(page, add, on_card=True)

    def _join(self, name: str) -> None:
        self.session.flow.correct(Joined(clean_name(name)))

    def _correct(self, event: Event) -> None:
        self.session.flow.correct(event)
        self.host.show_class()
