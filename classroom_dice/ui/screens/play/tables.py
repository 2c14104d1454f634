"""Play at your tables: the rules, a worked example and a countdown, to leave up during pair work."""

from functools import partial

from classroom_dice.app.second_language import Twin, both
from classroom_dice.drawing.area import Area
from classroom_dice.lesson.countdown import Countdown
from classroom_dice.lesson.how_to_play import steps_for_pairs
from classroom_dice.messages import tr
from classroom_dice.ui.screens.common import frame, how_to_play, steps
from classroom_dice.ui.screens.common.more import more_button
from classroom_dice.ui.screens.common.printing import print_button
from classroom_dice.ui.toolkit import keys
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Host, Screen
from classroom_dice.ui.toolkit.widgets import Button

_CLOCK = 27  # the height of its card
_NARROW = 34  # its least width
_TO_READ = 30  # seconds for each page of steps that need more than one
_BAR_STEPS = 120  # The bar moves in steps, so that most seconds only the digits are painted again.


class TablesScreen(Screen):
    """Forward starts, pauses and moves on. Back gives pairs more time: it carries on, or adds a minute."""

    for_the_class = True

    def __init__(self, host: Host, countdown: Countdown | None = None) -> None:
        super().__init__(host)
        self.countdown = countdown or Countdown()

    @property
    def onward(self) -> Button:
        return Button("onward", tr("Back to the game"), self.close)

    @property
    def back(self) -> Button:
        return Button("back", tr("Back"), self.close)

    def ways_on(self) -> list[Button]:
        """The first is where the next key leads once the time has stopped."""
        flow = self.session.flow
        scores = Button("scores", tr("Enter our results"), self._enter_scores, "o")
        return [*[scores] * flow.mode.charts_pairs(self.session.game, flow.beat.state), self.onward]

    def rarities(self) -> list[Button]:
        return [print_button(self.host), frame.blank_button(self.host), frame.teacher_button(self.host)]

    def tick(self, now: float) -> bool:
        changed = self.countdown.tick(now)
        if changed and self.countdown.over:
            self.host.sound("reveal")
        return changed

    def lay_out(self, page: Page) -> None:
        flow = self.session.flow
        heading, body, bar = frame.frame(page)
        place = self.session.lesson.place if self.session.lesson else ""
        how_to_play.heading(page, heading, self.session.game, tr("Play at your tables"), place)
        body = body.cut_top(1)[1]
        sentences = both(page.settings.second_language, partial(steps_for_pairs, flow.beat.state.rules))
        example = how_to_play.example_for(flow)
        side, words = how_to_play.split(page, body, sentences, example)
        if isinstance(sentences[0], Twin) and not steps.fit(page, words, sentences):
            # Pairs need all the steps in view, so the example gives way to the second language.
            example, (side, words) = None, body.cut_end(_NARROW, 3)
            side = side.cut_top(page.roomy(_CLOCK) + 12)[0]
        steps.lay_out(page, self, words, sentences, self.countdown.passed // _TO_READ)
        if example:
            side, card = side.cut_top(page.roomy(_CLOCK), 1.5)
            how_to_play.example_card(page, card, example)
        self._clock(page, side)
        self._buttons(page, bar)

    def _clock(self, page: Page, area: Area) -> None:
        countdown, theme = self.countdown, page.theme
        page.box(area, theme.card, 3)
        state = both(page.settings.second_language, lambda: self._state)
        said = [state, state.second] if isinstance(state, Twin) else [state] * bool(state)
        lines = [line for each in said for line in page.lines(each, frame.SMALL, area.w - 2, bold=True)]
        foot, face = area.centred(area.w - 6, min(area.h - 3, 40)).cut_bottom(
            max(4.6, 5.4 * len(lines) - 0.8)
        )
        size = page.fitting("0" * len(countdown.written), face.w * 1.1, (min(20, face.h * 0.74),), True)
        with page.in_order(face):
            self._digits(page, face, size)
        if not lines:
            track = foot.centred(foot.w, 2)
            left = track.w * round(countdown.share_left * _BAR_STEPS) / _BAR_STEPS
            page.box(track, theme.raised, 1)
            page.box(track._replace(w=max(track.h, left)), theme.accent, 1, id="time-left")
        else:
            for line, row in zip(lines, foot.rows(len(lines)), strict=True):
                page.text(row, line, frame.SMALL, theme.accent, "centre", True, "clock-state")

    @property
    def _state(self) -> str:
        return (
            tr("Finish your turn") if self.countdown.over else tr("Paused") if self.countdown.paused else ""
        )

    def _digits(self, page: Page, area: Area, size: float) -> None:
        """Each has a cell of its own, so that none shifts as the seconds pass."""
        written = self.countdown.written
        widest = max(page.width(digit, size, True) for digit in "0123456789")
        widths = [widest if each.isdigit() else page.width(each, size, True) for each in written]
        for each, cell in zip(written, area.centred(sum(widths), area.h).shared(widths), strict=True):
            page.text(cell.inset(-0.2, 0), each, size, align="centre", bold=True, id="countdown")

    def _buttons(self, page: Page, area: Area) -> None:
        countdown, main, back = self.countdown, self._next, self.back
        shorten = partial(countdown.add_minutes, -1) if countdown.may_shorten else None
        shorter = Button("shorter", tr("−1 min"), shorten, "-")
        longer = Button("longer", tr("+1 min"), partial(countdown.add_minutes, 1), "+")
        carry_on = [Button("carry-on", tr("Carry on"), countdown.run)] * countdown.paused
        pages = frame.page_turner(map(page.item, ("rules-down", "rules-up")))
        own_way_back = [back] * (back.action != self.onward.action)
        others = [*pages, *carry_on, longer, shorter, *self.ways_on(), *own_way_back, *self.rarities()]
        offers = [main, *(each for each in others if each.action and each.id != main.id)]
        more = more_button(self.host, offers)
        backward = (*carry_on, longer if countdown.started else back)[0]
        stopped = countdown.started and not countdown.running
        start, end, extras = (
            [each._replace(key="page up" if each is backward and countdown.started else "") for each in side]
            for side in (carry_on or [back], [shorter, longer, more], self.ways_on()[1:] * stopped)
        )
        if stopped:
            end.pop(0)  # Nobody takes a minute off a stopped clock, and the room is needed.
        frame.bar(page, area, start, main._replace(id="next", key="space"), end, extras)
        shortcuts = {each.key: each for each in (*others, main) if each.key} | {"f5": more}
        shortcuts |= dict.fromkeys((*keys.NEXT, "enter"), main) | dict.fromkeys(keys.BACK, backward)
        page.keys |= {key: each.action for key, each in shortcuts.items() if each.action}

    @property
    def _next(self) -> Button:
        if not self.countdown.started:
            return Button("start", tr("Start the time"), self.countdown.run)
        if self.countdown.running:
            return Button("pause", tr("Pause"), self.countdown.pause)
        return self.ways_on()[0]

    def _enter_scores(self) -> None:
        from classroom_dice.ui.screens.odds import OddsScreen  # Late, since it brings in the solver.

        self.host.open(OddsScreen(self.host, self.onward))
