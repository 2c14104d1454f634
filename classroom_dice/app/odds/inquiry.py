"""It opens on the class's own results. The exact odds wait until the class has predicted."""

from classroom_dice.app.odds.class_results import ClassResults
from classroom_dice.app.odds.score_entry import ScoreEntry
from classroom_dice.app.odds.simulation import Simulation
from classroom_dice.app.odds.solved import Solved, model_of, solve
from classroom_dice.app.session import Session
from classroom_dice.engine.core.slow import Ask
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.lesson.modes import lesson_of
from classroom_dice.storage.games.store import presets


class Inquiry:
    """The class's look into the odds of the game that is on."""

    def __init__(self, session: Session) -> None:
        self._session = session
        in_force = session.flow.beat.state.rules
        self.mode = lesson_of(in_force)
        self.rules = self.mode.odds_now(session.flow.beat.state)
        self.model = model_of(self.rules)
        self.at_least = self.model.higher_is_better(in_force)
        self.results = ClassResults(session, self.rules)
        self.entry = ScoreEntry(self.rules, self.results)
        self.simulation: Simulation | None = None
        self.solved: Solved | None = None
        self.compared: tuple[tuple[str, Rules], ...] = ()
        self.view, self.tool = "chart", ""
        self.revealed = False
        self.chosen: int | None = None  # the bar that the headline is about

    def update(self, ask: Ask) -> None:
        self.results.catch_up()
        self.entry.check(ask)
        self.solved = ask(solve, ((self.model.name, self.rules), *self.compared))
        ask(self.results.read_earlier_matches)
        if self.simulation and self.simulation.running:
            ask(self.simulation.play)

    def reveal(self) -> None:
        self.revealed = True
        if self.view == "faces":
            self.show("chart")

    def use(self, tool: str) -> None:
        if self.tool == "enter" and tool != "enter":
            self.entry.submit()
        if self.simulation:
            self.simulation.stop()
        if tool == "enter":
            self.simulation, self.view, self.chosen = None, "chart", None
        self.tool, self.entry.objection = tool, ""

    def show(self, view: str) -> None:
        """Each view has its own bars, so the chosen one does not carry over."""
        if view != self.view:
            self.view, self.chosen = view, None
        if self.tool == "enter":
            self.use("")

    def choose(self, index: int) -> None:
        self.chosen = None if index == self.chosen else index

    def simulate(self, turns: int) -> None:
        self.simulation, self.view, self.chosen = Simulation(self.model, turns), "chart", None

    def drop_simulation(self) -> None:
        self.simulation = None

    def comparisons(self) -> list[tuple[str, Rules]]:
        return self.model.comparisons([*self._session.my_games.all(), *presets()])

    def compare_with(self, *compared: tuple[str, Rules]) -> None:
        self.compared, self.view, self.chosen, self.revealed = compared, "chart", None, True
