"""Messages and questions. A clicker can answer them: back moves the highlight, and next presses it."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from classroom_dice.messages import tr
from classroom_dice.ui.screens.common.frame import SMALL
from classroom_dice.ui.toolkit import keys
from classroom_dice.ui.toolkit.items import Action
from classroom_dice.ui.toolkit.page import LINE, Page
from classroom_dice.ui.toolkit.screen import Host, Screen
from classroom_dice.ui.toolkit.widgets import Button, scrolled

Choice = tuple[str, Action | None]


class Dialog(Screen):
    """The first choice is the safe one: it has the highlight at first, and Esc makes it too."""

    holds_words = True

    def __init__(self, host: Host, title: str, paragraphs: Sequence[str], choices: Sequence[Choice]) -> None:
        super().__init__(host)
        self.title, self.paragraphs, self.choices = title, paragraphs, choices
        self._highlighted = 0

    def lay_out(self, page: Page) -> None:
        width = 130
        lines = [line for words in self.paragraphs for line in page.lines(words, SMALL, width - 12)]
        card = page.area.centred(width, min(92, 37 + len(lines) * SMALL * LINE))
        page.box(card, page.theme.raised, 4)
        title, rest = card.inset(6, 5).cut_top(9, 3)
        buttons, body = rest.cut_bottom(10, 4)
        page.text(title, self.title, 4.4, align="centre", bold=True)
        for index, row in scrolled(page, self, "text", body, [SMALL * LINE] * len(lines), 0):
            page.text(row, lines[index], SMALL, align="centre")
        choices = [
            Button(f"choice-{index}", label, partial(self._choose, index), "space" * lit, lit)
            for index, (label, _) in enumerate(self.choices)
            for lit in [index == self._highlighted]
        ]
        row = buttons.centred(min(buttons.w, 55 * len(choices)), buttons.h)
        for button, cell in zip(choices, row.columns(len(choices), 2), strict=True):
            button.draw(page, cell, SMALL, radius=5, on_card=True)

    def press(self, key: str) -> None:
        if key in (*keys.NEXT, "enter"):
            self._choose(self._highlighted)
        elif key in keys.BACK:
            self._highlighted = (self._highlighted + 1) % len(self.choices)
        elif key == "escape":
            self._choose(0)

    def _choose(self, index: int) -> None:
        self.close()
        if action := self.choices[index][1]:
            action()


class Offer(Dialog):
    """The next key says yes, and Esc says no."""

    def press(self, key: str) -> None:
        self.close() if key == "escape" else super().press(key)


class Trouble(Dialog):
    """Shown after an error that nothing expected."""

    def __init__(self, host: Host, log: Path | None) -> None:
        again = partial(host.session.start, host.session.game)
        choices: list[Choice] = [(tr("Carry on"), None), (tr("New match"), again), (tr("Quit"), host.quit)]
        super().__init__(host, tr("Sorry, something went wrong"), [trouble_text(log)], choices)


class Blank(Screen):
    """A black screen, to turn the class's eyes to the teacher."""

    for_the_class = True
    backdrop = (0, 0, 0)

    def lay_out(self, page: Page) -> None:
        page.target(page.area, self.close, "wake")


def trouble_text(log: Path | None) -> str:
    if log:
        return tr(
            "Classroom Dice met an error that it did not expect. Saved matches are untouched. "
            "The details are in {file}",
            file=log,
        )
    return tr(
        "Classroom Dice met an error that it did not expect. Saved matches are untouched. "
        "The details could not be written to a file."
    )


def notice(host: Host, *messages: str) -> Dialog:
    return Dialog(host, tr("Just so you know"), messages, [(tr("OK"), None)])


def confirm(host: Host, question: str, detail: str, verb: str, action: Action) -> None:
    host.open(Dialog(host, question, [detail], [(tr("Cancel"), None), (verb, action)]))
