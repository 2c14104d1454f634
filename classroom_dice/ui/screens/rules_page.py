"""The rules in pupils' words, beside a worked example."""

from classroom_dice.lesson.modes import rules_in_words
from classroom_dice.messages import tr
from classroom_dice.ui.screens.common import frame, how_to_play
from classroom_dice.ui.screens.tables import TablesScreen
from classroom_dice.ui.toolkit import keys
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Screen
from classroom_dice.ui.toolkit.widgets import Button


class RulesPage(Screen):
    for_the_class = True

    def lay_out(self, page: Page) -> None:
        flow = self.session.flow
        heading, body, bar = frame.frame(page)
        frame.heading(page, heading, self.session.game.title, [tr("How to play")])
        words, timing = body.inset(0, 1), flow.progress.timing
        sentences = rules_in_words(flow.beat.state.rules, timing.minutes if timing else 0)
        if example := how_to_play.example_for(flow):
            card, words = how_to_play.split(page, words, sentences, example)
            how_to_play.example_card(page, card, example)
        how_to_play.steps(page, self, words, sentences)
        tables = [] if self.session.game.sums else [Button("tables", tr("At your tables"), self._tables, "p")]
        back = Button("next", tr("Back to the game"), self.close, "space")
        frame.more_then_close(page, bar, "rules-down", back, tables)
        page.keys |= {button.key: self._tables for button in tables}

    def _tables(self) -> None:
        self.close()
        self.host.open(TablesScreen(self.host))

    def press(self, key: str) -> None:
        if key in (*keys.BACK, "r", "escape"):
            self.close()
