"""Writing the formula for a score."""

import re
from collections.abc import Callable

from classroom_dice import notation
from classroom_dice.app.jobs import Wishes
from classroom_dice.drawing.area import Area
from classroom_dice.engine.core.parsing import LETTERS, BadFormula
from classroom_dice.engine.errors import RulesError
from classroom_dice.engine.rules.formulas import LONGEST_FORMULA, checked_formula
from classroom_dice.engine.rules.rules import Rules, adjusted, formula_of
from classroom_dice.lesson.modes import example
from classroom_dice.messages import tr
from classroom_dice.ui.screens.common import worked_example
from classroom_dice.ui.screens.panel.entries.keypad import KeypadEntry
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Host
from classroom_dice.ui.toolkit.widgets import Button


class FormulaEntry(KeypadEntry):
    """While the formula is unfinished, the dice of the last example stay, without their equation."""

    longest = LONGEST_FORMULA
    usual = ("a − b", "a + b − c", "10a + b", "(a + b) × c − d")

    def __init__(self, host: Host, rules: Rules, adopt: Callable[[Rules], object]) -> None:
        start = "" if formula_of(rules) is None else rules.score
        super().__init__(host, tr("Write a formula"), rules, adopt, start)
        self._shown = rules

    def tidied(self, words: str) -> str:
        return "".join(notation.typed(words).split())

    def spaced(self, words: str) -> str:
        """A sign with nothing before it to work on belongs to a negative number, and stays beside it."""
        return notation.written(re.sub(r"(?<=[^+−×(])[+−×]", r" \g<0> ", words))

    def read(self) -> Rules:
        if not self.words:
            raise RulesError(tr("There is no formula yet. Write one such as a − b, or press Cancel."))
        try:
            return adjusted(self.rules, "score", checked_formula(self.words))
        except BadFormula as error:
            raise RulesError(str(error)) from None

    def update(self, wishes: Wishes) -> None:
        if not self.problem():
            self._shown = self.read()

    def hint(self) -> str:
        return tr("a is the first die kept, b is the second, and so on.")

    def key_rows(self) -> list[list[Button]]:
        return [self.sign_keys(LETTERS + "+−×()"), self.sign_keys("1234567890")]

    def preview(self, page: Page, area: Area) -> None:
        hidden = self.session.flow.hidden
        turn = example(self._shown, hidden)
        dice, total = area.cut_start(area.w * 0.42, 3)
        worked_example.dice(page, dice, turn, lettered=True)
        if not self.words:
            invitation = tr("Tap or type a formula to see an example.")
            size = page.fitting(invitation, total.w, (2.7, 2.1, 1.7))
            page.text(total, invitation, size, page.theme.soft, "centre")
        elif not self.problem():
            worked_example.equation(page, total, turn, hidden, (7, 6, 5, 4.4, 4))
