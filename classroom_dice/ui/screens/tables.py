"""Play at your tables: the rules, a worked example and a countdown, to leave up during pair work."""

from functools import partial

from classroom_dice.lesson.countdown import USUAL_MINUTES, Countdown
from classroom_dice.lesson.how_to_play import steps_for_pairs
from classroom_dice.messages import tr
from classroom_dice.ui.screens.common import frame, how_to_play
from classroom_dice.ui.screens.play.more import More
from classroom_dice.ui.toolkit import keys
from classroom_dice.ui.toolkit.area import Area
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Host, Screen
from classroom_dice.ui.toolkit.widgets import Button

_CLOCK = 27  # the height of its card
_BAR_STEPS = 120  # The bar moves in steps, so that most seconds only the digits are painted again.


class TablesScreen(Screen):
    """Forward starts, pauses and moves on. Back gives pairs more time: it carries on, or adds a minute."""

    for_the_class = True

    def __init__(
        self, host: Host, minutes: int = 0, onward: Button | None = None, back: Button | None = None
    ) -> None:
        """A lesson gives the ways out. Otherwise both lead to the game."""
        super().__init__(host)
        self.countdown = Countdown(minutes or self.session.settings.minutes or USUAL_MINUTES)
        self._onward = onward or Button("onward", tr("Back to the game"), self.close)
        self._back = back or Button("back", tr("Back"), self.close)

    def tick(self, now: float) -> bool:
        changed = self.countdown.tick(now)
        if changed and self.countdown.over:
            self.host.sound("reveal")
        return changed

    def lay_out(self, page: Page) -> None:
        flow = self.session.flow
        heading, body, bar = frame.frame(page)
        frame.heading(page, heading, self.session.game.title, [tr("Play at your tables")])
        sentences, example = steps_for_pairs(flow.beat.state.rules), how_to_play.example_for(flow)
        side, words = how_to_play.split(page, body, sentences, example)
        how_to_play.steps(page, self, words, sentences)
        if example:
            side, card = side.cut_top(page.roomy(_CLOCK), 1.5)
            how_to_play.example_card(page, card, example)
        self._clock(page, side)
        self._buttons(page, bar)

    def _clock(self, page: Page, area: Area) -> None:
        countdown, theme = self.countdown, page.theme
        page.box(area, theme.card, 3)
        foot, face = area.centred(area.w - 6, min(area.h - 3, 40)).cut_bottom(4.6)
        size = page.fitting("0" * len(countdown.written), face.w * 1.1, (min(20, face.h * 0.74),), True)
        self._digits(page, face, size)
        if countdown.running or not countdown.started:
            track = foot.centred(foot.w, 2)
            left = track.w * round(countdown.share_left * _BAR_STEPS) / _BAR_STEPS
            page.box(track, theme.raised, 1)
            page.box(track._replace(w=max(track.h, left)), theme.accent, 1, id="time-left")
        else:
            words = tr("Finish your turn") if countdown.over else tr("Paused")
            page.text(foot, words, frame.SMALL, theme.accent, "centre", True, "clock-state")

    def _digits(self, page: Page, area: Area, size: float) -> None:
        """Each has a cell of its own, so that none shifts as the seconds pass."""
        written = self.countdown.written
        widest = max(page.width(digit, size, True) for digit in "0123456789")
        widths = [widest if each.isdigit() else page.width(each, size, True) for each in written]
        for each, cell in zip(written, area.centred(sum(widths), area.h).shared(widths), strict=True):
            page.text(cell.inset(-0.2, 0), each, size, align="centre", bold=True, id="countdown")

    def _buttons(self, page: Page, area: Area) -> None:
        countdown, main = self.countdown, self._next
        shorten = partial(countdown.add_minutes, -1) if countdown.may_shorten else None
        shorter = Button("shorter", tr("−1 min"), shorten, "-")
        longer = Button("longer", tr("+1 min"), partial(countdown.add_minutes, 1), "+")
        carry_on = Button("carry-on", tr("Carry on"), countdown.run)
        paused = countdown.started and not (countdown.running or countdown.over)
        backward = carry_on if paused else longer if countdown.started else self._back
        pages = [
            Button(item.id, tr("Turn the page"), item.action)
            for item in (page.item("rules-down") or page.item("rules-up"),)
            if item
        ]
        others = [*pages, *[carry_on] * paused, longer, shorter, *self._ways_on(), self._back]
        offers = [main, *(each for each in others if each.action and each.label != main.label)]
        more = Button("more", "…", partial(self._open_more, offers))
        first = carry_on._replace(key="page up") if paused else self._back
        times = [shorter._replace(key=""), longer._replace(key="page up" if backward is longer else "")]
        frame.bar(page, area, [first], main._replace(id="next", key="space"), [*times, more])
        for names, button in (
            ((*keys.NEXT, "enter"), main),
            (keys.BACK, backward),
            (("f5",), more),
            (("escape", "p"), self._back),
            *(((each.key,), each) for each in others if each.key),
        ):
            page.keys |= dict.fromkeys(names, button.action) if button.action else {}

    @property
    def _next(self) -> Button:
        if not self.countdown.started:
            return Button("start", tr("Start the time"), self.countdown.run)
        return (
            Button("pause", tr("Pause"), self.countdown.pause)
            if self.countdown.running
            else self._ways_on()[0]
        )

    def _ways_on(self) -> list[Button]:
        flow = self.session.flow
        scores = Button("scores", tr("Enter our results"), self._enter_scores, "o")
        return [*[scores] * flow.mode.charts_pairs(self.session.game, flow.beat.state), self._onward]

    def _open_more(self, buttons: list[Button]) -> None:
        more = More(self.host, buttons)
        more.for_the_class = True
        self.host.open(more)

    def _enter_scores(self) -> None:
        from classroom_dice.ui.screens.odds import OddsScreen  # Late, since it brings in the solver.

        self.host.open(OddsScreen(self.host, self._onward))

    def press(self, key: str) -> None:
        if key == "t":
            self.host.open_panel()
