"""The rules in pupils' words, beside a worked example."""

from classroom_dice.engine.turns.turn import Turn
from classroom_dice.lesson.beats.dice_row import tally_of
from classroom_dice.lesson.modes import example, rules_in_words
from classroom_dice.messages import tr
from classroom_dice.ui.screens.common import frame, sum_line, wooden_tiles
from classroom_dice.ui.toolkit import keys, widgets
from classroom_dice.ui.toolkit.area import Area
from classroom_dice.ui.toolkit.dice import Look
from classroom_dice.ui.toolkit.page import LINE, Page
from classroom_dice.ui.toolkit.screen import Screen
from classroom_dice.ui.toolkit.widgets import Button


class RulesPage(Screen):
    for_the_class = True

    def lay_out(self, page: Page) -> None:
        flow = self.session.flow
        rules = flow.beat.state.rules
        heading, body, bar = frame.frame(page)
        frame.heading(page, heading, self.session.game.title, [tr("How to play")])
        words = body.inset(0, 1)
        if flow.mode.has_sum:
            turn = example(rules, flow.hidden)
            half_the_sum = sum_line.width(page, tally_of(turn.working), frame.SMALL) / 2
            card, words = words.cut_end(min(body.w * 0.55, max(body.w * 0.44, half_the_sum + 20)), 4)
        timing = flow.progress.timing
        self._sentences(page, words, rules_in_words(rules, timing.minutes if timing else 0))
        if flow.mode.has_sum:
            _example(page, card, turn)
        frame.more_then_close(
            page, bar, "rules-down", Button("next", tr("Back to the game"), self.close, "space")
        )

    def _sentences(self, page: Page, area: Area, sentences: list[str]) -> None:
        for size in (4, 3.6, 3.3, frame.SMALL):
            wrapped = [page.lines(sentence, size, area.w - 4) for sentence in sentences]
            heights = [len(lines) * size * LINE for lines in wrapped]
            if sum(heights) + 1.6 * len(heights) <= area.h:
                break
        rows = widgets.scrolled(page, self, "rules", area, heights, 1.6)
        for index, row in rows:
            bullet, words = row.cut_start(1.5, 2.5)
            page.icon(bullet._replace(h=size * LINE), "circle", page.theme.accent)
            page.paragraph(words, sentences[index], size)

    def press(self, key: str) -> None:
        if key in (*keys.BACK, "r", "escape"):
            self.close()


def _example(page: Page, area: Area, turn: Turn) -> None:
    page.box(area, page.theme.card, 3)
    title, area = area.inset(3, 2).cut_top(7)
    page.text(title, tr("For example"), 3.4, page.theme.accent, bold=True)
    tally = tally_of(turn.working)
    total, area = area.cut_bottom(max(15, sum_line.height(page, tally, frame.SMALL, area.w)))
    (_shuts if turn.rule.tiles else _keeps)(page, area, turn)
    sum_line.lay_out(page, total, tally, (7, 6, 5, 4.4, 4))


def _shuts(page: Page, area: Area, turn: Turn) -> None:
    """Each roll beside the tiles that it shut."""
    if turn.open_tiles:
        caption, area = area.cut_bottom(5)
        page.text(caption, tr("Left open:"), frame.SMALL, page.theme.accent, bold=True)
    rows = area.rows(len(turn.rolls))
    size = min(10, rows[0].h / 1.2)
    for roll, shut, row in zip(turn.rolls, turn.kept, rows, strict=True):
        dice, row = row.cut_start(size * 2.3, 2)
        for die, cell in zip(roll, dice.columns(2), strict=False):
            page.die(cell.centred(size, size), Look.of(turn.rules.die, die.face))
        words = page.text(row, tr("Shut") if shut else tr("No way"), frame.SMALL, page.theme.soft)
        row = row.cut_start(words.w, 2)[1]
        wooden_tiles.row(page, row, shut, min(size * 0.9, row.w / wooden_tiles.row_width(len(shut) or 1)))


def _keeps(page: Page, area: Area, turn: Turn) -> None:
    widest = len(turn.rolls[0])
    labelled = len(turn.rolls) > 1
    size = min(14, (area.w - 14 * labelled) / widest / 1.22, area.h / len(turn.rolls) / 1.22)
    grid = area.centred(14 * labelled + widest * size * 1.22, min(area.h, len(turn.rolls) * size * 1.3))
    for count, (roll, kept, row) in enumerate(
        zip(turn.rolls, turn.keeps, grid.rows(len(turn.rolls)), strict=True)
    ):
        if labelled:
            label, row = row.cut_start(14)
            page.text(label, tr("Roll {count}", count=count + 1), frame.SMALL, page.theme.soft)
        for place, (die, cell) in enumerate(zip(roll, row.columns(widest), strict=False)):
            cell = cell.centred(size, size)
            page.die(cell, Look.of(turn.rules.die, die.face, die.colour))
            if labelled and place in kept:
                page.box(cell.inset(-size * 0.085), None, size * 0.25, page.theme.accent, size * 0.045)
