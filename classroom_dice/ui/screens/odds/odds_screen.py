"""It opens on the class's own results. The exact odds wait until the class has predicted."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from classroom_dice.engine import chances
from classroom_dice.engine.rules import Rules
from classroom_dice.lesson import chart, phrases
from classroom_dice.lesson.chance_words import decimal
from classroom_dice.lesson.chart import Group, Series
from classroom_dice.storage.games import presets
from classroom_dice.ui import coach, keys, widgets
from classroom_dice.ui.area import Area
from classroom_dice.ui.items import Action
from classroom_dice.ui.page import Page
from classroom_dice.ui.screen import Screen
from classroom_dice.ui.screens import frame, number_pad
from classroom_dice.ui.screens.dialogs import confirm
from classroom_dice.ui.screens.frame import SMALL
from classroom_dice.ui.screens.menu import Menu
from classroom_dice.ui.screens.odds import bar_chart, figures, odds_table, sources
from classroom_dice.ui.screens.odds.bar_chart import Layer
from classroom_dice.ui.screens.odds.score_entry import ScoreEntry
from classroom_dice.ui.screens.odds.sources import ClassResults, Simulation, Solved
from classroom_dice.ui.widgets import Button

if TYPE_CHECKING:
    from classroom_dice.ui.app import App

_VIEWS = {"chart": "Chart", "table": "Table", "faces": "Faces"}
_SIMULATIONS = (10, 100, 1_000, 10_000, 100_000)


class OddsScreen(Screen):
    for_the_class = True

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        in_force = self.session.director.beat.state.rules
        self._rules, self._at_least = chances.turn_rules(in_force), in_force.wins == "highest"
        self.results = ClassResults(self.session, self._rules)
        self.entry = ScoreEntry(self._rules, self.results)
        self.simulation: Simulation | None = None
        self._other: tuple[tuple[str, Rules], ...] = ()
        self._view, self._tool = "chart", ""
        self._revealed = False
        self._chosen: int | None = None

    def tick(self, now: float) -> bool:
        return bool(self.simulation and self.simulation.tick(now, self.session.settings.motion))

    def lay_out(self, page: Page) -> None:
        worker = self.app.worker
        self.entry.check(worker)
        solved = worker.get(sources.solved, (("Exact odds", self._rules), *self._other))
        worker.get(self.results.read_earlier_matches)
        if self.simulation and self.simulation.running:
            worker.get(self.simulation.play)
        heading, body, bar = frame.frame(page)
        views, heading = heading.cut_right(51, 3)
        question = "Are the dice fair?" if self._view == "faces" else "Which score comes up most?"
        if self._rules.play == "shared" and self._view != "faces":
            question = "What does one roll add to the pot?"
        frame.heading(page, heading, self.session.game.title, [question])
        page.box(views, page.theme.card, 2)
        widgets.segmented(page, views.inset(0.5), "view", _VIEWS, [self._view], self._show, size=2.6)
        if self._tool == "enter":
            pad, body = body.cut_bottom(11, 1.6)
            digits = [Button(digit, partial(self.entry.type, digit)) for digit in "1234567890"]
            number_pad.lay_out(page, pad, digits, [Button("Undo", self.entry.undo)])
        page.box(body, page.theme.card, 3)
        if self._view == "faces":
            self._faces(page, body.inset(3, 1.5))
        elif solved:
            self._scores(page, body.inset(3, 1.5), solved)
        else:
            page.text(body, "Working it out…", frame.SCORE, page.theme.soft, "centre")
        self._buttons(page, bar)

    def _scores(self, page: Page, area: Area, solved: Solved) -> None:
        counts = self.simulation.counts if self.simulation else self.results.scores
        seen = chart.series("Simulated" if self.simulation else "Our class", counts, solved.groups)
        turns = phrases.counted(counts.total(), "turn" if self._rules.turns == 1 else "round")
        layers = []
        if counts:
            colour = page.theme.teams[2 if self.simulation else 1]
            layers.append(
                Layer(seen, f"{seen.name}, {turns}: average {decimal(seen.mean)}", "square", colour)
            )
        if self._revealed:
            layers += self._odds_layers(page, solved, as_bars=not counts)
        if self._revealed and self._rules.play == "shared":
            for words in coach.staying_words(self.session.director, self.app.worker):
                line, area = area.cut_top(6)
                page.text(line, words, 3.6, align="centre", bold=True)
        line, area = area.cut_top(6.4)
        self._headline(page, line, solved, seen)
        if self._view == "table":
            odds = solved.series[0] if self._revealed else None
            odds_table.lay_out(
                page, self, area, figures.columns(solved.groups, seen, odds, solved.exact[0], self._at_least)
            )
        else:
            area = bar_chart.legend(page, area, layers)
            bar_chart.lay_out(page, area, solved.groups, layers, self._chosen, self._choose)

    def _odds_layers(self, page: Page, solved: Solved, as_bars: bool) -> list[Layer]:
        looks = (("square" if as_bars else "circle", page.theme.button), ("diamond", page.theme.teams[3]))
        layers: list[Layer] = []
        for series, exact, look in zip(solved.series, solved.exact, looks, strict=False):
            name = phrases.own(series.name) if layers else series.name if exact else "Estimate"
            layers.append(
                Layer(series, f"{name}: average {'' if exact else 'about '}{decimal(series.mean)}", *look)
            )
        return layers

    def _headline(self, page: Page, area: Area, solved: Solved, seen: Series) -> None:
        if self._tool == "enter" or self.entry.objection:
            wordings = [self.entry.objection or self.entry.words]
        elif self.simulation and self.simulation.running:
            turns, played = self.simulation.turns, self.simulation.counts.total()
            wordings = [f"Playing {turns:,} turns: {played * 100 // turns}%"]
        elif self._chosen is not None and self._revealed:
            kind = "exact" if solved.exact[0] else "estimate"
            wordings = figures.about_a_bar(solved.groups[self._chosen], self._chosen, solved.series[0], kind)
        elif self._chosen is not None and any(seen.weights):
            wordings = figures.about_a_bar(solved.groups[self._chosen], self._chosen, seen, "counted")
        elif not self._revealed:
            wordings = [
                "What do you predict?" if any(seen.weights) else "No results yet. What do you predict?"
            ]
        elif solved.exact[0]:
            wordings = [figures.summary(solved.series[0], solved.likeliest)]
        else:
            for row, line in zip(
                area.inset(0, -1.4).rows(2), page.lines(solved.played, SMALL, area.w), strict=False
            ):
                page.text(row._replace(y=row.y + 0.4), line, SMALL, page.theme.soft, "centre")
            return
        words = next(
            (each for each in wordings if page.width(each, SMALL, True) <= area.w), phrases.own(wordings[-1])
        )
        page.text(
            area,
            words,
            page.fitting(words, area.w, (3.8, SMALL), True),
            page.theme.accent,
            "centre",
            True,
            "headline",
        )

    def _faces(self, page: Page, area: Area) -> None:
        sides, faces = self._rules.sides, self.results.faces
        groups = [Group(face, face) for face in range(1, sides + 1)]
        seen, fair = chart.series("", faces, groups), chart.series("", sources.fair_share(sides), groups)
        line, area = area.cut_top(6.4)
        words = "Fair dice even out, but only after many rolls"
        if self._chosen is not None and faces:
            words = figures.about_a_bar(groups[self._chosen], self._chosen, seen, "counted")[0]
        page.text(line, words, 3.8, page.theme.accent, "centre", True, "headline")
        layers = [
            Layer(
                seen,
                f"{phrases.counted(faces.total(), 'face')} rolled on the screen",
                "square",
                page.theme.teams[1],
            ),
            Layer(fair, f"Fair: 1 in {sides}", "circle", page.theme.button),
        ]
        bar_chart.lay_out(
            page, bar_chart.legend(page, area, layers), groups, layers, self._chosen, self._choose
        )

    def _buttons(self, page: Page, area: Area) -> None:
        done = Button("Done", partial(self._use, ""), "Esc")
        if self._tool == "enter":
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
                [Button("Start afresh", afresh)],
            )
        elif self._tool == "simulate":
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
                Button("Back to the game" if self._revealed else "Show the odds", self._next, "Space"),
                right,
            )

    def press(self, key: str) -> None:
        entering = self._tool == "enter"
        if key.isdigit():
            self._use("enter")
            self.entry.type(key)
        elif entering and key in (*keys.NEXT, "enter", ",", "+"):
            self.entry.submit()
        elif entering and key in (*keys.BACK, "backspace"):
            self.entry.undo()
        elif key in (*keys.NEXT, "enter"):
            self._next()
        elif key == "escape" and self._tool:
            self._use("")
        elif key in keys.BACK and self._revealed:
            self._revealed = False
        elif key in (*keys.BACK, "escape", "o"):
            self.close()

    def _next(self) -> None:
        if self._revealed:
            self.close()
        self._revealed, self._view = True, "chart" if self._view == "faces" else self._view

    def _use(self, tool: str) -> None:
        if self._tool == "enter" and tool != "enter":
            self.entry.submit()
        if self.simulation:
            self.simulation.stop()
        if tool == "enter":
            self.simulation, self._view, self.focus = None, "chart", ""
        self._tool, self.entry.objection = tool, ""

    def _show(self, view: str) -> None:
        self._view, self._chosen = view, None
        if self._tool == "enter":
            self._use("")

    def _choose(self, index: int) -> None:
        self._chosen = None if index == self._chosen else index

    def _simulate(self, turns: int) -> None:
        self.simulation, self._view, self._chosen = Simulation(self._rules, turns), "chart", None

    def _our_results(self) -> None:
        self.simulation = None

    def _compare(self) -> None:
        def choice(name: str, rules: Rules) -> tuple[str, Action]:
            return name, partial(self._compare_with, (name, chances.turn_rules(rules)))

        mine = self._rules
        plain = replace(
            Rules(keep="all"),
            dice=min(6, mine.dice),
            sides=mine.sides,
            score="add" if mine.score == "add" else "multiply",
        )
        games = [
            game
            for game in (*self.session.my_games.all(), *presets())
            if chances.turn_rules(game.rules) != mine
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
        self._other, self._view, self._chosen, self._revealed = other, "chart", None, True
