"""The hat that the dice come from, beside what is in it."""

from classroom_dice.drawing.area import Area
from classroom_dice.engine.rules.rules import Rules
from classroom_dice.lesson.wording.colours import colour_sentence, how_many
from classroom_dice.ui.screens.common.frame import SCORE, SMALL
from classroom_dice.ui.toolkit.dice import Look
from classroom_dice.ui.toolkit.motion import SOURCE
from classroom_dice.ui.toolkit.page import Page

_LEAST_HAT = 20


def lay_out(page: Page, area: Area, rules: Rules) -> None:
    lines = [(dice, how_many(dice), colour_sentence(dice)) for dice in rules.hat]
    size = 5.6 if len(lines) < 5 and area.w > 160 else SCORE
    counts = max(page.width(count, size, True) for _, count, _ in lines)
    line = min(17, area.h / len(lines))
    effects = min(max(page.width(effect, SCORE) for _, _, effect in lines), area.w - _LEAST_HAT - line - 12)
    small = max(SMALL, min(page.fitting(effect, effects, (SCORE,)) for _, _, effect in lines))
    legend_width = line + 4 + max(counts, effects)
    side = min(58, area.h, area.w - legend_width - 8)
    picture, legend = area.centred(side + 8 + legend_width, area.h).cut_start(side, 8)
    page.icon(picture, "hat", page.theme.soft, SOURCE)
    rows = legend.centred(legend.w, line * len(lines)).rows(len(lines))
    for (dice, count, effect), row in zip(lines, rows, strict=True):
        die, words = row.cut_start(line - 2, 4)
        page.die(die, Look.of(rules.die, None, dice.colour))
        folded = page.width(effect, SMALL) > words.w
        block = words.centred(words.w, line if folded else min(line, size + SCORE + 4))
        upper, lower = block.cut_top(size + 1) if folded else block.rows(2)
        page.text(upper if effect else words, count, size, bold=True)
        page.label(lower, effect, small, page.theme.soft, least=SMALL)
