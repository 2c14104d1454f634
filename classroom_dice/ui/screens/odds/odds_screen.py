"""The odds screen's frame, buttons and keys."""

from functools import partial

from classroom_dice.app.jobs import Wishes
from classroom_dice.app.odds.inquiry import Inquiry
from classroom_dice.drawing.area import Area
from classroom_dice.lesson.wording.phrases import own
from classroom_dice.messages import grouped, tr, tr_later
from classroom_dice.ui.screens.common import frame
from classroom_dice.ui.screens.common.dialogs import confirm
from classroom_dice.ui.screens.common.entering import number_pad
from classroom_dice.ui.screens.common.more import More
from classroom_dice.ui.screens.odds import card
from classroom_dice.ui.toolkit import keys, widgets
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Host, Screen
from classroom_dice.ui.toolkit.widgets import Button

_VIEWS = {"chart": tr_later("Chart"), "table": tr_later("Table"), "faces": tr_later("Faces")}
# A clicker can't type, so its keys lead on and back while no score is being typed.
_PAST_THE_PAD = (*keys.NEXT, "page up")
_SIMULATIONS = (10, 100, 1_000, 10_000, 100_000)
_Bar = tuple[list[Button], Button | None, list[Button]]  # its start, main button and end


class OddsScreen(Screen):
    for_the_class = True

    def __init__(self, host: Host, onward: Button | None = None) -> None:
        """With a way onward it follows pair work, so it opens ready for the pairs' scores."""
        super().__init__(host)
        self.inquiry = Inquiry(self.session)
        self._onward = onward
        if onward:
            self._use("enter")

    def update(self, wishes: Wishes) -> None:
        self.inquiry.update(wishes.ask)

    def tick(self, now: float) -> bool:
        simulation = self.inquiry.simulation
        return bool(simulation and simulation.tick(now, self.session.settings.motion))

    def lay_out(self, page: Page) -> None:
        heading, body, bar = frame.frame(page)
        views, heading = heading.cut_end(51, 3)
        question = (
            tr("Are the dice fair?") if self.inquiry.view == "faces" else self.inquiry.mode.odds_question()
        )
        frame.heading(page, heading, self.session.game.title, [question])
        views = views._replace(y=0.4, h=6.1)  # taller than the heading, for a finger
        page.box(views.inset(-0.25), page.theme.card, 1.8)
        widgets.segmented(
            page,
            views,
            "view",
            {view: tr(label) for view, label in _VIEWS.items()},
            [self.inquiry.view],
            self.inquiry.show,
            size=2.6,
        )
        if self.inquiry.tool == "enter":
            pad, body = body.cut_bottom(11, 1.6)
            digits = [Button(digit, digit, partial(self.inquiry.entry.type, digit)) for digit in "1234567890"]
            if self.inquiry.entry.may_be_negative:
                digits.append(Button("minus", "−", partial(self.inquiry.entry.type, "-")))
            number_pad.lay_out(page, pad, digits, [Button("undo", tr("Undo"), self.inquiry.entry.undo)])
        page.box(body, page.theme.card, 3)
        if self.inquiry.view == "faces":
            card.faces(self.inquiry, page, body.inset(3, 1.5))
        elif self.inquiry.solved:
            card.scores(self, self.inquiry, page, body.inset(3, 1.5), self.inquiry.solved)
        else:
            page.text(body, tr("Working it out…"), frame.SCORE, page.theme.soft, "centre")
        self._buttons(page, bar)

    def _buttons(self, page: Page, area: Area) -> None:
        """A clicker reaches them all, and the views, under More."""
        bars = {"": self._usual_bar, "enter": self._bar_for_entering, "simulate": self._bar_for_simulating}
        start, main, end = bars[self.inquiry.tool]()
        frame.bar(page, area, start, main, end)
        views = [
            Button(f"{view}-view", tr(label), partial(self.inquiry.show, view))
            for view, label in _VIEWS.items()
            if view != self.inquiry.view
        ]
        pages = frame.page_turner([page.item("table-later")])
        offers = [
            each._replace(key="") for each in (main, *pages, *end, *views, *start) if each and each.action
        ]
        page.keys["f5"] = lambda: self.host.open(More(self.host, offers))

    def _usual_bar(self) -> _Bar:
        back = Button("back", tr("Back"), self.close, "escape")
        enter = Button("enter", tr("Enter our results"), partial(self._use, "enter"))
        onward = self._way_out if self.inquiry.revealed else tr("Show the odds")
        simulate = Button("simulate", tr("Simulate"), partial(self._use, "simulate"))
        compare = Button("compare", tr("Compare"), self._compare)
        return [back, enter], Button("next", onward, self._next, "space"), [simulate, compare]

    def _bar_for_entering(self) -> _Bar:
        add = Button("next", tr("Add"), self.inquiry.entry.submit, "enter")
        afresh = self._offer_to_start_afresh if self.inquiry.results.complete else None
        return [self._done], add, [Button("afresh", tr("Start afresh"), afresh)]

    def _bar_for_simulating(self) -> _Bar:
        inquiry, simulation = self.inquiry, self.inquiry.simulation
        if simulation and simulation.running:
            ours = Button("stop", tr("Stop"), simulation.stop)
        else:
            ours = Button("our-results", tr("Our results"), inquiry.drop_simulation if simulation else None)
        sizes = [
            Button(f"simulate-{turns}", grouped(turns), partial(inquiry.simulate, turns))
            for turns in _SIMULATIONS
        ]
        return [self._done, ours], None, sizes

    @property
    def _done(self) -> Button:
        return Button("done", tr("Done"), partial(self._use, ""), "escape")

    def _offer_to_start_afresh(self) -> None:
        detail = tr("Entered scores are deleted, and turns so far no longer count here.")
        confirm(self.host, tr("Start afresh?"), detail, tr("Start afresh"), self.inquiry.results.start_afresh)

    def press(self, key: str) -> None:
        entering = self.inquiry.tool == "enter"
        if key.isdigit() or (key == "-" and self.inquiry.entry.may_be_negative):
            self._use("enter")
            self.inquiry.entry.type(key)
        elif entering and not self.inquiry.entry.typed and key in _PAST_THE_PAD:
            self.close() if key == "page up" else self._use("")
        elif entering and key in (*keys.NEXT, "enter", ",", "+"):
            self.inquiry.entry.submit()
        elif entering and key in (*keys.BACK, "backspace"):
            self.inquiry.entry.undo()
        elif key in (*keys.NEXT, "enter"):
            self._next()
        elif key == "escape" and self.inquiry.tool:
            self._use("")
        elif key in keys.BACK and self.inquiry.revealed:
            self.inquiry.revealed = False
        elif key in (*keys.BACK, "escape", "o"):
            self.close()

    def _next(self) -> None:
        if not self.inquiry.revealed:
            self.inquiry.reveal()
            return
        self.close()
        if self._onward and self._onward.action:
            self._onward.action()

    @property
    def _way_out(self) -> str:
        return self._onward.label if self._onward else tr("Back to the game")

    def close(self) -> None:
        self.inquiry.entry.check_now()
        super().close()

    def _use(self, tool: str) -> None:
        self.inquiry.use(tool)
        if tool == "enter":
            self.focus = ""

    def _compare(self) -> None:
        compare = self.inquiry.compare_with
        none = [Button("against-none", tr("No comparison"), compare)] if self.inquiry.compared else []
        games = [
            Button(f"against-{at}", own(game[0]), partial(compare, game))
            for at, game in enumerate(self.inquiry.comparisons())
        ]
        self.host.open(More(self.host, [*none, *games], tr("Compare with")))
