"""It opens on the class's own results. The exact odds wait until the class has predicted."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from classroom_dice.app.class_results import ClassResults
from classroom_dice.engine import solver
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.lesson.wording import phrases
from classroom_dice.storage.games.store import presets
from classroom_dice.ui.screens.common import frame, number_pad
from classroom_dice.ui.screens.common.dialogs import confirm
from classroom_dice.ui.screens.common.menu import Menu
from classroom_dice.ui.screens.odds import card
from classroom_dice.ui.screens.odds.score_entry import ScoreEntry
from classroom_dice.ui.screens.odds.simulation import Simulation
from classroom_dice.ui.screens.odds.solved import solve
from classroom_dice.ui.toolkit import keys, widgets
from classroom_dice.ui.toolkit.area import Area
from classroom_dice.ui.toolkit.items import Action
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Screen
from classroom_dice.ui.toolkit.widgets import Button

if TYPE_CHECKING:
    from classroom_dice.ui.shell.app import App

_VIEWS = {"chart": "Chart", "table": "Table", "faces": "Faces"}
_SIMULATIONS = (10, 100, 1_000, 10_000, 100_000)


class OddsScreen(Screen):
    for_the_class = True

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        in_force = self.session.flow.beat.state.rules
        self.rules, self.at_least = solver.odds_rules(in_force), in_force.wins == "highest"
        self.results = ClassResults(self.session, self.rules)
        self.entry = ScoreEntry(self.rules, self.results)
        self.simulation: Simulation | None = None
        self._other: tuple[tuple[str, Rules], ...] = ()
        self._view, self.tool = "chart", ""
        self.revealed = False
        self.chosen: int | None = None

    @property
    def view(self) -> str:
        return self._view

    @view.setter
    def view(self, view: str) -> None:
        """Each view has its own bars, so the chosen one does not carry over."""
        if view != self._view:
            self._view, self.chosen = view, None

    def tick(self, now: float) -> bool:
        return bool(self.simulation and self.simulation.tick(now, self.session.settings.motion))

    def lay_out(self, page: Page) -> None:
        jobs = self.app.jobs
        self.entry.check(jobs)
        solved = jobs.get(solve, (("Exact odds", self.rules), *self._other))
        jobs.get(self.results.read_earlier_matches)
        if self.simulation and self.simulation.running:
            jobs.get(self.simulation.play)
        heading, body, bar = frame.frame(page)
        views, heading = heading.cut_end(51, 3)
        question = "Are the dice fair?" if self.view == "faces" else "Which score comes up most?"
        if self.rules.play == "shared" and self.view != "faces":
            question = "What does one roll add to the pot?"
        frame.heading(page, heading, self.session.game.title, [question])
        page.box(views, page.theme.card, 2)
        widgets.segmented(page, views.inset(0.5), "view", _VIEWS, [self.view], self._show, size=2.6)
        if self.tool == "enter":
            pad, body = body.cut_bottom(11, 1.6)
            digits = [Button(digit, partial(self.entry.type, digit)) for digit in "1234567890"]
            number_pad.lay_out(page, pad, digits, [Button("Undo", self.entry.undo)])
        page.box(body, page.theme.card, 3)
        if self.view == "faces":
            card.faces(self, page, body.inset(3, 1.5))
        elif solved:
            card.scores(self, page, body.inset(3, 1.5), solved)
        else:
            page.text(body, "Working it out…", frame.SCORE, page.theme.soft, "centre")
        self._buttons(page, bar)

    def _buttons(self, page: Page, area: Area) -> None:
        done = Button("Done", partial(self._use, ""), "Esc")
        if self.tool == "enter":
            afresh = partial(
                confirm,
                self.app,
                "Start afresh?",
                "Entered scores are deleted, and turns so far no longer count here.",
                "Start afresh",
                self.results.start_afresh,
            )
            frame.bar(
                page,
                area,
                [done],
                Button("Add", self.entry.submit, "Enter"),
                [Button("Start afresh", afresh if self.results.complete else None)],
            )
        elif self.tool == "simulate":
            running = self.simulation if self.simulation and self.simulation.running else None
            ours = (
                Button("Stop", running.stop)
                if running
                else Button("Our results", self._our_results if self.simulation else None)
            )
            frame.bar(
                page,
                area,
                [done, ours],
                None,
                [Button(f"{turns:,}", partial(self._simulate, turns)) for turns in _SIMULATIONS],
            )
        else:
            left = [
                Button("Back", self.close, "Esc"),
                Button("Enter our results", partial(self._use, "enter")),
            ]
            right = [Button("Simulate", partial(self._use, "simulate")), Button("Compare", self._compare)]
            frame.bar(
                page,
                area,
                left,
                Button("Back to the game" if self.revealed else "Show the odds", self._next, "Space"),
                right,
            )

    def press(self, key: str) -> None:
        entering = self.tool == "enter"
        if key.isdigit():
            self._use("enter")
            self.entry.type(key)
        elif entering and key in (*keys.NEXT, "enter", ",", "+"):
            self.entry.submit()
        elif entering and key in (*keys.BACK, "backspace"):
            self.entry.undo()
        elif key in (*keys.NEXT, "enter"):
            self._next()
        elif key == "escape" and self.tool:
            self._use("")
        elif key in keys.BACK and self.revealed:
            self.revealed = False
        elif key in (*keys.BACK, "escape", "o"):
            self.close()

    def _next(self) -> None:
        if self.revealed:
            self.close()
        self.revealed = True
        if self.view == "faces":
            self._show("chart")

    def close(self) -> None:
        self.entry.check_now()
        super().close()

    def _use(self, tool: str) -> None:
        if self.tool == "enter" and tool != "enter":
            self.entry.submit()
        if self.simulation:
            self.simulation.stop()
        if tool == "enter":
            self.simulation, self.view, self.focus, self.chosen = None, "chart", "", None
        self.tool, self.entry.objection = tool, ""

    def _show(self, view: str) -> None:
        self.view = view
        if self.tool == "enter":
            self._use("")

    def choose(self, index: int) -> None:
        self.chosen = None if index == self.chosen else index

    def _simulate(self, turns: int) -> None:
        self.simulation, self.view, self.chosen = Simulation(self.rules, turns), "chart", None

    def _our_results(self) -> None:
        self.simulation = None

    def _compare(self) -> None:
        def choice(name: str, rules: Rules) -> tuple[str, Action]:
            return name, partial(self._compare_with, (name, solver.odds_rules(rules)))

        mine = self.rules
        plain = replace(
            Rules(keep="all"),
            dice=min(6, mine.dice),
            sides=mine.sides,
            score="add" if mine.score == "add" else "multiply",
        )
        games = [
            game
            for game in (*self.session.my_games.all(), *presets())
            if solver.odds_rules(game.rules) != mine
        ]
        entries = [
            choice(phrases.counted(plain.dice, "plain die", "plain dice"), plain),
            *(choice(game.title, game.rules) for game in games),
        ]
        self.app.open(
            Menu(
                self.app,
                "Compare with",
                [("No comparison", self._compare_with)] * bool(self._other) + entries,
            )
        )

    def _compare_with(self, *other: tuple[str, Rules]) -> None:
        self._other, self.view, self.chosen, self.revealed = other, "chart", None, True
