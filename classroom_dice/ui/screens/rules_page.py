"""The rules in pupils' words, beside a worked example."""

from collections.abc import Sequence
from functools import partial

from classroom_dice.app.second_language import both
from classroom_dice.lesson.modes import rules_in_words
from classroom_dice.messages import tr
from classroom_dice.ui.screens.common import frame, how_to_play, steps
from classroom_dice.ui.toolkit import keys
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Host, Screen
from classroom_dice.ui.toolkit.widgets import Button


class RulesPage(Screen):
    for_the_class = True

    def __init__(self, host: Host, offers: Sequence[Button] = ()) -> None:
        super().__init__(host)
        self._offers = offers  # Their labels are marked with `tr_later`.

    def lay_out(self, page: Page) -> None:
        flow = self.session.flow
        heading, body, bar = frame.frame(page)
        how_to_play.heading(page, heading, self.session.game, tr("How to play"))
        words, timing = body.inset(0, 1), flow.progress.timing
        told = partial(rules_in_words, flow.beat.state.rules, timing.minutes if timing else 0)
        sentences = both(page.settings.second_language, told)
        if example := how_to_play.example_for(flow):
            card, words = how_to_play.split(page, words, sentences, example)
            how_to_play.example_card(page, card, example)
        steps.lay_out(page, self, words, sentences)
        back = Button("next", tr("Back to the game"), self.close, "space")
        offers = [
            each._replace(label=tr(each.label), action=partial(self._leave_for, each))
            for each in self._offers
        ]
        frame.more_then_close(page, bar, "rules-down", back, offers)
        page.keys |= frame.shortcuts(offers)

    def _leave_for(self, offer: Button) -> None:
        self.close()
        if offer.action:
            offer.action()

    def press(self, key: str) -> None:
        if key in (*keys.BACK, "r", "escape"):
            self.close()
