"""A class's tricky facts, whether or not a grid has a place for them. They are shown with no answers."""

from collections.abc import Sequence
from functools import partial

from classroom_dice.drawing.area import Area
from classroom_dice.lesson.practice import todays
from classroom_dice.lesson.practice.schedule import Day, FactState
from classroom_dice.lesson.practice.todays import States
from classroom_dice.lesson.questions.facts import Fact, Form, numbers_in, unsolved
from classroom_dice.lesson.wording.phrases import cuttable
from classroom_dice.messages import number, tr, tr_count
from classroom_dice.ui.screens.common import frame
from classroom_dice.ui.screens.common.frame import SCORE, SMALL
from classroom_dice.ui.toolkit import keys, widgets
from classroom_dice.ui.toolkit.page import Page
from classroom_dice.ui.toolkit.screen import Host, Screen
from classroom_dice.ui.toolkit.widgets import Button

_SIZE = 2
_CHIP, _GAP = 4, 0.8
_CAPTION = 3.2


def lay_out(page: Page, area: Area, host: Host, states: States, today: Day) -> None:
    """Those that are due come first. One tap shows them all."""
    tricky, due = in_order(states, today), todays.due(states, today)
    if not tricky:
        words = tr("Nothing is tricky yet. A sum that you mark, or a wrong typed answer, shows here.")
        page.paragraph(area, words, _SIZE, page.theme.soft)
        return
    page.target(area, partial(_show_all, host, states, today), "tricky-facts")
    caption, area = area.cut_top(_CAPTION, _GAP)
    _, caption = caption.cut_end(page.text(caption, tr("See them all"), 1.8, page.theme.accent, "end").w, 2)
    _, caption = caption.cut_start(page.text(caption, _count(len(tricky)), _SIZE, bold=True).w, 2)
    now = tr_count("{count} due today", "{count} due today", len(due)) if due else tr("None due today")
    page.text(caption, now, 1.8, page.theme.soft)
    _chips(page, area, tricky, len(due))


def _chips(page: Page, area: Area, facts: Sequence[Fact], due: int) -> None:
    """As many as fit, and then how many more there are. Those that are due are outlined and bold."""
    line, below = area.cut_top(_CHIP, _GAP)
    for index, fact in enumerate(facts):
        words = _label(fact)
        wide = min(page.width(words, _SIZE, True) + 2.4, area.w / 2)
        if wide > line.w and below.h >= _CHIP:
            line, below = below.cut_top(_CHIP, _GAP)
        kept_for_more = 0 if below.h >= _CHIP or index == len(facts) - 1 else _more_width(page, len(facts))
        if wide + kept_for_more > line.w:
            page.text(line, tr("{count} more", count=number(len(facts) - index)), 1.8, page.theme.soft)
            return
        chip, line = line.cut_start(wide, _GAP)
        page.box(chip, page.theme.page, 1, page.theme.accent if index < due else None, 0.2)
        page.text(chip.inset(0.8, 0), cuttable(words), _SIZE, align="centre", bold=index < due, id="tricky")


def _more_width(page: Page, most: int) -> float:
    return page.width(tr("{count} more", count=number(most)), 1.8) + 2 * _GAP


def in_order(states: States, today: Day) -> list[Fact]:
    return sorted(todays.tricky(states), key=lambda fact: states[fact].days_to_wait(today))


def _count(count: int) -> str:
    return tr_count("{count} tricky fact", "{count} tricky facts", count)


def _label(fact: Fact) -> str:
    if fact.form is Form.COUNT:
        return tr_count("Seeing {count} spot", "Seeing {count} spots", numbers_in(fact.answer)[0])
    if fact.form is Form.ROUND:
        return tr(
            "{exact} to the nearest {unit}", exact=number(fact.numbers[0]), unit=number(fact.numbers[1])
        )
    if fact.form is Form.FRACTION:
        top, bottom, whole = map(number, fact.numbers)
        return tr("{top}/{bottom} of {whole}", top=top, bottom=bottom, whole=whole)
    if fact.form is Form.DIVIDE:
        return " ÷ ".join(map(number, fact.numbers))
    return unsolved(fact).removesuffix(" = ?")


def _when(state: FactState, today: Day) -> str:
    days = state.days_to_wait(today)
    near = {0: tr("Due today"), 1: tr("Tomorrow")}
    return near.get(days) or tr_count("In {count} day", "In {count} days", days)


def _show_all(host: Host, states: States, today: Day) -> None:
    host.open(TrickyFacts(host, states, today))


class TrickyFacts(Screen):
    """Every one, with when it comes back, large enough for the class to read."""

    def __init__(self, host: Host, states: States, today: Day) -> None:
        super().__init__(host)
        self._facts = [(fact, states[fact]) for fact in in_order(states, today)]
        self._today = today

    def lay_out(self, page: Page) -> None:
        heading, body, bar = frame.frame(page)
        frame.heading(page, heading, _count(len(self._facts)))
        labels = [_label(fact) for fact, _ in self._facts]
        widest = max(40, *(page.width(each, SCORE, True) + 6 for each in labels))
        across = max(2, int(body.w // widest))
        for index, cell in widgets.scrolled_grid(
            page, self, "facts", body.inset(0, 1), len(labels), across, 13, (1.6, 1.4)
        ):
            state = self._facts[index][1]
            page.box(cell, page.theme.card, 2, page.theme.accent if state.is_due(self._today) else None)
            words, when = cell.inset(1.5, 0.8).cut_top(6.6)
            page.text(words, cuttable(labels[index]), SCORE, align="centre", bold=True, id="tricky")
            page.text(when, _when(state, self._today), SMALL, page.theme.soft, "centre")
        frame.more_then_close(page, bar, "facts-down", Button("next", tr("Back"), self.close, "escape"))

    def press(self, key: str) -> None:
        if key in (*keys.BACK, "escape"):
            self.close()
